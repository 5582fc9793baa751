-- Selecting from a document of DBMS_XMLDOM.
CREATE PACKAGE dbms_xslprocessor AS
    FUNCTION selectnodes(n dbms_xmldom.domnode, pattern VARCHAR2, namespace VARCHAR2 DEFAULT NULL) RETURN dbms_xmldom.domnodelist;
    FUNCTION text_in(n dbms_xmldom.domnode) RETURN VARCHAR2;
END;
/
CREATE PACKAGE BODY dbms_xslprocessor AS
    FUNCTION selectsinglenode(n dbms_xmldom.domnode, pattern VARCHAR2, namespace VARCHAR2 DEFAULT NULL) RETURN dbms_xmldom.domnode IS
    BEGIN RETURN dbms_xmldom.item(selectnodes(n, pattern, namespace), 0); END;
    FUNCTION valueof(n dbms_xmldom.domnode, pattern VARCHAR2, namespace VARCHAR2 DEFAULT NULL) RETURN VARCHAR2 IS
    BEGIN RETURN text_in(selectsinglenode(n, pattern, namespace)); END;
    PROCEDURE valueof(n dbms_xmldom.domnode, pattern VARCHAR2, val OUT VARCHAR2, namespace VARCHAR2 DEFAULT NULL) IS
    BEGIN val := text_in(selectsinglenode(n, pattern, namespace)); END;
END;
/
