-- about: A loader builds its statements with format() from a table of settings: %I quotes a name, %L a value or NULL, and USING binds a date.
-- basis: rows of a run on PostgreSQL 15, 12 and 9.5, with Greenplum's DDL clauses cut out
-- covers: Statements/CREATE FUNCTION
-- targets: postgres greenplum6 greenplum7
CREATE TABLE load_setting (load_no int, source_name text, date_column text, label text) DISTRIBUTED REPLICATED;
CREATE TABLE web_order (placed_on date, total numeric(8,2)) DISTRIBUTED RANDOMLY;
CREATE TABLE shop_order ("order" date, total numeric(8,2)) DISTRIBUTED RANDOMLY;
CREATE TABLE all_order (load_no int, label text, order_dt date, total numeric(8,2)) DISTRIBUTED BY (load_no);
CREATE TABLE load_count (load_no int, copied bigint, source_rows bigint) DISTRIBUTED BY (load_no);
INSERT INTO load_setting VALUES (1, 'web_order', 'placed_on', 'buyer''s 100%'), (2, 'shop_order', 'order', NULL);
INSERT INTO web_order VALUES ('2024-04-30', 1), ('2024-05-01', 2.5), ('2024-05-02', 3);
INSERT INTO shop_order VALUES ('2024-05-03', 40), (NULL, 50);
CREATE FUNCTION load_orders(p_from date) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  r record;
  v_copied bigint;
  v_all bigint;
BEGIN
  FOR r IN SELECT * FROM load_setting ORDER BY load_no LOOP
    EXECUTE format('INSERT INTO all_order SELECT %s, %L, %3$I, total FROM %4$I WHERE %3$I >= $1',
                   r.load_no, r.label, r.date_column, r.source_name) USING p_from;
    GET DIAGNOSTICS v_copied = ROW_COUNT;
    EXECUTE format('SELECT count(*) FROM %I', r.source_name) INTO v_all;
    INSERT INTO load_count VALUES (r.load_no, v_copied, v_all);
  END LOOP;
END $$;
SELECT load_orders('2024-05-01');
SELECT o.*, c.copied, c.source_rows FROM all_order o JOIN load_count c USING (load_no) ORDER BY order_dt;
-- expect:
-- 1|buyer's 100%|2024-05-01|2.50|2|3
-- 1|buyer's 100%|2024-05-02|3.00|2|3
-- 2|NULL|2024-05-03|40.00|1|2
