-- What a session keeps of a cursor of DBMS_SQL. The names of binds and of options each pair with a list of values.
DO $$
BEGIN
    IF to_regtype('sqlferry.numbered_cursor') IS NULL THEN
        CREATE TYPE sqlferry.numbered_cursor AS (
            statement text, bind_names text[], bind_literals text[], portal text, column_types text[], column_sizes integer[],
            fetched text[], is_done boolean, row_count bigint, option_names text[], option_values text[],
            batch_size integer, first_indexes integer[]);
    END IF;
END
$$;
