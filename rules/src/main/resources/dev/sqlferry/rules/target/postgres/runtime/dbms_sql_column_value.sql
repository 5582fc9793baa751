-- A column of the row that was last fetched.
CREATE OR REPLACE ${PROCEDURE} sqlferry.dbms_sql_column_value(c integer, place integer, INOUT value text)
LANGUAGE plpgsql AS $$
BEGIN
    value := sqlferry.fetched_value(c, place, true);
END
$$;

CREATE OR REPLACE ${PROCEDURE} sqlferry.dbms_sql_column_value(c integer, place integer, INOUT value numeric)
LANGUAGE plpgsql AS $$
BEGIN
    value := sqlferry.fetched_value(c, place, false);
END
$$;

CREATE OR REPLACE ${PROCEDURE} sqlferry.dbms_sql_column_value(c integer, place integer, INOUT value timestamp)
LANGUAGE plpgsql AS $$
BEGIN
    value := sqlferry.fetched_value(c, place, false);
END
$$;

CREATE OR REPLACE ${PROCEDURE} sqlferry.dbms_sql_column_value(c integer, place integer, INOUT value timestamptz)
LANGUAGE plpgsql AS $$
BEGIN
    value := sqlferry.fetched_value(c, place, false);
END
$$;

CREATE OR REPLACE ${PROCEDURE} sqlferry.dbms_sql_column_value(c integer, place integer, INOUT value bytea)
LANGUAGE plpgsql AS $$
BEGIN
    value := sqlferry.fetched_value(c, place, false);
END
$$;
