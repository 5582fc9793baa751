-- about: A psql script sets variables, reads one from a query, and branches.
-- basis: rows of a run on PostgreSQL 18, with the clauses of a cluster cut out
-- covers: Commands/psql variables
-- targets: postgres
\set low 5
\set who 'north'
CREATE TABLE t (n int, region text) DISTRIBUTED RANDOMLY;
INSERT INTO t VALUES (:low, :'who');
SELECT count(*) > 0 AS is_filled, max(n) + 1 AS next FROM t \gset
\if :is_filled
INSERT INTO t VALUES (:next, 'again');
\else
DELETE FROM t;
\endif
SELECT n, region FROM t ORDER BY n;
-- expect:
-- 5|north
-- 6|again
