-- The rows of a table function whose type describes them. Only attributes of text can be set.
CREATE PACKAGE anydataset AS
    FUNCTION instances(self ANYDATASET) RETURN odcivarchar2list;
END;
/
CREATE PACKAGE BODY anydataset AS
    PROCEDURE begincreate(typecode PLS_INTEGER, rtype ANYTYPE, aset OUT ANYDATASET) IS
    BEGIN aset := anytype.appended(NULL, rtype); END;
    PROCEDURE addinstance(self ANYDATASET) IS BEGIN NULL; END;
    PROCEDURE piecewise(self ANYDATASET) IS BEGIN NULL; END;
    PROCEDURE endcreate(self ANYDATASET) IS BEGIN NULL; END;
    PROCEDURE setvarchar2(self IN OUT ANYDATASET, c VARCHAR2, last_elem BOOLEAN DEFAULT FALSE) IS
    BEGIN self := anytype.appended(self, c); END;
    PROCEDURE setvarchar(self IN OUT ANYDATASET, c VARCHAR2, last_elem BOOLEAN DEFAULT FALSE) IS
    BEGIN self := anytype.appended(self, c); END;
    PROCEDURE setclob(self IN OUT ANYDATASET, c VARCHAR2, last_elem BOOLEAN DEFAULT FALSE) IS
    BEGIN self := anytype.appended(self, c); END;
END;
/
