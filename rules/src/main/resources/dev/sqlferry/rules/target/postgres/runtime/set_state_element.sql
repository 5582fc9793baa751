-- Sets one element of a package's associative array.
CREATE OR REPLACE ${PROCEDURE} sqlferry.set_state_element(variable text, place text, held text)${RETURNS_VOID}
LANGUAGE plpgsql AS $$
DECLARE
    part integer := sqlferry.part_of_key(sqlferry.not_null(place));
    holder text := sqlferry.holder_of(variable, part);
    neighbours text := sqlferry.held_state(holder);
    quoted_key text := to_json(place)::text;
    line_start text := chr(10) || quoted_key || chr(9);
    old_element text := sqlferry.held_element(neighbours, quoted_key);
    -- It is counted first, while the elements are still those that the count stands for.
    size integer := CASE WHEN old_element IS NULL THEN 1 + coalesce(
        sqlferry.state(variable || '#count')::integer, sqlferry.count_of(sqlferry.state_collection(variable))) END;
BEGIN
    ${CALL} sqlferry.set_state(variable, concat(
        coalesce(replace(neighbours, line_start || old_element, ''), neighbours), line_start, coalesce(to_json(held)::text, 'null')), part);
    IF size IS NOT NULL THEN
        ${CALL} sqlferry.set_state(variable || '#count', size::text);
    END IF;
    IF neighbours IS NULL THEN
        ${CALL} sqlferry.set_state(variable, concat_ws(',', sqlferry.state(variable), part));
    END IF;
END
$$;
