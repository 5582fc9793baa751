-- about: The rows that a loop inserts are there for a query in the loop, and a ROLLBACK takes back only those of its transaction.
-- basis: Teradata SQL Stored Procedures and Embedded SQL, WHILE; BEGIN TRANSACTION (recalled)
-- covers: Statements/WHILE
-- targets: postgres
CREATE MULTISET TABLE step_log (n INTEGER, note VARCHAR(20), logged_on DATE, share DECIMAL(5,2));
REPLACE PROCEDURE fill (IN first_day DATE)
BEGIN
  DECLARE i INTEGER DEFAULT 1;
  DECLARE seen INTEGER;
  WHILE i <= 300 DO
    INSERT INTO step_log VALUES (i, CASE WHEN i MOD 2 = 0 THEN 'it''s "even"' END, first_day + i, i / 4.00);
    IF i = 200 THEN
      SELECT COUNT(*) INTO seen FROM step_log;
    END IF;
    SET i = i + 1;
  END WHILE;
  BT;
  DELETE FROM step_log WHERE n > 100;
  ROLLBACK;
  UPDATE step_log SET n = n + seen WHERE n = 300;
END;
CALL fill(DATE '2024-01-01');
SELECT COUNT(*), MAX(n), COUNT(note), MAX(note), MAX(logged_on), SUM(share) FROM step_log;
-- expect:
-- 300|500|150|it's "even"|2024-10-27|11287.50
