-- Notes what the server would not install. Unless it only waits for a table, it is one of the errors that are shown first.
CREATE OR REPLACE ${PROCEDURE} sqlferry.install_refused(what text, state text, reason text)${RETURNS_VOID}
LANGUAGE plpgsql AS $$
BEGIN
    ${CALL} sqlferry.install_failed(what, reason);
    -- A materialized view that could not be filled has been noted itself.
    IF state = '55000' AND reason LIKE '%materialized view%' THEN
        RETURN;
    END IF;
    BEGIN
        PERFORM '"%"'::text::regclass;
    EXCEPTION WHEN undefined_table THEN
        -- An unknown alias has this state too. The server's own words for a missing table tell them apart, in any language.
        IF state = SQLSTATE AND reason LIKE SQLERRM THEN
            RETURN;
        END IF;
    END;
    PERFORM ${set_config}('sqlferry.refusals', (current_setting('sqlferry.refusals')::text[] || concat(what, ': ', reason))::text, false);
END
$$;
