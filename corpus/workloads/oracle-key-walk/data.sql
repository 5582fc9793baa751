INSERT INTO booking SELECT 'R' || i * 7 % (150 * :size + 1), i % 9 + 1 FROM generate_series(1, 450 * :size) AS i;
