-- from: teradata
CREATE MULTISET TABLE item (id INTEGER NOT NULL, n INTEGER, name VARCHAR(9), sold DATE) UNIQUE PRIMARY INDEX (id);

-- fires: the first row of each group
SELECT id FROM item QUALIFY ROW_NUMBER() OVER (PARTITION BY n ORDER BY id) = 1;
-- gives:
SELECT DISTINCT ON (n) id FROM item ORDER BY n, id;

-- skips: a window in the select list
SELECT ROW_NUMBER() OVER (ORDER BY id) FROM item;
