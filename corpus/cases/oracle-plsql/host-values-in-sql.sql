-- about: SQL uses a function that reads a table and a package's variable, the elements of a collection, and RETURNING.
-- basis: Oracle PL/SQL Language Reference, PL/SQL Functions that SQL Statements Can Invoke; RETURNING INTO Clause (recalled)
-- covers: Clauses/RETURNING INTO, Packages/Variables
-- targets: postgres
CREATE TABLE rate (currency VARCHAR2(3), factor NUMBER(5,2));
CREATE TABLE sale (id NUMBER(3), currency VARCHAR2(3), amount NUMBER(7,2));
INSERT INTO rate SELECT 'EUR', 2 FROM dual UNION ALL SELECT 'GBP', 3 FROM dual;
CREATE TYPE codes AS TABLE OF VARCHAR2(3);
/
CREATE PACKAGE money IS
  margin NUMBER := 1;
  FUNCTION worth(p_currency VARCHAR2, p_amount NUMBER) RETURN NUMBER;
END;
/
CREATE PACKAGE BODY money IS
  FUNCTION worth(p_currency VARCHAR2, p_amount NUMBER) RETURN NUMBER IS
    v_factor NUMBER;
  BEGIN
    SELECT factor INTO v_factor FROM rate WHERE currency = p_currency;
    RETURN p_amount * v_factor + margin;
  END;
END;
/
DECLARE
  wanted codes := codes('EUR', 'GBP', 'X''Y');
  v_amount NUMBER;
  bucket NUMBER := 10;
BEGIN
  FOR i IN 1 .. 3 LOOP
    INSERT INTO sale VALUES (i, wanted(i), i * 1.5);
  END LOOP;
  wanted.DELETE(2);
  money.margin := 0.25;
  UPDATE sale SET amount = amount + 10 WHERE id = 1 RETURNING amount INTO v_amount;
  INSERT INTO sale SELECT 10 + COUNT(*), 'EUR', v_amount FROM sale WHERE currency IN (SELECT COLUMN_VALUE FROM TABLE(wanted));
  INSERT INTO sale SELECT 20 + TRUNC(id / bucket), 'GBP', COUNT(*) FROM sale GROUP BY TRUNC(id / bucket);
END;
/
SELECT id, money.worth(currency, amount) FROM sale ORDER BY id;
-- expect:
-- 1|23.25
-- 2|9.25
-- 3|NULL
-- 12|23.25
-- 20|9.25
-- 21|3.25
