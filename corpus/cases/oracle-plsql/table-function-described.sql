-- about: A table function whose type describes its columns from the arguments gives those that a query names.
-- basis: Data Cartridge Developer's Guide, Describing Returned Data Structures (recalled)
-- covers: Clauses/PIPELINED USING, Types/ANYDATASET, Types/ANYTYPE
-- targets: postgres
CREATE TYPE echo_state AS OBJECT (
  remaining NUMBER,
  row_type ANYTYPE,
  STATIC FUNCTION ODCITableDescribe(rtype OUT ANYTYPE, name VARCHAR2, times NUMBER) RETURN NUMBER,
  STATIC FUNCTION ODCITablePrepare(sctx OUT echo_state, info SYS.ODCITabFuncInfo, name VARCHAR2, times NUMBER) RETURN NUMBER,
  STATIC FUNCTION ODCITableStart(sctx IN OUT echo_state, name VARCHAR2, times NUMBER) RETURN NUMBER,
  MEMBER FUNCTION ODCITableFetch(self IN OUT echo_state, nrows NUMBER, outset OUT ANYDATASET) RETURN NUMBER,
  MEMBER FUNCTION ODCITableClose(self echo_state) RETURN NUMBER);
/
CREATE TYPE BODY echo_state AS
  STATIC FUNCTION ODCITableDescribe(rtype OUT ANYTYPE, name VARCHAR2, times NUMBER) RETURN NUMBER IS
    one ANYTYPE;
  BEGIN
    ANYTYPE.BEGINCREATE(DBMS_TYPES.TYPECODE_OBJECT, one);
    one.ADDATTR('PLACE', DBMS_TYPES.TYPECODE_VARCHAR2, NULL, NULL, 10, NULL, NULL);
    one.ADDATTR(UPPER(name), DBMS_TYPES.TYPECODE_VARCHAR2, NULL, NULL, 10, NULL, NULL);
    one.ENDCREATE;
    ANYTYPE.BEGINCREATE(DBMS_TYPES.TYPECODE_TABLE, rtype);
    rtype.SETINFO(NULL, NULL, NULL, NULL, NULL, one, DBMS_TYPES.TYPECODE_OBJECT, 0);
    rtype.ENDCREATE;
    RETURN ODCIConst.Success;
  END;
  STATIC FUNCTION ODCITablePrepare(sctx OUT echo_state, info SYS.ODCITabFuncInfo, name VARCHAR2, times NUMBER) RETURN NUMBER IS
    a PLS_INTEGER; b PLS_INTEGER; c PLS_INTEGER; d PLS_INTEGER; e PLS_INTEGER; code PLS_INTEGER; one ANYTYPE; label VARCHAR2(30);
  BEGIN
    code := info.RETTYPE.GETATTRELEMINFO(1, a, b, c, d, e, one, label);
    sctx := echo_state(NULL, one);
    RETURN ODCIConst.Success;
  END;
  STATIC FUNCTION ODCITableStart(sctx IN OUT echo_state, name VARCHAR2, times NUMBER) RETURN NUMBER IS
  BEGIN sctx.remaining := times; RETURN ODCIConst.Success; END;
  MEMBER FUNCTION ODCITableFetch(self IN OUT echo_state, nrows NUMBER, outset OUT ANYDATASET) RETURN NUMBER IS
  BEGIN
    IF remaining > 0 THEN
      ANYDATASET.BEGINCREATE(DBMS_TYPES.TYPECODE_OBJECT, row_type, outset);
      FOR i IN 1 .. remaining LOOP
        outset.ADDINSTANCE;
        outset.PIECEWISE;
        outset.SETVARCHAR2('no ' || i);
        outset.SETVARCHAR2(CASE WHEN i > 1 THEN '"a", b' END);
      END LOOP;
      outset.ENDCREATE;
      remaining := 0;
    END IF;
    RETURN ODCIConst.Success;
  END;
  MEMBER FUNCTION ODCITableClose(self echo_state) RETURN NUMBER IS BEGIN RETURN ODCIConst.Success; END;
END;
/
CREATE FUNCTION echo(name VARCHAR2, times NUMBER) RETURN ANYDATASET PIPELINED USING echo_state;
/
SELECT place, e.word FROM TABLE(echo('word', 2)) e ORDER BY 1;
-- expect:
-- no 1|NULL
-- no 2|"a", b
