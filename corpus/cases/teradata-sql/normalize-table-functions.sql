-- about: TD_NORMALIZE_OVERLAP_MEET merges the periods of each group that overlap or meet.
-- basis: Teradata SQL Date and Time Functions and Expressions, TD_NORMALIZE_OVERLAP_MEET (recalled)
-- covers: Functions/TD_NORMALIZE_OVERLAP_MEET, Functions/TD_NORMALIZE_OVERLAP
-- targets: postgres greenplum6 greenplum7
CREATE MULTISET TABLE stay (guest INTEGER, nights PERIOD(DATE));
INS stay (1, PERIOD(DATE '2024-01-01', DATE '2024-01-05'));
INS stay (1, PERIOD(DATE '2024-01-05', DATE '2024-01-07'));
INS stay (1, PERIOD(DATE '2024-01-06', DATE '2024-01-09'));
WITH s (guest, nights) AS (SELECT guest, nights FROM stay)
SELECT 'meet' (VARCHAR(9)), END(d.nights) - BEGIN(d.nights)
FROM TABLE (TD_SYSFNLIB.TD_NORMALIZE_OVERLAP_MEET(NEW VARIANT_TYPE(s.guest), s.nights)
  RETURNS (guest INTEGER, nights PERIOD(DATE)) HASH BY guest LOCAL ORDER BY guest, nights) AS d
UNION ALL
SELECT 'overlap', END(d.nights) - BEGIN(d.nights)
FROM TABLE (TD_NORMALIZE_OVERLAP(NEW VARIANT_TYPE(s.guest), s.nights)
  RETURNS (guest INTEGER, nights PERIOD(DATE)) HASH BY guest LOCAL ORDER BY guest, nights) AS d
ORDER BY 1;
-- expect:
-- meet|8
-- overlap|4
-- overlap|4
