-- about: A function with no RETURN compiles, and raises ORA-06503 when it is called.
-- basis: Error Messages, ORA-06503 (recalled)
-- covers: Errors/SQLCODE
-- targets: postgres
CREATE TABLE seen (code NUMBER);
CREATE FUNCTION stub RETURN NUMBER IS BEGIN NULL; END;
/
DECLARE n NUMBER;
BEGIN
  n := stub;
EXCEPTION WHEN OTHERS THEN n := SQLCODE; INSERT INTO seen VALUES (n);
END;
/
SELECT code FROM seen;
-- expect:
-- -6503
