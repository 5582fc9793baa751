CREATE TABLE receipt (receipt_no integer, amt numeric(10,2) NOT NULL);
CREATE TABLE tally_result (receipts integer, amt numeric(16,2), largest numeric(10,2));

CREATE SCHEMA tally;

-- A prepared statement holds the variables between calls, since ROLLBACK does not undo it.
CREATE PROCEDURE tally.keep(g_count integer, g_amt numeric, g_largest numeric) LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM pg_prepared_statements WHERE name = 'tally_state') THEN
        DEALLOCATE tally_state;
    END IF;
    EXECUTE format('PREPARE tally_state AS SELECT %s, %s, %s', g_count, g_amt, g_largest);
END $$;

CREATE PROCEDURE tally.run() LANGUAGE plpgsql AS $$
DECLARE
    g_count integer := 0;
    g_amt numeric := 0;
    g_largest numeric := 0;
    r record;
BEGIN
    IF EXISTS (SELECT FROM pg_prepared_statements WHERE name = 'tally_state') THEN
        EXECUTE 'EXECUTE tally_state' INTO g_count, g_amt, g_largest;
    END IF;
    FOR r IN SELECT amt FROM receipt LOOP
        g_count := g_count + 1;
        g_amt := g_amt + r.amt;
        g_largest := greatest(g_largest, r.amt);
    END LOOP;
    INSERT INTO tally_result VALUES (g_count, g_amt, g_largest);
    CALL tally.keep(g_count, g_amt, g_largest);
EXCEPTION WHEN OTHERS THEN
    CALL tally.keep(g_count, g_amt, g_largest);
    RAISE;
END $$;
-- call:
CALL tally.run();
