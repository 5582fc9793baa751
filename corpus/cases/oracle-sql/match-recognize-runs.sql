-- about: MATCH_RECOGNIZE finds runs, with one row or all rows for each, running and final measures, and subsets.
-- basis: Data Warehousing Guide, SQL for Pattern Matching (recalled)
-- covers: Clauses/MATCH_RECOGNIZE
-- targets: trino
CREATE TABLE gauge (river VARCHAR2(5), day NUMBER(2), depth NUMBER(4,1));
INSERT INTO gauge SELECT 'a', 1, 1 FROM dual UNION ALL SELECT 'a', 2, 2 FROM dual UNION ALL SELECT 'a', 3, 4.5 FROM dual
  UNION ALL SELECT 'a', 4, 3 FROM dual UNION ALL SELECT 'a', 5, 3 FROM dual UNION ALL SELECT 'b', 1, 9 FROM dual;
SELECT m.river, m.first_day, m.mean, m.no || '/' || m.days || '/' || m.before FROM gauge MATCH_RECOGNIZE (
  PARTITION BY river ORDER BY day
  MEASURES low.day AS first_day, AVG(rise.depth) AS mean, MATCH_NUMBER() AS no, COUNT(*) days, LAST(moved.depth, 1) AS before
  ONE ROW PER MATCH AFTER MATCH SKIP TO LAST fall
  PATTERN (low rise{2,} (fall | flat)+?)
  SUBSET moved = (rise, fall)
  DEFINE rise AS rise.depth > PREV(rise.depth), fall AS depth < PREV(depth), flat AS NVL(depth, 0) = PREV(depth)) m
UNION ALL
SELECT kind, day, total, TO_CHAR(last_day) FROM (SELECT * FROM gauge WHERE river = 'a') MATCH_RECOGNIZE (
  ORDER BY day
  MEASURES CLASSIFIER() AS kind, RUNNING SUM(depth) AS total, FINAL LAST(day) AS last_day
  ALL ROWS PER MATCH
  PATTERN (top down)
  DEFINE down AS depth < PREV(depth))
ORDER BY 2;
-- expect:
-- a|1|3.25|1/4/4.5
-- TOP|3|4.5|4
-- DOWN|4|7.5|4
