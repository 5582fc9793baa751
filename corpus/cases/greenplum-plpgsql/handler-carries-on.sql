-- about: A handler inside a loop catches the engine's errors by their condition names, logs SQLSTATE, and lets the other batches load.
-- basis: rows of a run on PostgreSQL 15, 12 and 9.5, with Greenplum's DDL clauses cut out
-- covers: Statements/CREATE FUNCTION
-- targets: postgres greenplum6 greenplum7
CREATE TABLE raw_weight (batch_no int, grams text, packs int) DISTRIBUTED BY (batch_no);
CREATE TABLE pack_weight (batch_no int, grams_each int) DISTRIBUTED BY (batch_no);
CREATE TABLE batch_state (batch_no int, state text) DISTRIBUTED BY (batch_no);
INSERT INTO raw_weight VALUES (1, '900', 4), (1, '50', 3), (2, '70', 1), (2, 'n/a', 1), (3, '10', 0), (4, '-7', 2);
CREATE FUNCTION load_batches() RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  v_batch int;
BEGIN
  FOR v_batch IN SELECT DISTINCT batch_no FROM raw_weight ORDER BY 1 LOOP
    BEGIN
      INSERT INTO pack_weight SELECT batch_no, grams::int / packs FROM raw_weight WHERE batch_no = v_batch;
      INSERT INTO batch_state VALUES (v_batch, 'loaded');
    EXCEPTION
      WHEN division_by_zero THEN
        INSERT INTO batch_state VALUES (v_batch, 'no packs');
      WHEN OTHERS THEN
        INSERT INTO batch_state VALUES (v_batch, 'failed ' || SQLSTATE);
    END;
  END LOOP;
END $$;
SELECT load_batches();
SELECT batch_no, state, grams_each FROM batch_state LEFT JOIN pack_weight USING (batch_no) ORDER BY 1, 3;
-- expect:
-- 1|loaded|16
-- 1|loaded|225
-- 2|failed 22P02|NULL
-- 3|no packs|NULL
-- 4|loaded|-3
