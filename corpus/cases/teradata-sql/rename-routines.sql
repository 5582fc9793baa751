-- about: A macro and a procedure run under their new names.
-- basis: Teradata SQL Data Definition Language, RENAME MACRO; RENAME PROCEDURE (recalled)
-- covers: Statements/RENAME MACRO, Statements/RENAME PROCEDURE
-- targets: postgres greenplum6 greenplum7
CREATE MULTISET TABLE tally (n INTEGER NOT NULL);
CREATE MACRO show_tally (least_n INTEGER DEFAULT 2) AS (SELECT n FROM tally WHERE n >= :least_n ORDER BY n;);
CREATE PROCEDURE put (IN n INTEGER, OUT twice INTEGER)
BEGIN
  INSERT INTO tally VALUES (:n);
  SET twice = 2 * n;
END;
RENAME MACRO show_tally TO list_tally;
RENAME MACRO list_tally AS read_tally;
RENAME PROCEDURE put TO add_one;
CREATE PROCEDURE fill ()
BEGIN
  DECLARE result_n INTEGER;
  DECLARE CONTINUE HANDLER FOR SQLEXCEPTION INSERT INTO tally VALUES (9);
  CALL add_one(1, result_n);
  CALL add_one(result_n, result_n);
  CALL add_one(NULL, result_n);
END;
CALL fill();
EXEC read_tally;
-- expect:
-- 2
-- 9
