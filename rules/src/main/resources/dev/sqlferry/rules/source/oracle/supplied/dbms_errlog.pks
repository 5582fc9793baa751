-- The tables that LOG ERRORS writes to.
CREATE PACKAGE dbms_errlog AS
    PROCEDURE create_error_log(
        dml_table_name VARCHAR2, err_log_table_name VARCHAR2 DEFAULT NULL, err_log_table_owner VARCHAR2 DEFAULT NULL,
        err_log_table_space VARCHAR2 DEFAULT NULL, skip_unsupported BOOLEAN DEFAULT FALSE);

    -- LOG ERRORS calls these, with the name and the value of each column in turn.
    PROCEDURE add(
        log_table VARCHAR2, code NUMBER, message VARCHAR2, address VARCHAR2, operation VARCHAR2, tag VARCHAR2,
        pairs odcivarchar2list);
    PROCEDURE add_apart(
        log_table VARCHAR2, code NUMBER, message VARCHAR2, address VARCHAR2, operation VARCHAR2, tag VARCHAR2,
        pairs odcivarchar2list);
END;
/
