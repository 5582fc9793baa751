-- about: A star starts a comment between requests, and a job may choose the ANSI session mode.
-- basis: Basic Teradata Query Reference, Using Comments; SESSION TRANSACTION (recalled)
-- covers: Commands/SESSION TRANSACTION, Commands/COMMENT
-- targets: postgres greenplum6 greenplum7
* It's a comment; not a request
.SET SESSION TRANSACTION ANSI
**** tables ****
CREATE TABLE word (w VARCHAR(3));
COMMIT;
INSERT INTO word VALUES ('a');
INSERT INTO word VALUES ('a');
INSERT INTO word VALUES ('A');
COMMIT;
SELECT COUNT(
*) FROM word WHERE w = 'a';
-- expect:
-- 2
