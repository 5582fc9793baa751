-- about: Where grouping leaves no column of a name, ORDER BY means the alias.
-- basis: Teradata SQL Data Manipulation Language, ORDER BY Clause (recalled)
-- covers: Clauses/ORDER BY
-- targets: postgres greenplum6 greenplum7 trino
CREATE MULTISET TABLE sold (shop INTEGER, amount INTEGER);
INS sold (1, 8);
INS sold (2, 5);
INS sold (2, 6);
INS sold (3, 1);
SELECT shop, SUM(amount) AS amount FROM sold GROUP BY shop
HAVING amount > 0
QUALIFY RANK() OVER (ORDER BY amount) < 9
ORDER BY amount DESC, amount + MIN(amount);
-- expect:
-- 2|11
-- 1|8
-- 3|1
