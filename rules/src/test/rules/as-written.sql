-- from: greenplum
CREATE TABLE a (k int, n numeric);
CREATE TABLE b (k int, t text);

-- fires: casts and a join by names
SELECT k, n::int, upper(t) FROM a JOIN b USING (k);
-- gives:
SELECT a.k, n::integer, upper(t)
FROM a
JOIN b USING (k);

-- skips: a plain query
SELECT k FROM a;
