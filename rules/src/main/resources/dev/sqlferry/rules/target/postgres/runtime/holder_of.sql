-- The name of the prepared statement that holds a variable, or a part of an associative array.
CREATE OR REPLACE FUNCTION sqlferry.holder_of(variable text, part integer)
RETURNS text
LANGUAGE sql IMMUTABLE ${PARALLEL_SAFE} AS $$
    SELECT 'sqlferry_' || CASE WHEN part IS NULL THEN md5(variable) ELSE left(md5(variable), 23) || (100000000 + part)::text END
$$;
