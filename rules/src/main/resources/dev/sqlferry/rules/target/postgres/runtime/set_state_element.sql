-- Sets one element of a package's associative array.
CREATE OR REPLACE ${PROCEDURE} sqlferry.set_state_element(variable text, place text, held text)${RETURNS_VOID}
LANGUAGE plpgsql AS $$
DECLARE
    part integer := coalesce(sqlferry.part_of_key(place), 0);
    neighbours jsonb := sqlferry.held_state(sqlferry.holder_of(variable, part));
    -- It is counted first, while the elements are still those that the count stands for.
    size integer := CASE WHEN NOT coalesce(neighbours ? place, false) THEN 1 + coalesce(
        sqlferry.state(variable || '#count')::integer, sqlferry.count_of(sqlferry.state_collection(variable))) END;
BEGIN
    ${CALL} sqlferry.set_state(variable, sqlferry.with_element(coalesce(neighbours, '{}'), place, held)::text, part);
    IF size IS NOT NULL THEN
        ${CALL} sqlferry.set_state(variable || '#count', size::text);
    END IF;
    IF neighbours IS NULL THEN
        ${CALL} sqlferry.set_state(variable, concat_ws(',', sqlferry.state(variable), part));
    END IF;
END
$$;
