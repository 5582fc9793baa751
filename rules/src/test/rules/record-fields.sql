-- from: greenplum
-- to: trino
CREATE TABLE t (a int);

-- fires: a record that one query fills
DO $$ DECLARE r record; BEGIN SELECT 1 AS a INTO r; INSERT INTO t VALUES (r.a); END $$;
-- gives:
INSERT INTO t VALUES (1);

-- skips: a number
DO $$ DECLARE n int := 1; BEGIN INSERT INTO t VALUES (n); END $$;
