-- Makes an identity go on behind the values that its column holds.
CREATE OR REPLACE ${PROCEDURE} sqlferry.continue_identity(relation text, column_name text, descends boolean)${RETURNS_VOID}
LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format(
        'SELECT setval(%L, %s(%s)::bigint) FROM %s',
        pg_get_serial_sequence(relation, btrim(column_name, '"')),
        CASE WHEN descends THEN 'min' ELSE 'max' END,
        column_name,
        relation);
END
$$;
