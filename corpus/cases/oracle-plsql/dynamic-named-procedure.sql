-- about: A procedure whose name is a hole sets its OUT binds, and a trigger whose name is one is found by it.
-- basis: PL/SQL Language Reference, EXECUTE IMMEDIATE Statement (recalled)
-- covers: Statements/EXECUTE IMMEDIATE, Statements/ALTER TRIGGER
-- targets: postgres greenplum6 greenplum7
CREATE TABLE seen (n NUMBER, m NUMBER);
CREATE TRIGGER seen_zero BEFORE INSERT ON seen FOR EACH ROW BEGIN :NEW.n := 0; END;
/
CREATE PROCEDURE grow(step NUMBER, total IN OUT NUMBER, doubled OUT NUMBER) IS
BEGIN
  total := total + step;
  doubled := total * 2;
END;
/
CREATE PROCEDURE work(routine VARCHAR2, watcher VARCHAR2) IS
  n NUMBER := 1; m NUMBER;
BEGIN
  EXECUTE IMMEDIATE 'ALTER TRIGGER ' || watcher || ' DISABLE';
  EXECUTE IMMEDIATE 'BEGIN ' || routine || '(:a, :b, :c); END;' USING 2, IN OUT n, OUT m;
  INSERT INTO seen VALUES (n, m);
END;
/
EXEC work('GROW', 'SEEN_ZERO')
SELECT n, m FROM seen;
-- expect:
-- 3|6
