-- about: DELETE DATABASE drops what a database holds, and leaves the database and the views of others.
-- basis: Teradata SQL Data Definition Language, DELETE DATABASE (recalled)
-- covers: Statements/DELETE DATABASE
-- targets: postgres greenplum6 greenplum7
CREATE DATABASE scratch AS PERM = 1000000;
CREATE DATABASE shown AS PERM = 0;
CREATE MULTISET TABLE scratch.note (n INTEGER NOT NULL PRIMARY KEY);
CREATE MULTISET TABLE scratch.reply (n INTEGER REFERENCES scratch.note (n));
CREATE VIEW scratch.notes AS SELECT n FROM scratch.note;
CREATE VIEW shown.notes AS SELECT n FROM scratch.note;
CREATE PROCEDURE scratch.clear () DELETE FROM scratch.note;
INSERT INTO scratch.note VALUES (1);
DELETE DATABASE scratch ALL;
CREATE MULTISET TABLE scratch.note (n INTEGER NOT NULL PRIMARY KEY);
INSERT INTO scratch.note VALUES (2);
SELECT n, (SELECT COUNT(*) FROM dbc.tablesv WHERE databasename = 'scratch') FROM shown.notes;
-- expect:
-- 2|1
