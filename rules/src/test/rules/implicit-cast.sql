-- from: greenplum
-- to: trino
CREATE TABLE t (d date, n int);

-- fires: a quoted literal takes its column's type
INSERT INTO t VALUES ('2024-01-31', '5');
-- gives:
INSERT INTO t VALUES (DATE '2024-01-31', 5);

-- skips: values of the columns' types
INSERT INTO t SELECT d, n FROM t;
