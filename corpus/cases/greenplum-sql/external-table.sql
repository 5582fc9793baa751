-- about: An external table has no rows off a cluster.
-- basis: what the target lacks
-- covers: Statements/CREATE EXTERNAL TABLE
-- targets: postgres
CREATE EXTERNAL TABLE ext (n int) LOCATION ('gpfdist://etl:8080/n.csv') FORMAT 'CSV';
-- expect: manual foreign-table
-- is an external table
