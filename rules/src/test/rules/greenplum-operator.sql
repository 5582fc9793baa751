-- from: greenplum
-- to: trino
CREATE TABLE t (d date, s text);

-- fires: days are added, and a pattern is sought
SELECT d + 1 FROM t WHERE s ~* '^a';
-- gives:
SELECT date_add('day', 1, d) FROM t WHERE regexp_like(s, '(?is)^a');

-- skips: no operator
SELECT d FROM t;
