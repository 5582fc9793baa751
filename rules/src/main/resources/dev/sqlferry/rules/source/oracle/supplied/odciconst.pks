-- What the methods of a type that implements a function give back.
CREATE PACKAGE odciconst AS
    success CONSTANT PLS_INTEGER := 0;
    error CONSTANT PLS_INTEGER := 1;
    failed EXCEPTION;
    PRAGMA EXCEPTION_INIT(failed, -29400);
END;
/
