-- Rebuilds the month that holds p_day.
CREATE OR REPLACE FUNCTION etl.load_month(p_run int4, p_day date) RETURNS void
LANGUAGE plpgsql VOLATILE AS $$
DECLARE
    v_from date := date_trunc('month', p_day);
    v_to   date := v_from + interval '1 month';
    v_rows int8;
BEGIN
    -- The last version of each line.
    CREATE TEMP TABLE tmp_line ON COMMIT DROP AS
    SELECT DISTINCT ON (line_id) line_id, store_id, is_return,
           CASE WHEN is_return THEN -qty ELSE qty END * price AS amount
    FROM ods.receipt_line
    WHERE sold_at >= v_from AND sold_at < v_to
    ORDER BY line_id, received_at DESC
    DISTRIBUTED BY (store_id);

    CREATE TEMP TABLE tmp_store (region text, store_id int4, revenue numeric(14, 2), returned int4)
    ON COMMIT DROP
    DISTRIBUTED BY (region);

    INSERT INTO tmp_store
    SELECT coalesce(s.region, 'unknown'), store_id, sum(l.amount), count(*) FILTER (WHERE l.is_return)
    FROM tmp_line l
    LEFT JOIN ods.store s USING (store_id)
    GROUP BY 1, 2;
    GET DIAGNOSTICS v_rows = ROW_COUNT;
    PERFORM etl.write_log(p_run, v_from, 'staged', v_rows);
    ANALYZE tmp_store;

    DELETE FROM mart.region_month WHERE month_dt = v_from;
    GET DIAGNOSTICS v_rows = ROW_COUNT;
    PERFORM etl.write_log(p_run, v_from, 'deleted', v_rows);

    INSERT INTO mart.region_month
    SELECT v_from, region, sum(revenue), sum(returned), string_agg(store_id::text, ',' ORDER BY store_id),
           100 * sum(revenue) / nullif(sum(sum(revenue)) OVER (), 0)
    FROM tmp_store
    GROUP BY region;
    GET DIAGNOSTICS v_rows = ROW_COUNT;
    PERFORM etl.write_log(p_run, v_from, 'inserted', v_rows);

    RAISE NOTICE 'month % has % regions', v_from, v_rows;
END;
$$
EXECUTE ON ANY;
