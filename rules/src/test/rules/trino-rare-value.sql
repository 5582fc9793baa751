-- from: oracle
-- to: trino
CREATE TABLE t (a VARCHAR2(5), d DATE, n NUMBER(3));

-- fires: text and dates of a table
SELECT LPAD(a, 9), d - 1, d + 0.5 FROM t;
-- gives:
-- note: an East Asian character takes one column here, and two in the source
-- note: a date past 9999 is no error here, and days before 15 October 1582 count in the Gregorian calendar
-- note: a date past 9999 is no error here, and days before 15 October 1582 count in the Gregorian calendar
SELECT nullif(lpad(a, 9, ' '), ''), d - INTERVAL '1' DAY,
       CAST(date_add('second', CAST(0.5 * 86400 AS bigint), d) AS timestamp(0))
FROM t;

-- skips: digits and the clock
SELECT LPAD(n, 9), SYSDATE + 1 FROM t;
