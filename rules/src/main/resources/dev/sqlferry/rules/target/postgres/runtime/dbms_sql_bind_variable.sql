-- Keeps a value as a literal of its type.
CREATE OR REPLACE ${PROCEDURE} sqlferry.dbms_sql_bind_variable(c integer, name text, value anyelement, out_value_size integer DEFAULT NULL)${RETURNS_VOID}
LANGUAGE plpgsql AS $$
DECLARE
    kept sqlferry.numbered_cursor;
    names text[];
    literals text[];
    marker text := ':' || lower(ltrim(name, ':'));
    place integer;
BEGIN
    kept := sqlferry.kept_cursor(c);
    names := kept.bind_names;
    literals := kept.bind_literals;
    place := coalesce(${array_position}(names, marker), cardinality(names) + 1, 1);
    IF NOT EXISTS (SELECT 1 FROM sqlferry.sql_tokens(kept.statement) AS token WHERE lower(token) = marker) THEN
        PERFORM sqlferry.supplied_raise(-1006, 'bind variable does not exist');
    END IF;
    names[place] := marker;
    -- Text has no type, so that it converts to what it is compared with, as it does in Oracle.
    literals[place] := quote_nullable(nullif(value::text, ''))
        || CASE WHEN pg_typeof(value) IN ('text'::regtype, 'varchar'::regtype, 'bpchar'::regtype)
            THEN '' ELSE '::' || pg_typeof(value) END;
    kept.bind_names := names;
    kept.bind_literals := literals;
    PERFORM sqlferry.keep_cursor(c, kept);
END
$$;
