-- from: greenplum

-- fires: partitions with no default
CREATE TABLE t (d date) WITH (appendonly = true) DISTRIBUTED RANDOMLY
PARTITION BY RANGE (d) (START ('2024-01-01') END ('2025-01-01') EVERY (interval '1 month'));
-- gives:
-- note: t is not partitioned on the target
CREATE TABLE t (d date, CHECK ((d >= '2024-01-01' AND d < '2025-01-01') IS true));

-- fires: an external table
CREATE EXTERNAL TABLE t (n int) LOCATION ('gpfdist://etl:8080/t.csv') FORMAT 'CSV';
-- gives:
-- sqlferry: manual foreign-table: t is an external table, whose rows are outside the database
-- CREATE EXTERNAL TABLE t (n int) LOCATION ('gpfdist://etl:8080/t.csv') FORMAT 'CSV';
DO $$ BEGIN RAISE assert_failure USING MESSAGE = 'sqlferry: manual foreign-table'; END $$;

-- skips: the same on a cluster
-- to: greenplum7
CREATE EXTERNAL TABLE t (n int) LOCATION ('gpfdist://etl:8080/t.csv') FORMAT 'CSV';
