-- Files on the server. The functions for it fit those of the extension orafce.
CREATE PACKAGE utl_file AS
    TYPE file_type IS RECORD (id PLS_INTEGER);

    invalid_path EXCEPTION;
    PRAGMA EXCEPTION_INIT(invalid_path, -29280);
    invalid_mode EXCEPTION;
    PRAGMA EXCEPTION_INIT(invalid_mode, -29281);
    invalid_filehandle EXCEPTION;
    PRAGMA EXCEPTION_INIT(invalid_filehandle, -29282);
    invalid_operation EXCEPTION;
    PRAGMA EXCEPTION_INIT(invalid_operation, -29283);
    read_error EXCEPTION;
    PRAGMA EXCEPTION_INIT(read_error, -29284);
    write_error EXCEPTION;
    PRAGMA EXCEPTION_INIT(write_error, -29285);
    internal_error EXCEPTION;
    PRAGMA EXCEPTION_INIT(internal_error, -29286);
    invalid_maxlinesize EXCEPTION;
    PRAGMA EXCEPTION_INIT(invalid_maxlinesize, -29287);
    invalid_filename EXCEPTION;
    PRAGMA EXCEPTION_INIT(invalid_filename, -29288);
    access_denied EXCEPTION;
    PRAGMA EXCEPTION_INIT(access_denied, -29289);
    invalid_offset EXCEPTION;
    PRAGMA EXCEPTION_INIT(invalid_offset, -29290);
    delete_failed EXCEPTION;
    PRAGMA EXCEPTION_INIT(delete_failed, -29291);
    rename_failed EXCEPTION;
    PRAGMA EXCEPTION_INIT(rename_failed, -29292);

    FUNCTION fopen(location VARCHAR2, filename VARCHAR2, open_mode VARCHAR2, max_linesize PLS_INTEGER DEFAULT 1024) RETURN file_type;
    FUNCTION fopen_nchar(location VARCHAR2, filename VARCHAR2, open_mode VARCHAR2, max_linesize PLS_INTEGER DEFAULT 1024) RETURN file_type;
    FUNCTION is_open(file file_type) RETURN BOOLEAN;
    FUNCTION fgetpos(file file_type) RETURN PLS_INTEGER;
    PROCEDURE fclose(file IN OUT file_type);
    PROCEDURE fflush(file file_type);
    PROCEDURE fseek(file IN OUT file_type, absolute_offset PLS_INTEGER DEFAULT NULL, relative_offset PLS_INTEGER DEFAULT NULL);
    PROCEDURE get_line(file file_type, buffer OUT VARCHAR2);
    PROCEDURE get_line(file file_type, buffer OUT VARCHAR2, len PLS_INTEGER);
    PROCEDURE get_line_nchar(file file_type, buffer OUT VARCHAR2, len PLS_INTEGER DEFAULT NULL);
    PROCEDURE get_raw(file file_type, buffer OUT RAW, len PLS_INTEGER DEFAULT NULL);
    PROCEDURE put(file file_type, buffer VARCHAR2);
    PROCEDURE put_line(file file_type, buffer VARCHAR2, autoflush BOOLEAN DEFAULT FALSE);
    PROCEDURE put_raw(file file_type, buffer RAW, autoflush BOOLEAN DEFAULT FALSE);
    PROCEDURE putf(
        file file_type, format VARCHAR2, arg1 VARCHAR2 DEFAULT NULL, arg2 VARCHAR2 DEFAULT NULL, arg3 VARCHAR2 DEFAULT NULL,
        arg4 VARCHAR2 DEFAULT NULL, arg5 VARCHAR2 DEFAULT NULL);
    PROCEDURE new_line(file file_type, lines PLS_INTEGER DEFAULT 1);
    PROCEDURE fremove(location VARCHAR2, filename VARCHAR2);
    PROCEDURE frename(
        src_location VARCHAR2, src_filename VARCHAR2, dest_location VARCHAR2, dest_filename VARCHAR2, overwrite BOOLEAN DEFAULT FALSE);
    PROCEDURE fcopy(
        src_location VARCHAR2, src_filename VARCHAR2, dest_location VARCHAR2, dest_filename VARCHAR2,
        start_line PLS_INTEGER DEFAULT 1, end_line PLS_INTEGER DEFAULT NULL);
    PROCEDURE fgetattr(location VARCHAR2, filename VARCHAR2, fexists OUT BOOLEAN, file_length OUT NUMBER, block_size OUT PLS_INTEGER);
END;
/
