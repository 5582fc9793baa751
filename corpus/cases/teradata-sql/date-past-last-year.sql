-- about: Months or days that take a date past the year 9999 are an error.
-- basis: Teradata SQL Date and Time Functions and Expressions, ADD_MONTHS (recalled)
-- covers: Functions/ADD_MONTHS
-- targets: postgres greenplum6 greenplum7
CREATE MULTISET TABLE lease (ends DATE);
CREATE MULTISET TABLE outcome (step_no INTEGER, code INTEGER);
INS lease ('9999-12-31');
CREATE PROCEDURE extend ()
BEGIN
  DECLARE step_no INTEGER DEFAULT 1;
  DECLARE CONTINUE HANDLER FOR SQLEXCEPTION INSERT INTO outcome VALUES (:step_no, :SQLCODE);
  UPDATE lease SET ends = ADD_MONTHS(ends, 1);
  SET step_no = 2;
  UPDATE lease SET ends = ends + 1;
  SET step_no = 3;
  UPDATE lease SET ends = ends + INTERVAL '1' DAY;
  SET step_no = 4;
  UPDATE lease SET ends = ADD_MONTHS(ends, -1) + 1;
END;
CALL extend();
SELECT * FROM outcome ORDER BY 1;
-- expect:
-- 1|2665
-- 2|2665
-- 3|2665
