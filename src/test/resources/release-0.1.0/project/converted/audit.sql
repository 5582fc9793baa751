\set ON_ERROR_STOP on
\encoding UTF8

-- sqlferry: manual oracle-function: there is no translation for this form of TIMESTAMP_TO_SCN
-- SELECT TIMESTAMP_TO_SCN(opened_at) FROM shop.card
DO $$ BEGIN RAISE assert_failure USING MESSAGE = 'sqlferry: manual oracle-function'; END $$;
