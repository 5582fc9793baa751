-- about: DBMS_LOCK tells whether the session has a lock, and DBMS_UTILITY splits and joins a list of names.
-- basis: PL/SQL Packages and Types Reference, DBMS_LOCK and DBMS_UTILITY
-- covers: Packages/DBMS_LOCK, Packages/DBMS_UTILITY, Packages/DBMS_DB_VERSION
-- targets: postgres greenplum7
CREATE TABLE result (text VARCHAR2(100));
DECLARE
  handle VARCHAR2(128); text VARCHAR2(100); names DBMS_UTILITY.UNCL_ARRAY; n BINARY_INTEGER; list VARCHAR2(100);
BEGIN
  DBMS_LOCK.ALLOCATE_UNIQUE('nightly load', handle);
  text := DBMS_LOCK.REQUEST(handle, DBMS_LOCK.X_MODE, 0);
  text := text || DBMS_LOCK.REQUEST(lockhandle => handle, timeout => 1);
  text := text || DBMS_LOCK.RELEASE(handle);
  text := text || DBMS_LOCK.RELEASE(handle);
  text := text || DBMS_LOCK.REQUEST(7, DBMS_LOCK.S_MODE, release_on_commit => TRUE);
  DBMS_UTILITY.COMMA_TO_TABLE('a,"b,c", d.e', n, names);
  text := text || ' ' || n || names.COUNT || names(2);
  DBMS_UTILITY.TABLE_TO_COMMA(names, n, list);
  INSERT INTO result VALUES (text || list || DBMS_DB_VERSION.VERSION);
END;
/
SELECT text FROM result;
-- expect:
-- 04040 34"b,c"a,"b,c", d.e19
