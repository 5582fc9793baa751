-- about: A loader rebuilds one day through a temporary table that is dropped at commit, and logs both row counts; a second call replaces the day.
-- basis: rows of a run on PostgreSQL 15, 12 and 9.5, with Greenplum's DDL clauses cut out
-- covers: Statements/CREATE FUNCTION
-- targets: postgres greenplum6 greenplum7 trino
CREATE TABLE receipt_line (store_id int4, sold_at timestamp, qty numeric(9,3), price numeric(9,2), is_return boolean)
WITH (appendoptimized=true, orientation=column, compresstype=zstd) DISTRIBUTED BY (store_id);
CREATE TABLE store_day (store_id int4, sale_dt date, revenue numeric(12,2), lines int8)
DISTRIBUTED BY (store_id)
PARTITION BY RANGE (sale_dt) (START (date '2024-01-01') END (date '2024-07-01') EVERY (interval '1 month'), DEFAULT PARTITION other_rows);
CREATE TABLE load_log (run_no int4, deleted int8, inserted int8) DISTRIBUTED RANDOMLY;
INSERT INTO receipt_line VALUES
  (1, '2024-03-05 09:10:00', 1.5, 10.01, false), (1, '2024-03-05 23:59:59', 1, 4.00, true),
  (2, '2024-03-05 00:00:00', 2, 7.25, NULL), (2, '2024-03-06 00:00:00', 9, 1.00, false);
INSERT INTO store_day VALUES (99, '2024-03-05', 1, 1), (99, '2024-03-04', 2, 2);
CREATE OR REPLACE FUNCTION load_store_day(p_run int4, p_dt date) RETURNS void
LANGUAGE plpgsql VOLATILE AS $$
DECLARE
  v_deleted int8;
  v_inserted int8;
BEGIN
  CREATE TEMP TABLE tmp_line ON COMMIT DROP AS
  SELECT store_id, CASE WHEN is_return THEN -qty ELSE qty END * price AS amount
  FROM receipt_line
  WHERE sold_at >= p_dt AND sold_at < p_dt + 1
  DISTRIBUTED BY (store_id);
  ANALYZE tmp_line;
  DELETE FROM store_day WHERE sale_dt = p_dt;
  GET DIAGNOSTICS v_deleted = ROW_COUNT;
  INSERT INTO store_day SELECT store_id, p_dt, sum(amount), count(*) FROM tmp_line GROUP BY 1;
  GET DIAGNOSTICS v_inserted = ROW_COUNT;
  RAISE NOTICE 'store_day %: % rows', p_dt, v_inserted;
  INSERT INTO load_log VALUES (p_run, v_deleted, v_inserted);
END $$ EXECUTE ON ANY;
SELECT load_store_day(1, '2024-03-05');
INSERT INTO receipt_line VALUES (3, '2024-03-05 12:00:00', 0.333, 3.00, false);
SELECT load_store_day(2, '2024-03-05');
SELECT 'day' AS kind, store_id AS id, sale_dt::text AS dt, revenue AS a, lines AS b FROM store_day
UNION ALL
SELECT 'log', run_no, NULL, deleted, inserted FROM load_log
ORDER BY 1, 2;
-- expect:
-- day|1|2024-03-05|11.02|2
-- day|2|2024-03-05|14.50|1
-- day|3|2024-03-05|1.00|1
-- day|99|2024-03-04|2.00|2
-- log|1|NULL|1|2
-- log|2|NULL|2|3
