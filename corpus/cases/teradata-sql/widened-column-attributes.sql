-- about: A column that is widened keeps its case rule.
-- basis: Teradata SQL Data Definition Language, ALTER TABLE (recalled)
-- covers: Statements/ALTER TABLE
-- targets: postgres greenplum6 greenplum7
CREATE MULTISET TABLE tag (id INTEGER, word VARCHAR(3) CASESPECIFIC);
INS tag (1, 'abc');
ALTER TABLE tag ADD word VARCHAR(9);
INS tag (2, 'ABC');
SELECT id FROM tag WHERE word = 'ABC';
-- expect:
-- 2
