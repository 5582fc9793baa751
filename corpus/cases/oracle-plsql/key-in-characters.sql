-- about: The key of an associative array counts characters where its type says so.
-- basis: PL/SQL Language Reference, Associative Arrays (recalled)
-- covers: Collections/INDEX BY
-- targets: postgres greenplum6 greenplum7
CREATE FUNCTION stored(letter VARCHAR2) RETURN VARCHAR2 IS
  TYPE by_letter IS TABLE OF NUMBER INDEX BY VARCHAR2(1 CHAR);
  counts by_letter;
BEGIN
  counts(letter) := 1;
  RETURN counts.FIRST;
END;
/
SELECT stored('ж') FROM dual;
-- expect:
-- ж
