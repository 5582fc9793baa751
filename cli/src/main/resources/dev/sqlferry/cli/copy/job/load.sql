-- Written by sqlferry. It takes the variables location and rows, and loads all of the file or nothing.
\set ON_ERROR_STOP on
\encoding UTF8
BEGIN;
LOCK TABLE %1$s IN EXCLUSIVE MODE;
CREATE EXTERNAL TEMPORARY TABLE sqlferry_export (LIKE %1$s)
LOCATION (:'location') FORMAT 'TEXT' (DELIMITER '|') ENCODING 'UTF8';
SET LOCAL sqlferry.copied_table = %3$s;
SET LOCAL sqlferry.copied_rows = :'rows';

DO $$
DECLARE
    copied regclass := current_setting('sqlferry.copied_table');
    has_rows boolean;
BEGIN
    EXECUTE format('SELECT EXISTS (SELECT 1 FROM %%s)', copied) INTO has_rows;
    IF has_rows THEN
        RAISE EXCEPTION '%% already has rows', copied;
    END IF;
END $$;

INSERT INTO %1$s (%2$s)%4$s SELECT %2$s FROM sqlferry_export;
DROP EXTERNAL TABLE sqlferry_export;

DO $$
DECLARE
    copied regclass := current_setting('sqlferry.copied_table');
    counter record;
    number bigint;
BEGIN
    EXECUTE format('SELECT count(*) FROM %%s', copied) INTO number;
    IF number <> current_setting('sqlferry.copied_rows')::bigint THEN
        RAISE EXCEPTION '%% took %% rows of %%', copied, number, current_setting('sqlferry.copied_rows');
    END IF;
    FOR counter IN
        SELECT attname, pg_get_serial_sequence(copied::text, attname) AS name
        FROM pg_attribute WHERE attrelid = copied AND attnum > 0 AND NOT attisdropped
    LOOP
        CONTINUE WHEN counter.name IS NULL;
        EXECUTE format('SELECT max(%%I) FROM %%s', counter.attname, copied) INTO number;
        EXECUTE format('SELECT setval(%%L, %%L) FROM (SELECT 1) AS one WHERE %%2$L >= (SELECT last_value FROM %%1$s)', counter.name, number);
    END LOOP;
END $$;
COMMIT;
ANALYZE %1$s;
