-- about: MATCH_RECOGNIZE is reported where the target lacks it.
-- basis: Oracle SQL Language Reference 23, MATCH_RECOGNIZE (recalled)
-- covers: Clauses/MATCH_RECOGNIZE
-- targets: postgres greenplum6 greenplum7
CREATE TABLE t (a NUMBER(3));
SELECT * FROM t MATCH_RECOGNIZE (ORDER BY a MEASURES up.a AS b PATTERN (up+) DEFINE up AS a > 0);
-- expect: manual unsupported
