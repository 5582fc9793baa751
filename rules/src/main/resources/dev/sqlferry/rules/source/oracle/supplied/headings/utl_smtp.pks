-- Mail over SMTP. Most commands are a procedure and, where the code reads the reply, a function too.
CREATE PACKAGE utl_smtp AS
    TYPE connection IS RECORD (host VARCHAR2(255), port PLS_INTEGER, tx_timeout PLS_INTEGER, private_state PLS_INTEGER);
    TYPE reply IS RECORD (code PLS_INTEGER, text VARCHAR2(508));

    invalid_operation EXCEPTION;
    PRAGMA EXCEPTION_INIT(invalid_operation, -29277);
    transient_error EXCEPTION;
    PRAGMA EXCEPTION_INIT(transient_error, -29278);
    permanent_error EXCEPTION;
    PRAGMA EXCEPTION_INIT(permanent_error, -29279);

    FUNCTION open_connection(host VARCHAR2, port PLS_INTEGER DEFAULT 25, tx_timeout PLS_INTEGER DEFAULT NULL) RETURN connection;
    PROCEDURE helo(c connection, domain VARCHAR2);
    FUNCTION helo(c connection, domain VARCHAR2) RETURN reply;
    PROCEDURE mail(c connection, sender VARCHAR2, parameters VARCHAR2 DEFAULT NULL);
    FUNCTION mail(c connection, sender VARCHAR2, parameters VARCHAR2 DEFAULT NULL) RETURN reply;
    PROCEDURE rcpt(c connection, recipient VARCHAR2, parameters VARCHAR2 DEFAULT NULL);
    FUNCTION rcpt(c connection, recipient VARCHAR2, parameters VARCHAR2 DEFAULT NULL) RETURN reply;
    PROCEDURE command(c connection, cmd VARCHAR2, arg VARCHAR2 DEFAULT NULL);
    FUNCTION command(c connection, cmd VARCHAR2, arg VARCHAR2 DEFAULT NULL) RETURN reply;
    PROCEDURE data(c connection, body VARCHAR2);
    FUNCTION data(c connection, body VARCHAR2) RETURN reply;
    PROCEDURE open_data(c connection);
    FUNCTION open_data(c connection) RETURN reply;
    PROCEDURE close_data(c connection);
    FUNCTION close_data(c connection) RETURN reply;
    PROCEDURE quit(c connection);
    FUNCTION quit(c connection) RETURN reply;
    PROCEDURE ehlo(c connection, domain VARCHAR2);
    PROCEDURE write_data(c connection, data VARCHAR2);
    PROCEDURE write_raw_data(c connection, data RAW);
END;
/
