-- The rows of a query as XML, and escaping text for it. A context is a cursor of DBMS_SQL.
CREATE PACKAGE dbms_xmlgen AS
    entity_encode CONSTANT NUMBER := 0;
    entity_decode CONSTANT NUMBER := 1;
    none CONSTANT NUMBER := 0;
    drop_nulls CONSTANT NUMBER := 0;
    null_attr CONSTANT NUMBER := 1;
    empty_tag CONSTANT NUMBER := 2;
    SUBTYPE ctxhandle IS NUMBER;
    SUBTYPE ctxtype IS NUMBER;

    FUNCTION convert(xmldata VARCHAR2, flag NUMBER DEFAULT 0) RETURN VARCHAR2;
    FUNCTION newcontext(querystring VARCHAR2) RETURN NUMBER;
    FUNCTION newcontext(querystring SYS_REFCURSOR) RETURN NUMBER;
    FUNCTION getxml(ctx NUMBER, dtdorschema NUMBER DEFAULT 0) RETURN CLOB;
    FUNCTION getxml(sqlquery VARCHAR2, dtdorschema NUMBER DEFAULT 0) RETURN CLOB;
    FUNCTION getxmltype(ctx NUMBER, dtdorschema NUMBER DEFAULT 0) RETURN XMLTYPE;
    FUNCTION getxmltype(sqlquery VARCHAR2, dtdorschema NUMBER DEFAULT 0) RETURN XMLTYPE;
    FUNCTION getnumrowsprocessed(ctx NUMBER) RETURN NUMBER;
    PROCEDURE closecontext(ctx NUMBER);
    PROCEDURE set_option(ctx NUMBER, name VARCHAR2, value VARCHAR2);
END;
/
CREATE PACKAGE BODY dbms_xmlgen AS
    PROCEDURE setrowsettag(ctx NUMBER, rowsettagname VARCHAR2) IS BEGIN set_option(ctx, 'rowset tag', rowsettagname); END;
    PROCEDURE setrowtag(ctx NUMBER, rowtagname VARCHAR2) IS BEGIN set_option(ctx, 'row tag', rowtagname); END;
    PROCEDURE setnullhandling(ctx NUMBER, flag NUMBER) IS BEGIN set_option(ctx, 'nulls', flag); END;
    PROCEDURE setmaxrows(ctx NUMBER, maxrows NUMBER) IS BEGIN set_option(ctx, 'max rows', maxrows); END;
    PROCEDURE setskiprows(ctx NUMBER, skiprows NUMBER) IS BEGIN set_option(ctx, 'skip rows', skiprows); END;
    PROCEDURE setconvertspecialchars(ctx NUMBER, conv BOOLEAN) IS
    BEGIN set_option(ctx, 'escapes', CASE WHEN conv THEN 'on' ELSE 'off' END); END;
    PROCEDURE setbindvalue(ctx NUMBER, bindname VARCHAR2, bindvalue VARCHAR2) IS BEGIN dbms_sql.bind_variable(ctx, bindname, bindvalue); END;
END;
/
