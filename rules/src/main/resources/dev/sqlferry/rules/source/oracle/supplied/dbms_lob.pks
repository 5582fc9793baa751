-- LOBs are values here, not locators. An empty LOB is not NULL.
CREATE PACKAGE dbms_lob AS
    lobmaxsize CONSTANT INTEGER := 18446744073709551615;
    default_csid CONSTANT INTEGER := 0;
    default_lang_ctx CONSTANT INTEGER := 0;
    no_warning CONSTANT INTEGER := 0;
    warn_inconvertible_char CONSTANT INTEGER := 1;
    lob_readonly CONSTANT PLS_INTEGER := 0;
    lob_readwrite CONSTANT PLS_INTEGER := 1;
    session CONSTANT PLS_INTEGER := 10;
    transaction CONSTANT PLS_INTEGER := 11;
    call CONSTANT PLS_INTEGER := 12;

    invalid_argval EXCEPTION;
    PRAGMA EXCEPTION_INIT(invalid_argval, -21560);
    access_error EXCEPTION;
    PRAGMA EXCEPTION_INIT(access_error, -22925);

    FUNCTION getlength(lob_loc CLOB) RETURN INTEGER;
    FUNCTION getlength(lob_loc BLOB) RETURN INTEGER;
    FUNCTION substr(lob_loc CLOB, amount INTEGER DEFAULT 32767, offset INTEGER DEFAULT 1) RETURN VARCHAR2;
    FUNCTION substr(lob_loc BLOB, amount INTEGER DEFAULT 32767, offset INTEGER DEFAULT 1) RETURN RAW;
    FUNCTION instr(lob_loc CLOB, pattern VARCHAR2, offset INTEGER DEFAULT 1, nth INTEGER DEFAULT 1) RETURN INTEGER;
    FUNCTION instr(lob_loc BLOB, pattern RAW, offset INTEGER DEFAULT 1, nth INTEGER DEFAULT 1) RETURN INTEGER;
    FUNCTION compare(
        lob_1 CLOB,
        lob_2 CLOB,
        amount INTEGER DEFAULT 18446744073709551615,
        offset_1 INTEGER DEFAULT 1,
        offset_2 INTEGER DEFAULT 1) RETURN INTEGER;
    FUNCTION compare(
        lob_1 BLOB,
        lob_2 BLOB,
        amount INTEGER DEFAULT 18446744073709551615,
        offset_1 INTEGER DEFAULT 1,
        offset_2 INTEGER DEFAULT 1) RETURN INTEGER;

    PROCEDURE createtemporary(lob_loc IN OUT CLOB, cache BOOLEAN, dur PLS_INTEGER DEFAULT 10);
    PROCEDURE createtemporary(lob_loc IN OUT BLOB, cache BOOLEAN, dur PLS_INTEGER DEFAULT 10);
    PROCEDURE freetemporary(lob_loc IN OUT CLOB);
    PROCEDURE freetemporary(lob_loc IN OUT BLOB);
    PROCEDURE open(lob_loc IN OUT CLOB, open_mode PLS_INTEGER);
    PROCEDURE open(lob_loc IN OUT BLOB, open_mode PLS_INTEGER);
    PROCEDURE close(lob_loc IN OUT CLOB);
    PROCEDURE close(lob_loc IN OUT BLOB);
    PROCEDURE read(lob_loc CLOB, amount IN OUT INTEGER, offset INTEGER, buffer OUT VARCHAR2);
    PROCEDURE read(lob_loc BLOB, amount IN OUT INTEGER, offset INTEGER, buffer OUT RAW);
    PROCEDURE append(dest_lob IN OUT CLOB, src_lob CLOB);
    PROCEDURE append(dest_lob IN OUT BLOB, src_lob BLOB);
    PROCEDURE writeappend(lob_loc IN OUT CLOB, amount INTEGER, buffer VARCHAR2);
    PROCEDURE writeappend(lob_loc IN OUT BLOB, amount INTEGER, buffer RAW);
    PROCEDURE write(lob_loc IN OUT CLOB, amount INTEGER, offset INTEGER, buffer VARCHAR2);
    PROCEDURE write(lob_loc IN OUT BLOB, amount INTEGER, offset INTEGER, buffer RAW);
    PROCEDURE erase(lob_loc IN OUT CLOB, amount IN OUT INTEGER, offset INTEGER DEFAULT 1);
    PROCEDURE erase(lob_loc IN OUT BLOB, amount IN OUT INTEGER, offset INTEGER DEFAULT 1);
    PROCEDURE trim(lob_loc IN OUT CLOB, newlen INTEGER);
    PROCEDURE trim(lob_loc IN OUT BLOB, newlen INTEGER);
    PROCEDURE copy(
        dest_lob IN OUT CLOB,
        src_lob CLOB,
        amount INTEGER,
        dest_offset INTEGER DEFAULT 1,
        src_offset INTEGER DEFAULT 1);
    PROCEDURE copy(
        dest_lob IN OUT BLOB,
        src_lob BLOB,
        amount INTEGER,
        dest_offset INTEGER DEFAULT 1,
        src_offset INTEGER DEFAULT 1);
    PROCEDURE converttoblob(
        dest_lob IN OUT BLOB,
        src_clob CLOB,
        amount INTEGER,
        dest_offset IN OUT INTEGER,
        src_offset IN OUT INTEGER,
        blob_csid NUMBER,
        lang_context IN OUT INTEGER,
        warning OUT INTEGER);
    PROCEDURE converttoclob(
        dest_lob IN OUT CLOB,
        src_blob BLOB,
        amount INTEGER,
        dest_offset IN OUT INTEGER,
        src_offset IN OUT INTEGER,
        blob_csid NUMBER,
        lang_context IN OUT INTEGER,
        warning OUT INTEGER);
    FUNCTION istemporary(lob_loc CLOB) RETURN INTEGER;
    FUNCTION istemporary(lob_loc BLOB) RETURN INTEGER;
    FUNCTION getchunksize(lob_loc CLOB) RETURN INTEGER;
    FUNCTION getchunksize(lob_loc BLOB) RETURN INTEGER;
END;
/
CREATE PACKAGE BODY dbms_lob AS
    FUNCTION isopen(lob_loc CLOB) RETURN NUMBER IS BEGIN RETURN 1; END;
    FUNCTION isopen(lob_loc BLOB) RETURN NUMBER IS BEGIN RETURN 1; END;
END;
/
