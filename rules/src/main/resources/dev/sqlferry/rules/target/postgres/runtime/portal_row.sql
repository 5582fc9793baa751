-- The next row of an open cursor, as text; NULL behind the last.
CREATE OR REPLACE FUNCTION sqlferry.portal_row(portal refcursor)
RETURNS text[]
LANGUAGE plpgsql AS $$
DECLARE
    fetched record;
BEGIN
    FETCH portal INTO fetched;
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;
    RETURN ARRAY(SELECT value FROM json_each_text(row_to_json(fetched)));
END
$$;
