-- about: RETURN QUERY EXECUTE, and PERFORM with no columns.
-- basis: rows of a run on PostgreSQL 18, with the clauses of a cluster cut out
-- covers: Statements/RETURN QUERY
-- targets: postgres greenplum6 greenplum7
CREATE TABLE t (n int) DISTRIBUTED BY (n);
INSERT INTO t VALUES (1), (5);
CREATE FUNCTION above(p_table text, p_low int) RETURNS TABLE (n int) LANGUAGE plpgsql AS $$
BEGIN
  PERFORM FROM t WHERE t.n > p_low;
  IF FOUND THEN
    RETURN QUERY EXECUTE format('SELECT n FROM %I WHERE n > $1', p_table) USING p_low;
  END IF;
END $$;
SELECT * FROM above('t', 2);
-- expect:
-- 5
