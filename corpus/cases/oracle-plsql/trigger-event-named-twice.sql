-- about: A trigger that names an event twice fires once.
-- basis: PL/SQL Language Reference, CREATE TRIGGER (recalled)
-- covers: Triggers/BEFORE
-- targets: postgres
CREATE TABLE t (n NUMBER, origin VARCHAR2(20));
CREATE TRIGGER t_count BEFORE UPDATE OR UPDATE ON t FOR EACH ROW
BEGIN
  :new.n := :new.n + 1;
  :new.origin := SYS_CONTEXT('USERENV', 'DATABASE_ROLE') || SUBSTR(SYS_CONTEXT('USERENV', 'CLIENT_PROGRAM_NAME'), 1, 0);
END;
/
INSERT INTO t VALUES (1, NULL);
UPDATE t SET n = 5;
SELECT n, origin FROM t;
-- expect:
-- 6|PRIMARY
