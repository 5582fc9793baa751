-- A computed date, which fails past the year 9999.
CREATE OR REPLACE FUNCTION sqlferry.date_in_range(moment anyelement)
RETURNS anyelement
LANGUAGE sql IMMUTABLE ${PARALLEL_SAFE} AS $$
    SELECT CASE WHEN moment >= '10000-01-01' THEN sqlferry.invalid_value(moment, '22008', 'the year is past 9999') ELSE moment END
$$;
