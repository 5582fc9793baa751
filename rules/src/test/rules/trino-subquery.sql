-- from: teradata
-- to: trino
CREATE MULTISET TABLE item (id INTEGER NOT NULL, n INTEGER, name VARCHAR(9), sold DATE) UNIQUE PRIMARY INDEX (id);
CREATE MULTISET TABLE entry (id INTEGER, n INTEGER) PRIMARY INDEX (id);

-- fires: IN with columns that can be NULL
SELECT id FROM item WHERE (id, n) NOT IN (SELECT id, n FROM entry);
-- gives:
SELECT id
FROM item
WHERE NOT EXISTS (
    SELECT 1 FROM (SELECT id, n FROM entry) AS listed
    WHERE coalesce(item.id = listed.id, true) AND coalesce(item.n = listed.n, true)
);

-- skips: IN with one column
SELECT id FROM item WHERE id IN (SELECT id FROM entry);
