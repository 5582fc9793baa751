-- about: Binds whose names are computed reach a translated text, and a handler keeps what DBMS_SQL has written.
-- basis: PL/SQL Packages and Types Reference, DBMS_SQL
-- covers: Packages/DBMS_SQL
-- targets: postgres greenplum7
CREATE TABLE bin (id NUMBER(5), note VARCHAR2(30));
DECLARE
  c NUMBER := DBMS_SQL.OPEN_CURSOR; n NUMBER; notes DBMS_SQL.VARCHAR2_TABLE; rc SYS_REFCURSOR; total NUMBER;
BEGIN
  notes(1) := '7'; notes(2) := 'o''clock :b1';
  DBMS_SQL.PARSE(c, 'INSERT INTO bin SELECT :b1, :b2 FROM dual', DBMS_SQL.NATIVE);
  FOR i IN 1 .. 2 LOOP
    DBMS_SQL.BIND_VARIABLE(c, ':B' || i, notes(i));
  END LOOP;
  n := DBMS_SQL.EXECUTE(c) + DBMS_SQL.EXECUTE(c);
  DBMS_SQL.PARSE(c, 'SELECT NVL(SUM(id), 0) FROM bin', DBMS_SQL.NATIVE);
  total := DBMS_SQL.EXECUTE(c);
  rc := DBMS_SQL.TO_REFCURSOR(c);
  FETCH rc INTO total;
  CLOSE rc;
  INSERT INTO bin VALUES (total, 'rows ' || n);
  n := DBMS_SQL.FETCH_ROWS(c);
EXCEPTION WHEN OTHERS THEN
  n := SQLCODE;
  INSERT INTO bin VALUES (n, 'closed');
END;
/
SELECT id, note FROM bin ORDER BY id;
-- expect:
-- -29471|closed
-- 7|o'clock :b1
-- 7|o'clock :b1
-- 14|rows 2
