-- from: greenplum
-- to: trino
CREATE TABLE t (id int PRIMARY KEY, n int);

-- fires: an update of the row that is there
INSERT INTO t VALUES (1, 2) ON CONFLICT (id) DO UPDATE SET n = excluded.n;
-- gives:
MERGE INTO t
USING (SELECT 1 AS id, 2 AS n) AS excluded
ON t.id = excluded.id
WHEN MATCHED THEN
    UPDATE SET n = excluded.n
WHEN NOT MATCHED THEN
    INSERT (id, n) VALUES (excluded.id, excluded.n);

-- skips: a plain insert
INSERT INTO t VALUES (1, 2);
