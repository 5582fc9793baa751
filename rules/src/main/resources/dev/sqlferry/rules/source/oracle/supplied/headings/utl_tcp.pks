-- Connections over TCP.
CREATE PACKAGE utl_tcp AS
    TYPE connection IS RECORD (
        remote_host VARCHAR2(255), remote_port PLS_INTEGER, local_host VARCHAR2(255), local_port PLS_INTEGER, charset VARCHAR2(30),
        newline VARCHAR2(2), tx_timeout PLS_INTEGER, private_sd PLS_INTEGER);

    crlf CONSTANT VARCHAR2(2) := CHR(13) || CHR(10);

    buffer_too_small EXCEPTION;
    PRAGMA EXCEPTION_INIT(buffer_too_small, -29258);
    end_of_input EXCEPTION;
    PRAGMA EXCEPTION_INIT(end_of_input, -29259);
    network_error EXCEPTION;
    PRAGMA EXCEPTION_INIT(network_error, -29260);
    bad_argument EXCEPTION;
    PRAGMA EXCEPTION_INIT(bad_argument, -29261);
    partial_multibyte_char EXCEPTION;
    PRAGMA EXCEPTION_INIT(partial_multibyte_char, -29275);
    transfer_timeout EXCEPTION;
    PRAGMA EXCEPTION_INIT(transfer_timeout, -29276);

    FUNCTION open_connection(
        remote_host VARCHAR2, remote_port PLS_INTEGER, local_host VARCHAR2 DEFAULT NULL, local_port PLS_INTEGER DEFAULT NULL,
        in_buffer_size PLS_INTEGER DEFAULT NULL, out_buffer_size PLS_INTEGER DEFAULT NULL, charset VARCHAR2 DEFAULT NULL,
        newline VARCHAR2 DEFAULT crlf, tx_timeout PLS_INTEGER DEFAULT NULL) RETURN connection;
    FUNCTION available(c connection, timeout PLS_INTEGER DEFAULT 0) RETURN PLS_INTEGER;
    FUNCTION get_line(c connection, remove_crlf BOOLEAN DEFAULT FALSE, peek BOOLEAN DEFAULT FALSE) RETURN VARCHAR2;
    FUNCTION get_text(c connection, len PLS_INTEGER DEFAULT 1, peek BOOLEAN DEFAULT FALSE) RETURN VARCHAR2;
    FUNCTION get_raw(c connection, len PLS_INTEGER DEFAULT 1, peek BOOLEAN DEFAULT FALSE) RETURN RAW;
    FUNCTION read_line(c connection, data IN OUT VARCHAR2, remove_crlf BOOLEAN DEFAULT FALSE, peek BOOLEAN DEFAULT FALSE) RETURN PLS_INTEGER;
    FUNCTION read_text(c connection, data IN OUT VARCHAR2, len PLS_INTEGER DEFAULT 1, peek BOOLEAN DEFAULT FALSE) RETURN PLS_INTEGER;
    FUNCTION read_raw(c connection, data IN OUT RAW, len PLS_INTEGER DEFAULT 1, peek BOOLEAN DEFAULT FALSE) RETURN PLS_INTEGER;
    FUNCTION write_line(c connection, data VARCHAR2 DEFAULT NULL) RETURN PLS_INTEGER;
    FUNCTION write_text(c connection, data VARCHAR2, len PLS_INTEGER DEFAULT NULL) RETURN PLS_INTEGER;
    FUNCTION write_raw(c connection, data RAW, len PLS_INTEGER DEFAULT NULL) RETURN PLS_INTEGER;
    PROCEDURE flush(c connection);
    PROCEDURE close_connection(c IN OUT connection);
END;
/
