-- about: A hole may be a sequence's number, a package's routine, a kind of object or a whole query for BULK COLLECT.
-- basis: PL/SQL Language Reference, EXECUTE IMMEDIATE Statement (recalled)
-- covers: Statements/EXECUTE IMMEDIATE
-- targets: postgres greenplum7
CREATE TABLE seen (n NUMBER);
CREATE TABLE spare (n NUMBER);
CREATE PACKAGE steps AS
  PROCEDURE note(n NUMBER);
  FUNCTION twice(n NUMBER) RETURN NUMBER;
END;
/
CREATE PACKAGE BODY steps AS
  PROCEDURE note(n NUMBER) IS BEGIN INSERT INTO seen VALUES (n); END;
  FUNCTION twice(n NUMBER) RETURN NUMBER IS BEGIN RETURN n * 2; END;
END;
/
CREATE PROCEDURE work(first NUMBER, noter VARCHAR2, doubler VARCHAR2, kind VARCHAR2) IS
  TYPE numbers IS TABLE OF NUMBER;
  list numbers; n NUMBER; query VARCHAR2(100);
BEGIN
  EXECUTE IMMEDIATE 'CREATE SEQUENCE ticket START WITH ' || (first + 1) || ' INCREMENT BY -' || first || ' MAXVALUE 99 CACHE 20';
  EXECUTE IMMEDIATE 'SELECT steps.' || doubler || '(ticket.NEXTVAL) FROM dual' INTO n;
  EXECUTE IMMEDIATE 'BEGIN steps.' || noter || '(:n); END;' USING n;
  EXECUTE IMMEDIATE 'BEGIN :r := steps.' || doubler || '(:n); END;' USING OUT n, 50;
  steps.note(n);
  EXECUTE IMMEDIATE 'DROP ' || kind || ' spare';
  SELECT 'SELECT n + :step FROM seen ORDER BY n' INTO query FROM dual;
  EXECUTE IMMEDIATE query BULK COLLECT INTO list USING 1;
  steps.note(list(1) * 1000 + list(2));
END;
/
EXEC work(5, 'NOTE', 'twice', 'TABLE')
SELECT n FROM seen UNION ALL SELECT COUNT(*) FROM user_tables WHERE table_name = 'SPARE' ORDER BY 1;
-- expect:
-- 0
-- 12
-- 100
-- 13101
