-- The error and time functions, lists of names, and hashes. EXEC_DDL_STATEMENT is dynamic SQL.
CREATE PACKAGE dbms_utility AS
    FUNCTION get_time RETURN NUMBER;

    -- These three are compiled where they are called and have no runtime helper.
    FUNCTION format_error_stack RETURN VARCHAR2;
    FUNCTION format_error_backtrace RETURN VARCHAR2;
    FUNCTION format_call_stack RETURN VARCHAR2;

    TYPE uncl_array IS TABLE OF VARCHAR2(227) INDEX BY PLS_INTEGER;
    TYPE lname_array IS TABLE OF VARCHAR2(4000) INDEX BY PLS_INTEGER;
    TYPE name_array IS TABLE OF VARCHAR2(128) INDEX BY PLS_INTEGER;
    TYPE number_array IS TABLE OF NUMBER INDEX BY PLS_INTEGER;
    TYPE index_table_type IS TABLE OF PLS_INTEGER INDEX BY PLS_INTEGER;
    PROCEDURE comma_to_table(list VARCHAR2, tablen OUT PLS_INTEGER, tab OUT lname_array);
    PROCEDURE table_to_comma(tab lname_array, tablen OUT PLS_INTEGER, list OUT VARCHAR2);
    FUNCTION get_hash_value(name VARCHAR2, base NUMBER, hash_size NUMBER) RETURN NUMBER;
END;
/
CREATE PACKAGE BODY dbms_utility AS
    FUNCTION current_instance RETURN NUMBER IS BEGIN RETURN 1; END;
    FUNCTION is_cluster_database RETURN BOOLEAN IS BEGIN RETURN FALSE; END;
    -- The target compiles a routine when it is first run.
    PROCEDURE compile_schema(schema VARCHAR2, compile_all BOOLEAN DEFAULT TRUE, reuse_settings BOOLEAN DEFAULT FALSE) IS
    BEGIN NULL; END;
END;
/
