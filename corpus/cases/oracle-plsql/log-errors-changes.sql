-- about: UPDATE, MERGE and DELETE with LOG ERRORS count the rows that they did change.
-- basis: SQL Language Reference, UPDATE, MERGE and DELETE, error_logging_clause (recalled)
-- covers: Clauses/LOG ERRORS
-- targets: postgres
CREATE TABLE shelf (id NUMBER(3) PRIMARY KEY, amount NUMBER(3) CHECK (amount >= 0));
CREATE TABLE label (shelf_id NUMBER(3) REFERENCES shelf);
CREATE TABLE shelf_log (ora_err_number$ NUMBER, ora_err_mesg$ VARCHAR2(2000), ora_err_rowid$ UROWID, ora_err_optyp$ VARCHAR2(2),
  ora_err_tag$ VARCHAR2(2000), amount VARCHAR2(40));
INSERT INTO shelf VALUES (1, 1);
INSERT INTO shelf VALUES (2, 5);
INSERT INTO shelf VALUES (3, 9);
INSERT INTO label VALUES (2);
COMMIT;
CREATE TABLE counts (text VARCHAR2(20));
CREATE PROCEDURE tidy(taken NUMBER) IS
  text VARCHAR2(20);
BEGIN
  UPDATE shelf s SET s.amount = s.amount - taken LOG ERRORS INTO shelf_log REJECT LIMIT 5;
  text := SQL%ROWCOUNT;
  MERGE INTO shelf s USING (SELECT 2 + LEVEL id, 2 - LEVEL change FROM dual CONNECT BY LEVEL <= 3) d ON (s.id = d.id)
  WHEN MATCHED THEN UPDATE SET amount = amount + d.change
  WHEN NOT MATCHED THEN INSERT VALUES (d.id, d.change)
  LOG ERRORS INTO shelf_log REJECT LIMIT UNLIMITED;
  text := text || SQL%ROWCOUNT;
  DELETE FROM shelf WHERE id < 3 LOG ERRORS INTO shelf_log REJECT LIMIT UNLIMITED;
  text := text || SQL%ROWCOUNT;
  INSERT INTO counts VALUES (text);
END;
/
EXEC tidy(2)
SELECT ora_err_optyp$, LEAST(ora_err_number$, 2291), amount FROM shelf_log
UNION ALL SELECT 'kept', id, TO_CHAR(amount) FROM shelf
UNION ALL SELECT 'rows', NULL, text FROM counts
ORDER BY 1, 2;
-- expect:
-- D|2291|3
-- I|2290|-1
-- U|2290|-1
-- kept|2|3
-- kept|3|8
-- kept|4|0
-- rows|NULL|221
