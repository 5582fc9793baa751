-- about: Each batch that DBMS_SQL fetches goes on in its arrays where the one before has ended, and an empty LOB stays one as an argument.
-- basis: PL/SQL Packages and Types Reference, DBMS_SQL, DEFINE_ARRAY
-- covers: Packages/DBMS_SQL
-- targets: postgres greenplum7
CREATE TABLE result (text VARCHAR2(100));
CREATE PROCEDURE add_to(list IN OUT CLOB, item VARCHAR2) IS
BEGIN
  DBMS_LOB.WRITEAPPEND(list, LENGTH(item), item);
END;
/
DECLARE
  c INTEGER := DBMS_SQL.OPEN_CURSOR; n INTEGER; list CLOB;
  halves DBMS_SQL.VARCHAR2_TABLE; days DBMS_SQL.DATE_TABLE;
BEGIN
  DBMS_LOB.CREATETEMPORARY(list, TRUE);
  DBMS_SQL.PARSE(c, 'SELECT LEVEL / 2, DATE ''2020-01-01'' + LEVEL FROM dual CONNECT BY LEVEL <= 3', DBMS_SQL.NATIVE);
  DBMS_SQL.DEFINE_ARRAY(c, 1, halves, 2, 10);
  DBMS_SQL.DEFINE_ARRAY(c, 2, days, 2, 1);
  n := DBMS_SQL.EXECUTE(c);
  LOOP
    n := DBMS_SQL.FETCH_ROWS(c);
    DBMS_SQL.COLUMN_VALUE(c, 1, halves);
    DBMS_SQL.COLUMN_VALUE(c, 2, days);
    add_to(list, n || ':' || halves.LAST || ' ');
    EXIT WHEN n < 2;
  END LOOP;
  DBMS_SQL.CLOSE_CURSOR(c);
  INSERT INTO result VALUES (list || halves(10) || TO_CHAR(days(3), ' DD'));
END;
/
SELECT text FROM result;
-- expect:
-- 2:11 1:12 .5 04
