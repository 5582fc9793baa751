-- about: CSV writes a row as a line, and CSVLD reads it back.
-- basis: Teradata SQL Functions, Expressions, and Predicates, CSV; CSVLD (recalled)
-- covers: Functions/CSV, Functions/CSVLD
-- targets: postgres greenplum6 greenplum7
CREATE MULTISET TABLE fruit (id INTEGER, label VARCHAR(12), price DECIMAL(5,2));
INS fruit (1, 'fig, dried', 2.50);
INS fruit (2, NULL, 11.00);
CREATE MULTISET TABLE written AS (
  SELECT line FROM TABLE (CSV(NEW VARIANT_TYPE(fruit.id, fruit.label, fruit.price), ',', '"') RETURNS (line VARCHAR(60))) AS t
) WITH DATA;
SELECT written.line, t.a, t.b, t.c
FROM written, TABLE (CSVLD(written.line, ',', '"') RETURNS (a VARCHAR(9), b VARCHAR(12), c VARCHAR(9))) AS t
ORDER BY 2;
-- expect:
-- 1,"fig, dried",2.50|1|fig, dried|2.50
-- 2,,11.00|2|NULL|11.00
