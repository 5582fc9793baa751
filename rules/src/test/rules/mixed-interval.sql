-- from: greenplum
-- to: trino
CREATE TABLE t (m timestamp);

-- fires: an interval by itself
SELECT m - m > interval '1 day 2 hours' FROM t;
-- gives:
SELECT m - m > INTERVAL '93600' SECOND FROM t;

-- fires: a variable that keeps its first value
DO $$ DECLARE step interval := '1 month'; BEGIN UPDATE t SET m = m + step; END $$;
-- gives:
UPDATE t SET m = m + INTERVAL '1' MONTH;

-- skips: no interval
SELECT m FROM t;
