-- about: An array is made, changed by element, collected and taken apart.
-- basis: Teradata SQL Data Types and Literals, ARRAY/VARRAY Data Type (recalled)
-- covers: Types/ARRAY, Types/VARRAY, Functions/CARDINALITY, Functions/ARRAY_AGG, Functions/UNNEST
-- targets: postgres greenplum6 greenplum7
CREATE TYPE marks AS INTEGER ARRAY[4];
CREATE TYPE words AS VARRAY(3) OF VARCHAR(3);
CREATE MULTISET TABLE sheet (id INTEGER, got marks, said words);
CREATE PROCEDURE fill ()
BEGIN
  DECLARE m marks;
  DECLARE i INTEGER DEFAULT 3;
  DECLARE CONTINUE HANDLER FOR SQLEXCEPTION SET m[1] = -1;
  SET m = NEW marks();
  SET m[i] = 7.9;
  SET i = m[i + 1];
  INSERT INTO sheet VALUES (1, :m, words('a', 'bcde'));
END;
CALL fill();
CREATE MULTISET TABLE score (id INTEGER, n INTEGER);
INS score (2, 4);
INS score (2, 9);
INSERT INTO sheet (id, got) SELECT id, ARRAY_AGG(n ORDER BY n DESC, NEW marks()) FROM score GROUP BY id;
SELECT t.id, t.place, t.mark, CARDINALITY(sheet.got), CASE WHEN sheet.said[2] = 'BCD' THEN 'y' END
FROM sheet, TABLE (UNNEST(sheet.id, sheet.got) WITH ORDINALITY) AS t (id, mark, place)
ORDER BY 1, 2;
-- expect:
-- 1|1|-1|3|y
-- 1|2|NULL|3|y
-- 1|3|7|3|y
-- 2|1|9|2|NULL
-- 2|2|4|2|NULL
