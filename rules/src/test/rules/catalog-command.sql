-- from: greenplum
-- to: trino
CREATE TABLE a (n int);
CREATE TABLE b (n int);

-- fires: several tables at once
TRUNCATE a, b;
-- gives:
TRUNCATE TABLE a;

TRUNCATE TABLE b;

-- fires: a right
GRANT SELECT ON a TO reader;
-- gives:
-- sqlferry: manual catalog-command: a privilege is not translated for Trino
-- GRANT SELECT ON a TO reader;
SELECT fail('sqlferry: manual catalog-command');

-- skips: a query
SELECT n FROM a;
