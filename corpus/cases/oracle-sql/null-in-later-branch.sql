-- about: A NULL in a later branch of a set operation takes the type of the first, even behind DISTINCT or a subquery.
-- basis: SQL Language Reference, The Set Operators (recalled)
-- covers: Operators/UNION
-- targets: postgres greenplum6 greenplum7
CREATE TABLE t (n NUMBER, d DATE);
INSERT INTO t VALUES (1, DATE '2020-01-01');
CREATE VIEW v AS
  SELECT n, d FROM t
  UNION ALL SELECT DISTINCT NULL, NULL FROM t
  UNION ALL SELECT x, x FROM (SELECT NULL AS x FROM t);
SELECT COUNT(*), COUNT(n), COUNT(d) FROM v;
-- expect:
-- 3|1|1
