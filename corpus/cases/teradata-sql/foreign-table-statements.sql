-- about: A foreign table takes a comment, and is dropped under a view.
-- basis: Teradata SQL Data Definition Language, CREATE FOREIGN TABLE (recalled)
-- covers: Statements/CREATE FOREIGN TABLE, Statements/DROP FOREIGN TABLE
-- targets: postgres
CREATE FOREIGN TABLE readings, EXTERNAL SECURITY meter_keys (meter_id INTEGER) USING (LOCATION('/s3/meters/readings/'));
COMMENT ON TABLE readings IS 'One file a day';
REPLACE VIEW all_readings AS SELECT meter_id FROM readings;
DROP FOREIGN TABLE readings;
CREATE FOREIGN TABLE readings (meter_id INTEGER) USING (LOCATION('/s3/meters/archive/'));
DROP TABLE readings;
SELECT COUNT(*) FROM DBC.TablesV WHERE TableName = 'readings';
-- expect:
-- 0
