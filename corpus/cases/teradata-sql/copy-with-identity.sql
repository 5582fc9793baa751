-- about: A copy keeps the values of an identity, and numbers on by itself.
-- basis: Teradata SQL Data Definition Language, CREATE TABLE AS (recalled)
-- covers: Statements/CREATE TABLE AS
-- targets: postgres greenplum6 greenplum7
CREATE MULTISET TABLE pass (id INTEGER GENERATED ALWAYS AS IDENTITY (START WITH 5), holder VARCHAR(9) DEFAULT 'nobody');
INSERT INTO pass (holder) VALUES ('ann');
INSERT INTO pass (holder) VALUES ('bo');
DELETE FROM pass WHERE id = 5;
CREATE TABLE pass_copy AS pass WITH DATA;
DROP TABLE pass;
INSERT INTO pass_copy (id) VALUES (99);
SELECT * FROM pass_copy ORDER BY 1;
-- expect:
-- 6|bo
-- 7|nobody
