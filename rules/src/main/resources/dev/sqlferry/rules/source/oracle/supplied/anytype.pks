-- The description of a table function's rows.
CREATE PACKAGE anytype AS
    FUNCTION appended(list ANYTYPE, item VARCHAR2) RETURN ANYTYPE;
    FUNCTION getattreleminfo(
        self ANYTYPE, pos PLS_INTEGER, prec OUT PLS_INTEGER, scale OUT PLS_INTEGER, len OUT PLS_INTEGER,
        csid OUT PLS_INTEGER, csfrm OUT PLS_INTEGER,
        attr_elt_type OUT ANYTYPE, aname OUT VARCHAR2) RETURN PLS_INTEGER;
END;
/
CREATE PACKAGE BODY anytype AS
    PROCEDURE begincreate(typecode PLS_INTEGER, atype OUT ANYTYPE) IS BEGIN atype := appended(NULL, typecode); END;
    PROCEDURE addattr(
        self IN OUT ANYTYPE, aname VARCHAR2, typecode PLS_INTEGER,
        prec PLS_INTEGER, scale PLS_INTEGER, len PLS_INTEGER, csid PLS_INTEGER, csfrm PLS_INTEGER) IS
    BEGIN self := appended(appended(self, aname), typecode); END;
    PROCEDURE setinfo(
        self IN OUT ANYTYPE, prec PLS_INTEGER, scale PLS_INTEGER, len PLS_INTEGER, csid PLS_INTEGER, csfrm PLS_INTEGER,
        atype ANYTYPE, elem_tc PLS_INTEGER, elem_count PLS_INTEGER DEFAULT 0) IS
    BEGIN self := appended(self, atype); END;
    PROCEDURE endcreate(self ANYTYPE) IS BEGIN NULL; END;
END;
/
