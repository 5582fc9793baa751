-- about: A function may commit in a procedure that it calls, however deep.
-- basis: PL/SQL Language Reference, Transaction Processing and Control (recalled)
-- covers: Statements/COMMIT
-- targets: postgres
CREATE TABLE trail (n NUMBER);
CREATE PACKAGE steps IS
  FUNCTION run (n NUMBER) RETURN NUMBER;
END;
/
CREATE PROCEDURE save_work IS BEGIN COMMIT; END;
/
CREATE PACKAGE BODY steps IS
  PROCEDURE note (n NUMBER) IS BEGIN INSERT INTO trail VALUES (n); save_work; END;
  FUNCTION run (n NUMBER) RETURN NUMBER IS BEGIN note(n); RETURN n + 1; END;
END;
/
CREATE FUNCTION run_twice RETURN NUMBER IS
BEGIN
  IF steps.run(1) = 2 THEN RETURN steps.run(10); END IF;
  RETURN 0;
END;
/
DECLARE n NUMBER;
BEGIN
  n := run_twice;
  INSERT INTO trail VALUES (n);
  ROLLBACK;
END;
/
SELECT SUM(n) FROM trail;
-- expect:
-- 11
