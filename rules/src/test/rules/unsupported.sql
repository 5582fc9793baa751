-- from: teradata
CREATE MULTISET TABLE entry (id INTEGER, n INTEGER) PRIMARY INDEX (id);

-- fires: a node that no rule replaces
CREATE MULTISET TABLE t (place address);
-- gives:
-- sqlferry: manual unsupported: the type address is not translated for PostgreSQL
-- CREATE MULTISET TABLE t (place address)
DO $$ BEGIN RAISE assert_failure USING MESSAGE = 'sqlferry: manual unsupported'; END $$;

-- skips: standard SQL
SELECT id FROM entry WHERE n > 0;
