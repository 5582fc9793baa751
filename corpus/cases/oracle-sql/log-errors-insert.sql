-- about: LOG ERRORS keeps the good rows of an insert and logs the others, also where too many make it fail and after ROLLBACK.
-- basis: SQL Language Reference, INSERT, error_logging_clause (recalled); PL/SQL Packages and Types Reference, DBMS_ERRLOG
-- covers: Clauses/LOG ERRORS, Packages/DBMS_ERRLOG
-- targets: postgres
CREATE TABLE stock (id NUMBER(3) PRIMARY KEY, code VARCHAR2(3) NOT NULL, amount NUMBER CHECK (amount > 0));
CREATE TABLE arrival (id VARCHAR2(9), code VARCHAR2(9), amount NUMBER);
INSERT INTO arrival VALUES ('1', 'a', 0.5);
INSERT INTO arrival VALUES ('1', 'b', 1);
INSERT INTO arrival VALUES ('2', 'it''s', 1);
INSERT INTO arrival VALUES ('3', NULL, 1);
INSERT INTO arrival VALUES ('4', 'd', -0.5);
INSERT INTO arrival VALUES ('x', 'e', 1);
COMMIT;
EXEC DBMS_ERRLOG.CREATE_ERROR_LOG('STOCK')
INSERT INTO stock SELECT * FROM arrival ORDER BY id, code LOG ERRORS ('day ' || 1) REJECT LIMIT UNLIMITED;
COMMIT;
INSERT INTO stock (id, code) VALUES (9, NULL) LOG ERRORS INTO err$_stock ('undone') REJECT LIMIT 1;
ROLLBACK;
DECLARE
  n NUMBER;
BEGIN
  INSERT INTO stock SELECT 10 + LEVEL, 'z', 3 - LEVEL FROM dual CONNECT BY LEVEL <= 5 LOG ERRORS ('limit') REJECT LIMIT 1;
EXCEPTION WHEN OTHERS THEN
  n := SQLCODE;
  INSERT INTO stock VALUES (99, 'end', -n);
END;
/
SELECT 'kept', NULL, TO_CHAR(id), code, TO_CHAR(amount) FROM stock
UNION ALL SELECT ora_err_tag$, ora_err_number$, id, code, amount FROM err$_stock
ORDER BY 1, 3;
-- expect:
-- day 1|1|1|b|1
-- day 1|12899|2|it's|1
-- day 1|1400|3|NULL|1
-- day 1|2290|4|d|-.5
-- day 1|1722|x|e|1
-- kept|NULL|1|a|.5
-- kept|NULL|99|end|2290
-- limit|2290|13|z|0
-- limit|2290|14|z|-1
-- undone|1400|9|NULL|NULL
