-- from: oracle
CREATE TABLE item (id NUMBER(9) PRIMARY KEY, n NUMBER, name VARCHAR2(9), sold DATE);

-- fires: a field of a missing table's type
CREATE PACKAGE prices IS
  TYPE line IS RECORD (amount tariff.amount%TYPE);
END;
/
-- gives:
-- sqlferry: review unknown-type: the columns of tariff are not known, so their types are looked up when this is loaded, and are guessed if it is absent then
CALL sqlferry2.declare_column_types(NULL, 'tariff', 'amount', 'tariff.amount', 'text');
DO $$ BEGIN
    CREATE TYPE prices.line AS (amount sqlferry2."tariff.amount");
EXCEPTION WHEN SQLSTATE '42710' THEN NULL;
END $$;

-- sqlferry: review unknown-type: the columns of tariff are not known, so their types are looked up when this is loaded, and are guessed if it is absent then

-- skips: a known table's type
DECLARE
  v item.n%TYPE;
BEGIN
  v := 1;
END;
/
