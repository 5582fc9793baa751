-- about: A date before 1583 has its Julian weekday and day number, also where its text comes from a variable or a column.
-- basis: SQL Language Reference, Datetime and Interval Data Types (recalled)
-- covers: Functions/TO_DATE
-- targets: postgres greenplum7
CREATE TABLE charter (signed_on VARCHAR2(10));
INSERT INTO charter VALUES ('04.10.1582');
CREATE FUNCTION weekday RETURN VARCHAR2 IS
  written VARCHAR2(10) := '1582-10-04';
  day DATE;
BEGIN
  day := TO_DATE(written, 'YYYY-MM-DD');
  RETURN TO_CHAR(day, 'DY J');
END;
/
SELECT weekday, TO_CHAR(TO_DATE(signed_on, 'DD.MM.YYYY'), 'DY') FROM charter;
-- expect:
-- THU 2299160|THU
