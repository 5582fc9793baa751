-- about: A BLOB picks the form of DBMS_LOB for bytes, also beside text that holds them in hexadecimal.
-- basis: SQL Language Reference, Implicit Data Conversion (recalled)
-- covers: Packages/DBMS_LOB
-- targets: postgres greenplum6 greenplum7
CREATE FUNCTION as_bytes(digits VARCHAR2) RETURN BLOB IS
  bytes BLOB;
BEGIN
  DBMS_LOB.CREATETEMPORARY(bytes, TRUE);
  DBMS_LOB.WRITEAPPEND(bytes, 2, digits);
  RETURN bytes;
END;
/
SELECT DBMS_LOB.GETLENGTH(as_bytes('C3A9')) FROM dual;
-- expect:
-- 2
