-- from: greenplum
-- to: trino
CREATE TABLE t (k int, n int);

-- fires: the first row of each key
SELECT DISTINCT ON (k) k, n FROM t ORDER BY k, n;
-- gives:
SELECT k, n
FROM (SELECT k, n, row_number() OVER (PARTITION BY k ORDER BY t.n) AS row_no FROM t) AS ranked
WHERE row_no = 1
ORDER BY k, n;

-- fires: a function that gives rows
SELECT k, generate_series(1, n) FROM t;
-- gives:
SELECT k, element AS generate_series
FROM t,
    unnest(if(
        sign(n - 1) * 1 >= 0,
        flatten(transform(
            sequence(1, n, 1 * 10000),
            x_ -> sequence(x_, if(1 > 0, least(x_ + 9999 * 1, n), greatest(x_ + 9999 * 1, n)), 1)
        ))
    )) AS element (element);

-- skips: plain DISTINCT
SELECT DISTINCT k FROM t;
