-- about: DBMS_XMLGEN lays out the rows of a text or a cursor, leaves out NULLs unless told, and gives NULL for no rows.
-- basis: PL/SQL Packages and Types Reference, DBMS_XMLGEN
-- covers: Packages/DBMS_XMLGEN
-- targets: postgres greenplum7
CREATE TABLE tool (id NUMBER(3), name VARCHAR2(20));
INSERT INTO tool VALUES (1, 'nut & bolt');
INSERT INTO tool VALUES (2, NULL);
CREATE TABLE page (n NUMBER, text VARCHAR2(400));
DECLARE
  rc SYS_REFCURSOR; ctx DBMS_XMLGEN.CTXHANDLE; text VARCHAR2(400); n NUMBER;
BEGIN
  text := DBMS_XMLGEN.GETXML('SELECT id, name FROM tool WHERE NVL(id, 0) > 0 ORDER BY id');
  INSERT INTO page VALUES (0, text);
  OPEN rc FOR SELECT id, name FROM tool ORDER BY id DESC;
  ctx := DBMS_XMLGEN.NEWCONTEXT(rc);
  DBMS_XMLGEN.SETROWSETTAG(ctx, 'kit');
  DBMS_XMLGEN.SETROWTAG(ctx, 'tool');
  DBMS_XMLGEN.SETNULLHANDLING(ctx, DBMS_XMLGEN.EMPTY_TAG);
  DBMS_XMLGEN.SETMAXROWS(ctx, 1);
  FOR i IN 1 .. 3 LOOP
    text := DBMS_XMLGEN.GETXML(ctx);
    n := DBMS_XMLGEN.GETNUMROWSPROCESSED(ctx);
    INSERT INTO page VALUES (i * 10 + n, text);
  END LOOP;
  DBMS_XMLGEN.CLOSECONTEXT(ctx);
  CLOSE rc;
END;
/
SELECT n, REPLACE(text, CHR(10), '~') FROM page ORDER BY n;
-- expect:
-- 0|<?xml version="1.0"?>~<ROWSET>~ <ROW>~  <ID>1</ID>~  <NAME>nut &amp; bolt</NAME>~ </ROW>~ <ROW>~  <ID>2</ID>~ </ROW>~</ROWSET>~
-- 11|<?xml version="1.0"?>~<kit>~ <tool>~  <ID>2</ID>~  <NAME/>~ </tool>~</kit>~
-- 21|<?xml version="1.0"?>~<kit>~ <tool>~  <ID>1</ID>~  <NAME>nut &amp; bolt</NAME>~ </tool>~</kit>~
-- 30|NULL
