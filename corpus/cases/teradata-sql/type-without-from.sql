-- about: TYPE of a column reads no rows of its table.
-- basis: Teradata SQL Functions, Expressions, and Predicates, TYPE (recalled)
-- covers: Functions/TYPE
-- targets: postgres greenplum6 greenplum7 trino
CREATE MULTISET TABLE shelf (label VARCHAR(7));
SELECT TYPE(shelf.label);
-- expect:
-- VARCHAR(7)
