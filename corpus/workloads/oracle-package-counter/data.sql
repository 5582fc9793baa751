INSERT INTO receipt SELECT i, i % 9973 / 10.0 FROM generate_series(1, 2000 * :size) AS i;
