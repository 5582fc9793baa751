-- about: A row that fits no partition is refused.
-- basis: Greenplum Administrator Guide, Partitioning Large Tables; model-derived
-- covers: Clauses/PARTITION BY
-- targets: postgres
CREATE TABLE sale (sold_on date) DISTRIBUTED RANDOMLY
PARTITION BY RANGE (sold_on) (START (date '2024-01-01') INCLUSIVE END (date '2024-03-01') EXCLUSIVE EVERY (interval '1 month'));
DO $$
BEGIN
  INSERT INTO sale VALUES ('2024-02-29');
  BEGIN
    INSERT INTO sale VALUES ('2024-03-01');
  EXCEPTION WHEN check_violation THEN
    NULL;
  END;
END $$;
SELECT sold_on FROM sale;
-- expect:
-- 2024-02-29
