-- about: When the INSERT after a DELETE fails, the block's handler finds the deleted rows back in place, while variables keep their values.
-- basis: rows of a run on PostgreSQL 15, 12 and 9.5, with Greenplum's DDL clauses cut out
-- covers: Statements/CREATE FUNCTION
-- targets: postgres greenplum6 greenplum7
CREATE TABLE stg_plan (plan_month date, region text, target text) DISTRIBUTED RANDOMLY;
CREATE TABLE sales_plan (plan_month date, region text, target int) DISTRIBUTED BY (region);
CREATE TABLE plan_log (plan_month date, outcome text, deleted int) DISTRIBUTED RANDOMLY;
INSERT INTO sales_plan VALUES ('2024-01-01', 'east', 1), ('2024-02-01', 'east', 2), ('2024-02-01', 'west', 3);
INSERT INTO stg_plan VALUES ('2024-01-01', 'east', '10'), ('2024-02-01', 'east', '20'), ('2024-02-01', 'west', 'thirty');
CREATE FUNCTION load_plan(p_month date) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  v_deleted int;
BEGIN
  DELETE FROM sales_plan WHERE plan_month = p_month;
  GET DIAGNOSTICS v_deleted = ROW_COUNT;
  INSERT INTO sales_plan SELECT plan_month, region, target::int FROM stg_plan WHERE plan_month = p_month;
  INSERT INTO plan_log VALUES (p_month, 'done', v_deleted);
EXCEPTION WHEN OTHERS THEN
  INSERT INTO plan_log VALUES (p_month, 'failed', v_deleted);
END $$;
SELECT load_plan('2024-01-01');
SELECT load_plan('2024-02-01');
SELECT plan_month, outcome, deleted, region, target FROM plan_log LEFT JOIN sales_plan USING (plan_month) ORDER BY 1, 4;
-- expect:
-- 2024-01-01|done|1|east|10
-- 2024-02-01|failed|2|east|2
-- 2024-02-01|failed|2|west|3
