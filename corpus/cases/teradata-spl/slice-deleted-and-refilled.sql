-- about: An INSERT after a DELETE of the same table sees the rows as gone: in a SET table, in its own query, in a count and through a view.
-- basis: SQL Data Manipulation Language, DELETE and INSERT (recalled)
-- covers: Statements/DELETE, Statements/INSERT
-- targets: postgres greenplum6 greenplum7 trino
CREATE SET TABLE sale (day_no INTEGER, amount DECIMAL(7,2), note VARCHAR(5));
CREATE MULTISET TABLE arrival (day_no INTEGER, amount DECIMAL(9,3));
CREATE MULTISET TABLE tally (what VARCHAR(9), n INTEGER);
REPLACE VIEW tallies AS SELECT COUNT(*) AS n FROM tally;
INSERT INTO sale VALUES (1, 5, NULL);
INSERT INTO sale VALUES (1, 6, NULL);
INSERT INTO sale VALUES (NULL, 7, NULL);
INSERT INTO arrival VALUES (1, 5);
INSERT INTO arrival VALUES (1, 8.126);
INSERT INTO tally VALUES ('old', 0);
REPLACE PROCEDURE reload (IN p_day INTEGER)
BEGIN
  DECLARE v_added INTEGER;
  DELETE FROM sale s WHERE s.day_no = p_day AND EXISTS (SELECT 1 FROM arrival a WHERE a.day_no = s.day_no);
  INSERT INTO sale SELECT day_no, amount, NULL FROM arrival WHERE day_no = p_day;
  SET v_added = ACTIVITY_COUNT;
  DELETE FROM tally ALL;
  INSERT INTO tally SELECT 'view', n FROM tallies;
  DELETE FROM tally WHERE what = 'added';
  INSERT INTO tally VALUES ('added', v_added);
  DELETE FROM arrival WHERE amount > 8;
  INSERT INTO arrival SELECT MAX(day_no) + 1, SUM(amount) FROM arrival;
END;
CALL reload(1);
SELECT CAST('sale' AS VARCHAR(9)), day_no, amount FROM sale
UNION ALL SELECT what, n, NULL FROM tally
UNION ALL SELECT 'arrival', day_no, amount FROM arrival
ORDER BY 1, 2, 3;
-- expect:
-- added|2|NULL
-- arrival|1|5
-- arrival|2|5
-- sale|NULL|7
-- sale|1|5
-- sale|1|8.13
-- view|0|NULL
