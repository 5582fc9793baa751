-- about: The median of dates is a date.
-- basis: Teradata SQL Functions, Expressions, and Predicates, MEDIAN (recalled)
-- covers: Functions/MEDIAN
-- targets: postgres greenplum6 greenplum7
CREATE MULTISET TABLE visit (guest INTEGER, seen DATE);
INS visit (1, DATE '2023-12-30');
INS visit (1, DATE '2024-01-03');
SELECT MEDIAN(seen) FROM visit GROUP BY guest;
-- expect:
-- 2024-01-01
