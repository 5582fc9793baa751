-- A column, as DBMS_SQL describes it.
DO $$
BEGIN
    IF to_regtype('sqlferry.dbms_sql_desc_rec') IS NULL THEN
        CREATE TYPE sqlferry.dbms_sql_desc_rec AS (
            col_type integer, col_max_len integer, col_name text, col_name_len integer, col_schema_name text, col_schema_name_len
            integer, col_precision integer, col_scale integer, col_charsetid integer, col_charsetform integer, col_null_ok boolean,
            col_type_name text, col_type_name_len integer);
    END IF;
END
$$;
