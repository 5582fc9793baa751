SELECT * FROM mart.v_best_region ORDER BY 1;
-- expect:
-- 2024-01-01|south|76.00
-- 2024-02-01|north|10.00
