-- about: XMLTYPE is made of a cursor's rows, of bytes in a character set, and of text with no schema.
-- basis: PL/SQL Packages and Types Reference, XMLTYPE
-- covers: Types/XMLTYPE
-- targets: postgres greenplum7
CREATE TABLE result (text VARCHAR2(100));
DECLARE
  rc SYS_REFCURSOR; x XMLTYPE; text VARCHAR2(100);
BEGIN
  OPEN rc FOR SELECT LEVEL * 2 AS n FROM dual CONNECT BY LEVEL <= 2;
  x := XMLTYPE(rc);
  CLOSE rc;
  text := x.EXTRACT('/ROWSET/ROW[2]/N/text()').GETSTRINGVAL();
  x := XMLTYPE(XMLTYPE.CREATEXML('<a>é</a>', NULL, 1, 1).GETBLOBVAL(31), 31);
  INSERT INTO result VALUES (text || x.GETSTRINGVAL() || DBMS_LOB.GETLENGTH(x.GETBLOBVAL(31)));
END;
/
SELECT text FROM result;
-- expect:
-- 4<a>é</a>8
