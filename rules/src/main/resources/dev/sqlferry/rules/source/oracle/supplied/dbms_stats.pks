-- Gathering becomes ANALYZE.
CREATE PACKAGE dbms_stats AS
    auto_sample_size CONSTANT NUMBER := 0;
    default_degree CONSTANT NUMBER := 32767;
    auto_degree CONSTANT NUMBER := 32768;
    auto_cascade CONSTANT BOOLEAN := NULL;
    auto_invalidate CONSTANT BOOLEAN := NULL;

    PROCEDURE gather_table_stats(
        ownname VARCHAR2,
        tabname VARCHAR2,
        partname VARCHAR2 DEFAULT NULL,
        estimate_percent NUMBER DEFAULT 0,
        block_sample BOOLEAN DEFAULT FALSE,
        method_opt VARCHAR2 DEFAULT 'FOR ALL COLUMNS SIZE AUTO',
        degree NUMBER DEFAULT NULL,
        granularity VARCHAR2 DEFAULT 'AUTO',
        cascade BOOLEAN DEFAULT NULL,
        stattab VARCHAR2 DEFAULT NULL,
        statid VARCHAR2 DEFAULT NULL,
        statown VARCHAR2 DEFAULT NULL,
        no_invalidate BOOLEAN DEFAULT NULL,
        stattype VARCHAR2 DEFAULT 'DATA',
        force BOOLEAN DEFAULT FALSE);

    PROCEDURE gather_schema_stats(
        ownname VARCHAR2,
        estimate_percent NUMBER DEFAULT 0,
        block_sample BOOLEAN DEFAULT FALSE,
        method_opt VARCHAR2 DEFAULT 'FOR ALL COLUMNS SIZE AUTO',
        degree NUMBER DEFAULT NULL,
        granularity VARCHAR2 DEFAULT 'AUTO',
        cascade BOOLEAN DEFAULT NULL,
        stattab VARCHAR2 DEFAULT NULL,
        statid VARCHAR2 DEFAULT NULL,
        options VARCHAR2 DEFAULT 'GATHER',
        statown VARCHAR2 DEFAULT NULL,
        no_invalidate BOOLEAN DEFAULT NULL,
        gather_temp BOOLEAN DEFAULT FALSE,
        force BOOLEAN DEFAULT FALSE);
END;
/
CREATE PACKAGE BODY dbms_stats AS
    -- ANALYZE of a table covers its indexes, and the target has no statistics to lock or delete.
    PROCEDURE gather_index_stats(
        ownname VARCHAR2, indname VARCHAR2, partname VARCHAR2 DEFAULT NULL, estimate_percent NUMBER DEFAULT NULL, degree NUMBER DEFAULT NULL) IS
    BEGIN NULL; END;
    PROCEDURE lock_table_stats(ownname VARCHAR2, tabname VARCHAR2) IS BEGIN NULL; END;
    PROCEDURE unlock_table_stats(ownname VARCHAR2, tabname VARCHAR2) IS BEGIN NULL; END;
    PROCEDURE delete_table_stats(ownname VARCHAR2, tabname VARCHAR2) IS BEGIN NULL; END;
END;
/
