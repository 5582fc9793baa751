-- from: teradata
CREATE MULTISET TABLE t (id INTEGER, flag CHAR(1), old_name VARCHAR(9), new_name VARCHAR(9));

-- fires: a flag
SELECT id FROM t WHERE flag = 'y';
-- gives:
SELECT id FROM t WHERE flag IN ('Y', 'y');

-- fires: two columns that must differ
SELECT id FROM t WHERE old_name <> new_name;
-- gives:
SELECT id FROM t WHERE old_name <> new_name AND upper(rtrim(old_name)) <> upper(rtrim(new_name));

-- skips: a letter that has a third form
SELECT id FROM t WHERE flag = 'S';
