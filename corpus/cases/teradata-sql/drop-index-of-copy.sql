-- about: An index is dropped by its name or its columns, from a copy and from a table that was renamed.
-- basis: Teradata SQL Data Definition Language, DROP INDEX (recalled)
-- covers: Statements/DROP INDEX
-- targets: postgres
CREATE MULTISET TABLE peg (id INTEGER NOT NULL, code VARCHAR(4) NOT NULL, slot INTEGER NOT NULL)
PRIMARY INDEX (id) UNIQUE INDEX by_slot (slot) UNIQUE INDEX (code);
CREATE INDEX (slot, code) ON peg;
INSERT INTO peg VALUES (1, 'a', 1);
CREATE TABLE peg_copy AS peg WITH DATA;
DROP INDEX by_slot ON peg_copy;
RENAME TABLE peg_copy TO loose_peg;
DROP INDEX (code) ON loose_peg;
DROP INDEX (slot, code) ON loose_peg;
CREATE TABLE last_peg AS loose_peg WITH DATA;
INSERT INTO last_peg VALUES (2, 'A', 1);
SELECT COUNT(*) FROM last_peg;
-- expect:
-- 2
