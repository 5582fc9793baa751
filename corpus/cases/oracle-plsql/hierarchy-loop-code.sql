-- about: A loop in the rows of a hierarchy raises ORA-01436, which a handler can name.
-- basis: Oracle Database Error Messages, ORA-01436 (recalled)
-- covers: Clauses/CONNECT BY
-- targets: postgres greenplum6 greenplum7
CREATE TABLE part (id NUMBER, parent_id NUMBER);
CREATE TABLE seen (word VARCHAR2(60));
INSERT INTO part VALUES (1, 2);
INSERT INTO part VALUES (2, 1);
DECLARE
  total NUMBER;
  looped EXCEPTION;
  PRAGMA EXCEPTION_INIT(looped, -1436);
  code NUMBER;
BEGIN
  SELECT COUNT(*) INTO total FROM part START WITH id = 1 CONNECT BY PRIOR id = parent_id;
EXCEPTION WHEN looped THEN
  code := SQLCODE;
  INSERT INTO seen VALUES (code);
END;
/
SELECT word FROM seen;
-- expect:
-- -1436
