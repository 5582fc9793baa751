-- from: greenplum
-- to: trino
CREATE TABLE t (n int);
CREATE FUNCTION add_row(p int) RETURNS void LANGUAGE sql AS 'INSERT INTO t VALUES (p)';

-- fires: a query that only runs a function
SELECT add_row(4);
-- gives:
-- add_row
INSERT INTO t VALUES (4);

-- skips: a query of a table
SELECT n FROM t;
