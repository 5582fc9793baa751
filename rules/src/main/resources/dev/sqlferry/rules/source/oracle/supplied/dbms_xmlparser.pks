-- Reading text into a document of DBMS_XMLDOM.
CREATE PACKAGE dbms_xmlparser AS
    SUBTYPE parser IS handle;

    PROCEDURE parseclob(p parser, doc CLOB);
    FUNCTION getdocument(p parser) RETURN dbms_xmldom.domdocument;
END;
/
CREATE PACKAGE BODY dbms_xmlparser AS
    FUNCTION newparser RETURN parser IS BEGIN RETURN dbms_xmldom.newdomdocument; END;
    PROCEDURE parsebuffer(p parser, doc VARCHAR2) IS BEGIN parseclob(p, doc); END;
    PROCEDURE freeparser(p parser) IS BEGIN dbms_xmldom.freedocument(p); END;
END;
/
