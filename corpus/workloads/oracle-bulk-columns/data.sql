INSERT INTO stg_reading SELECT i, nullif(i % 997, 0) / 10.0, 'read ' || i % 31 FROM generate_series(1, 1000 * :size) AS i;
