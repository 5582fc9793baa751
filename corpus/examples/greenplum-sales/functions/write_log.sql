CREATE OR REPLACE FUNCTION etl.write_log(p_run int4, p_month date, p_step text, p_rows int8) RETURNS void
LANGUAGE sql VOLATILE AS $$
    INSERT INTO etl.load_log VALUES (p_run, to_char(p_month, 'YYYY-MM'), p_step, p_rows);
$$;
