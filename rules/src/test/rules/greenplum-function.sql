-- from: greenplum
-- to: trino
CREATE TABLE t (a int, b int, m timestamp);

-- fires: greatest skips NULL
SELECT greatest(a, b) FROM t;
-- gives:
SELECT greatest(coalesce(a, b), coalesce(b, a)) AS greatest FROM t;

-- fires: a function with no translation
SELECT age(m, m) FROM t;
-- gives:
-- sqlferry: manual greenplum-function: the function age is not translated for Trino
-- SELECT age(m, m) FROM t;
SELECT fail('sqlferry: manual greenplum-function');

-- skips: no function
SELECT a FROM t;
