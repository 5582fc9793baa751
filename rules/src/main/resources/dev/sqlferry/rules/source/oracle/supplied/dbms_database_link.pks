-- What CREATE DATABASE LINK stands for.
CREATE PACKAGE dbms_database_link AS
    PROCEDURE import(server VARCHAR2, local_schema VARCHAR2, remote_user VARCHAR2);
END;
/
