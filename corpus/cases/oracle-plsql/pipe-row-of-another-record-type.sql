-- about: PIPE ROW takes a record of another type with the same fields.
-- basis: PL/SQL Language Reference, Assigning Values to Record Variables (recalled)
-- covers: Statements/PIPE ROW
-- targets: postgres
CREATE TABLE orders (id NUMBER, amount NUMBER);
INSERT INTO orders VALUES (1, 5);
CREATE PACKAGE feed IS
  TYPE line IS RECORD (id NUMBER, total NUMBER);
  TYPE lines IS TABLE OF line;
  FUNCTION twice RETURN lines PIPELINED;
END;
/
CREATE PACKAGE BODY feed IS
  FUNCTION twice RETURN lines PIPELINED IS
    CURSOR c IS SELECT id, amount FROM orders;
    whole orders%ROWTYPE;
  BEGIN
    FOR r IN c LOOP PIPE ROW (r); END LOOP;
    SELECT * INTO whole FROM orders;
    PIPE ROW (whole);
  END;
END;
/
SELECT SUM(total) FROM TABLE(feed.twice);
-- expect:
-- 10
