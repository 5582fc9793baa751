-- about: In ROW, a table's .* stands for each of its columns. Tables that depend on each other are dropped at once.
-- basis: rows of a run on PostgreSQL 18
-- covers: Operators/ROW
-- targets: postgres
CREATE TABLE parent (a int PRIMARY KEY, b int);
CREATE TABLE child (a int REFERENCES parent, b int);
INSERT INTO parent VALUES (1, NULL);
INSERT INTO child VALUES (1, NULL);
CREATE TABLE seen AS SELECT row(p.*)::text AS shown, (row(p.*) IS DISTINCT FROM row(c.*))::text AS differs FROM parent p, child c;
DROP TABLE parent, child;
SELECT * FROM seen;
-- expect:
-- (1,)|false
