-- Text to and from bytes and character references.
CREATE PACKAGE utl_i18n AS
    FUNCTION string_to_raw(data VARCHAR2, dst_charset VARCHAR2 DEFAULT NULL) RETURN RAW;
    FUNCTION raw_to_char(data RAW, src_charset VARCHAR2 DEFAULT NULL) RETURN VARCHAR2;

    generic_context CONSTANT PLS_INTEGER := 0;
    oracle_to_iana CONSTANT PLS_INTEGER := 0;
    iana_to_oracle CONSTANT PLS_INTEGER := 1;

    FUNCTION escape_reference(str VARCHAR2, page_cs_name VARCHAR2 DEFAULT NULL) RETURN VARCHAR2;
    FUNCTION unescape_reference(str VARCHAR2) RETURN VARCHAR2;
    FUNCTION map_charset(charset VARCHAR2, context PLS_INTEGER DEFAULT 0, flag PLS_INTEGER DEFAULT 0) RETURN VARCHAR2;
END;
/
CREATE PACKAGE BODY utl_i18n AS
    FUNCTION raw_to_nchar(data RAW, src_charset VARCHAR2 DEFAULT NULL) RETURN VARCHAR2 IS
    BEGIN RETURN raw_to_char(data, src_charset); END;
END;
/
