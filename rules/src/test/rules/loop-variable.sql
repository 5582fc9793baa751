-- from: oracle
CREATE TABLE sale (amount NUMBER);
CREATE PACKAGE tally IS total NUMBER; END;
/

-- fires: a running total
BEGIN
    FOR r IN (SELECT amount FROM sale) LOOP
        tally.total := tally.total + r.amount;
    END LOOP;
END;
/
-- gives:
BEGIN;
DO $$
DECLARE r record;
BEGIN
    DECLARE local_total numeric := tally.total();
    BEGIN
        FOR r IN SELECT amount FROM sale LOOP
            local_total := local_total + r.amount;
        END LOOP;
        CALL tally.set_total_value(local_total);
    EXCEPTION WHEN OTHERS THEN
        CALL tally.set_total_value(local_total);
        RAISE;
    END;
END $$;
COMMIT;

-- skips: a loop that commits
BEGIN
    FOR i IN 1 .. 9 LOOP
        tally.total := tally.total + i;
        COMMIT;
    END LOOP;
END;
/
