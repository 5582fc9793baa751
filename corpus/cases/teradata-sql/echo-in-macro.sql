-- about: ECHO of a text or of a layout command changes no rows.
-- basis: Teradata SQL Data Manipulation Language, ECHO (recalled)
-- covers: Statements/ECHO
-- targets: postgres greenplum6 greenplum7
CREATE MACRO greet AS (ECHO '.SET WIDTH 72'; ECHO 'Starting'; SELECT 1 AS unknown;);
EXEC greet;
-- expect:
-- 1
