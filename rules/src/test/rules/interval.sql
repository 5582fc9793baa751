-- from: teradata
CREATE MULTISET TABLE item (id INTEGER NOT NULL, n INTEGER, name VARCHAR(9), sold DATE) UNIQUE PRIMARY INDEX (id);

-- fires: a difference in months
SELECT (sold - DATE '2024-01-01') MONTH(4) FROM item;
-- gives:
SELECT ((extract(year FROM sold)::integer - extract(year FROM DATE '2024-01-01')::integer) * 12
    + extract(month FROM sold)::integer
    - extract(month FROM DATE '2024-01-01')::integer)::numeric(4)
    * INTERVAL '1' MONTH
FROM item;

-- skips: a comparison of dates
SELECT id FROM item WHERE sold > DATE '2024-01-01';
