-- about: Procedures of one name with different parameters both stay.
-- basis: rows of a run on PostgreSQL 18
-- covers: Statements/CREATE PROCEDURE
-- targets: postgres greenplum7
CREATE TABLE t (said text);
CREATE PROCEDURE say(n int) LANGUAGE plpgsql AS $$ BEGIN INSERT INTO t VALUES ('number'); END $$;
CREATE PROCEDURE say(d date) LANGUAGE plpgsql AS $$ BEGIN INSERT INTO t VALUES ('date'); END $$;
CALL say(1);
CALL say(date '2024-01-01');
SELECT said FROM t ORDER BY said;
-- expect:
-- date
-- number
