-- from: greenplum

-- fires: a text from outside
CREATE FUNCTION run(command text) RETURNS void LANGUAGE plpgsql AS $$ BEGIN EXECUTE command; END $$;
-- gives:
CREATE OR REPLACE FUNCTION run(command text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    -- sqlferry: review cluster-text: this text comes from outside the function, and must have no clause that only a cluster knows
    EXECUTE command;
END $$;

-- skips: a text that the function builds
CREATE FUNCTION empty(name text) RETURNS void LANGUAGE plpgsql AS $$ BEGIN EXECUTE 'DELETE FROM ' || name; END $$;
