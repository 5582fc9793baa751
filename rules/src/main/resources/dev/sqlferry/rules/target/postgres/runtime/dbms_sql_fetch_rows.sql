-- Reads the next row, and tells whether there was one.
CREATE OR REPLACE FUNCTION sqlferry.dbms_sql_fetch_rows(c integer)
RETURNS integer
LANGUAGE plpgsql AS $$
DECLARE
    kept sqlferry.numbered_cursor;
    fetched text[];
BEGIN
    kept := sqlferry.kept_cursor(c);
    IF kept.portal IS NULL OR kept.is_done THEN
        PERFORM sqlferry.supplied_raise(-1002, 'fetch out of sequence');
    END IF;
    fetched := sqlferry.portal_row(kept.portal::refcursor);
    kept.is_done := fetched IS NULL;
    kept.fetched := coalesce(fetched, kept.fetched);
    kept.row_count := kept.row_count + (NOT kept.is_done)::integer;
    PERFORM sqlferry.keep_cursor(c, kept), sqlferry.supplied_set_state('last cursor', c::text);
    RETURN (NOT kept.is_done)::integer;
END
$$;
