-- about: A user holds objects as a database does, and a check is replaced under its name.
-- basis: Teradata SQL Data Definition Language, CREATE USER; ALTER TABLE (recalled)
-- covers: Statements/CREATE USER, Statements/ALTER TABLE
-- targets: postgres greenplum6 greenplum7
CREATE USER clerk FROM dbc AS PERM = 1000000, PASSWORD = first_word;
COMMENT ON clerk IS 'Keeps the books';
CREATE MULTISET TABLE clerk.fee (amount INTEGER, CONSTRAINT modest CHECK (amount < 10));
ALTER TABLE clerk.fee MODIFY CONSTRAINT modest CHECK (amount < 100);
INSERT INTO clerk.fee VALUES (50);
SELECT amount, CommentString FROM clerk.fee, DBC.DatabasesV WHERE DatabaseName = 'clerk';
-- expect:
-- 50|Keeps the books
