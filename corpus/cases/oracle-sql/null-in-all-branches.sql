-- about: A column that is NULL in every branch of a set operation needs no type.
-- basis: SQL Language Reference, The Set Operators (recalled)
-- covers: Operators/UNION
-- targets: postgres greenplum6 greenplum7
CREATE VIEW v AS
  SELECT a.n, a.x FROM (SELECT 1 AS n, NULL AS x FROM dual UNION ALL SELECT 2, NULL FROM dual) a
  UNION ALL SELECT b.n, b.x FROM (SELECT 3 AS n, NULL AS x FROM dual) b;
SELECT SUM(n), COUNT(x) FROM v;
-- expect:
-- 6|0
