-- about: DECODE is a CASE in which NULL matches NULL.
-- basis: Greenplum Reference Guide, CASE and DECODE; model-derived
-- covers: Functions/DECODE
-- targets: postgres greenplum6 greenplum7 trino
CREATE TABLE t (id int, n int) DISTRIBUTED BY (id);
INSERT INTO t VALUES (1, 1), (2, NULL), (3, 7);
SELECT id, decode(n, 1, 'one', NULL, 'none', 'other') AS a, decode(n, 7, 'seven') AS b FROM t ORDER BY id;
-- expect:
-- 1|one|NULL
-- 2|none|NULL
-- 3|other|seven
