-- about: The first row of each key is found whatever the select list calls its values, and flags match in either case.
-- basis: SQL Data Manipulation Language, QUALIFY Clause (recalled)
-- covers: Clauses/QUALIFY
-- targets: postgres greenplum6 greenplum7 trino
CREATE MULTISET TABLE visit (who VARCHAR(5), seq INTEGER, back INTEGER, flag CHAR(1), was VARCHAR(5));
INSERT INTO visit VALUES ('a', 1, 9, 'y', 'A ');
INSERT INTO visit VALUES ('A ', 2, 8, 'Y', 'b');
INSERT INTO visit VALUES (NULL, 3, 7, 'n', 'c');
INSERT INTO visit VALUES (NULL, NULL, 6, NULL, NULL);
CREATE MULTISET TABLE answer (step INTEGER, n INTEGER);
INSERT INTO answer SELECT 1, v.back AS seq FROM visit AS v
QUALIFY ROW_NUMBER() OVER (PARTITION BY who ORDER BY v.seq DESC) = 1;
INSERT INTO answer SELECT 2, back FROM visit WHERE flag IN ('Y', 'N')
QUALIFY ROW_NUMBER() OVER (PARTITION BY flag ORDER BY seq) = 1;
INSERT INTO answer SELECT 3, back FROM visit WHERE who <> was;
INSERT INTO answer SELECT 4, back FROM visit WHERE NOT (who <> was);
INSERT INTO answer SELECT 5, back FROM visit WHERE flag <> 'y';
INSERT INTO answer SELECT 6, COUNT(*) FROM visit GROUP BY flag HAVING flag = 'Y';
SELECT step, n FROM answer ORDER BY 1, 2;
-- expect:
-- 1|7
-- 1|8
-- 2|7
-- 2|9
-- 3|8
-- 4|9
-- 5|7
-- 6|2
