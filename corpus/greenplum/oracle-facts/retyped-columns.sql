-- about: A column takes a new type though a key, an index or the distribution holds it, and they hold it again afterwards.
-- targets: greenplum6 greenplum7
-- shows: retype_column('part', 'id', 'numeric(12)')
-- hides: ALTER COLUMN id TYPE
CREATE TABLE part (id NUMBER(5) CONSTRAINT part_key PRIMARY KEY, label VARCHAR2(3));
CREATE INDEX part_label ON part (UPPER(label));
CREATE TABLE usage_log (day_no NUMBER(3), amount NUMBER(3)) PARTITION BY RANGE (day_no)
(PARTITION early VALUES LESS THAN (2), PARTITION late VALUES LESS THAN (MAXVALUE));
CREATE INDEX usage_amount ON usage_log (amount);
INSERT INTO part VALUES (1, 'nut');
ALTER TABLE part MODIFY (id NUMBER(12), label VARCHAR2(9) NOT NULL);
ALTER TABLE usage_log MODIFY (amount NUMBER(9));
INSERT INTO part VALUES (123456789, 'long bolt');
INSERT INTO usage_log VALUES (1, 123456789);
BEGIN
  INSERT INTO part VALUES (1, 'twin');
EXCEPTION WHEN DUP_VAL_ON_INDEX THEN NULL;
END;
/
DROP INDEX part_label;
DROP INDEX usage_amount;
SELECT COUNT(*), MAX(id), (SELECT amount FROM usage_log) FROM part;
-- expect:
-- 2|123456789|123456789
