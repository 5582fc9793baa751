-- from: teradata
-- to: trino
CREATE MULTISET TABLE entry (id INTEGER, n INTEGER) PRIMARY INDEX (id);

-- fires: a volatile table
CREATE MULTISET VOLATILE TABLE draft (id INTEGER) ON COMMIT PRESERVE ROWS;
-- gives:
CREATE SCHEMA IF NOT EXISTS _wrk;

CREATE OR REPLACE TABLE _wrk.draft__RUN_ID__ (id integer);

DROP TABLE IF EXISTS _wrk.draft__RUN_ID__;

-- skips: a permanent table
SELECT n FROM entry;

-- fires: the session's schema
-- from: oracle
-- to: trino
SELECT SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA') AS owner FROM dual;
-- gives:
SELECT upper(current_schema) AS owner;
