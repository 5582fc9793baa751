-- The transaction's number, if it has written or is told to start.
CREATE OR REPLACE FUNCTION sqlferry.dbms_transaction_local_transaction_id(create_transaction boolean)
RETURNS text
LANGUAGE sql AS $$
    SELECT CASE WHEN create_transaction THEN txid_current() ELSE txid_current_if_assigned() END::text
$$;
