SELECT * FROM mart.region_month ORDER BY 1, 2;
-- expect:
-- 2024-01-01|north|36.77|0|1,2|32.6
-- 2024-01-01|south|76.00|1|3|67.4
-- 2024-02-01|north|10.00|0|1|90.9
-- 2024-02-01|unknown|1.00|0|9|9.1
