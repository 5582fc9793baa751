-- The transaction's identity.
CREATE PACKAGE dbms_transaction AS
    FUNCTION local_transaction_id(create_transaction BOOLEAN DEFAULT FALSE) RETURN VARCHAR2;
END;
/
