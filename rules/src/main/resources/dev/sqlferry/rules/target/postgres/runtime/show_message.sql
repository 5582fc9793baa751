-- Sends a text to the client.
CREATE OR REPLACE ${PROCEDURE} sqlferry.show_message(message text)${RETURNS_VOID}
LANGUAGE plpgsql AS $$
BEGIN
    RAISE NOTICE '%', message;
END
$$;
