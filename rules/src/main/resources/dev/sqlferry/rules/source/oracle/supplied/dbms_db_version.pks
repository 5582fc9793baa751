-- The release whose behaviour the translation has.
CREATE PACKAGE dbms_db_version AS
    version CONSTANT PLS_INTEGER := 19;
    release CONSTANT PLS_INTEGER := 0;
    ver_le_9 CONSTANT BOOLEAN := FALSE;
    ver_le_9_1 CONSTANT BOOLEAN := FALSE;
    ver_le_9_2 CONSTANT BOOLEAN := FALSE;
    ver_le_10 CONSTANT BOOLEAN := FALSE;
    ver_le_10_1 CONSTANT BOOLEAN := FALSE;
    ver_le_10_2 CONSTANT BOOLEAN := FALSE;
    ver_le_11 CONSTANT BOOLEAN := FALSE;
    ver_le_11_1 CONSTANT BOOLEAN := FALSE;
    ver_le_11_2 CONSTANT BOOLEAN := FALSE;
    ver_le_12 CONSTANT BOOLEAN := FALSE;
    ver_le_12_1 CONSTANT BOOLEAN := FALSE;
    ver_le_12_2 CONSTANT BOOLEAN := FALSE;
    ver_le_18 CONSTANT BOOLEAN := FALSE;
    ver_le_19 CONSTANT BOOLEAN := TRUE;
END;
/
