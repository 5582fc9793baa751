-- about: ON ERROR may stand between the path of JSON_TABLE and its columns.
-- basis: SQL Language Reference, JSON_TABLE (recalled)
-- covers: Functions/JSON_TABLE
-- targets: postgres greenplum7
SELECT t.a, t.b FROM JSON_TABLE('[{"a":1,"b":2}]', '$[*]' ERROR ON ERROR COLUMNS (a NUMBER, b NUMBER PATH '$.b')) t;
-- expect:
-- 1|2
