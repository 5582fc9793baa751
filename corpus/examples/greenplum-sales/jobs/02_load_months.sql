SELECT etl.load_month(1, '2024-01-31');
SELECT etl.load_month(2, '2024-02-10');

-- A correction comes late.
INSERT INTO ods.receipt_line VALUES (3, 3, '2024-01-20 12:00', 2, 40, false, '2024-03-01 08:00');
SELECT etl.load_month(3, '2024-01-01');
