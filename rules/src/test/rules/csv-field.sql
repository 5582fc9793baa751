-- from: teradata
CREATE MULTISET TABLE entry (id INTEGER, word VARCHAR(9)) PRIMARY INDEX (id);

-- fires: a line of a number and a text
SELECT * FROM TABLE (CSV(NEW VARIANT_TYPE(entry.id, entry.word), ',', '"') RETURNS (line VARCHAR(40))) AS t;
-- gives:
SELECT *
FROM (
    SELECT (coalesce(entry.id::text, '') || ',' || coalesce('"' || entry.word || '"', ''))::varchar(40) AS line
    FROM entry
) AS t;

-- skips: a concatenation
SELECT word || ',' FROM entry;
