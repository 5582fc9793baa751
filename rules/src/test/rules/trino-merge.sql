-- from: teradata
-- to: trino
CREATE MULTISET TABLE entry (id INTEGER, n INTEGER) PRIMARY INDEX (id);

-- fires: UPDATE ELSE INSERT
UPDATE entry SET n = n + 1 WHERE id = 1 ELSE INSERT INTO entry VALUES (1, 1);
-- gives:
MERGE INTO entry
USING (SELECT 1 AS one) AS one_row
ON id = 1
WHEN MATCHED THEN
    UPDATE SET n = n + 1
WHEN NOT MATCHED THEN
    INSERT VALUES (1, 1);

-- skips: a plain UPDATE
UPDATE entry SET n = 0;

-- fires: a DELETE and its refill
-- given:
REPLACE MACRO refill AS (DELETE FROM entry WHERE id = 1; INSERT INTO entry VALUES (1, 0););
-- when:
EXEC refill;
-- gives:
-- refill
MERGE INTO entry
USING (
    SELECT 0 AS deletes, * FROM (VALUES (1, 0)) AS given (new_id, new_n)
    UNION ALL
    SELECT 1, NULL, NULL
) AS fresh
ON fresh.deletes = cardinality(ARRAY[entry.id]) AND id = 1
WHEN MATCHED THEN
    DELETE
WHEN NOT MATCHED AND fresh.deletes = 0 THEN
    INSERT VALUES (fresh.new_id, fresh.new_n);

-- skips: a refill that reads the table through a view
-- given:
REPLACE VIEW entries AS SELECT id, n FROM entry;
REPLACE MACRO refill AS (DELETE FROM entry WHERE id = 1; INSERT INTO entry SELECT 1, n FROM entries;);
-- when:
EXEC refill;
