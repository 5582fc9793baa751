-- about: The days between two truncated dates are a whole NUMBER, which divides exactly.
-- basis: SQL Language Reference, Datetime/Interval Arithmetic (recalled)
-- covers: Functions/TRUNC
-- targets: postgres greenplum6 greenplum7 trino
CREATE TABLE stay (came DATE, went DATE);
INSERT INTO stay VALUES (DATE '2024-02-27' + 0.9, DATE '2024-03-01' + 0.1);
INSERT INTO stay VALUES (DATE '2024-03-05', DATE '2024-03-03' + 0.5);
INSERT INTO stay VALUES (DATE '2024-03-05', NULL);
SELECT SUM(TRUNC(went) - TRUNC(came)), MAX((TRUNC(went) - TRUNC(came)) / 2), MIN(TRUNC(came) - DATE '2024-01-01') || 'd' FROM stay;
-- expect:
-- 1|1.5|57d
