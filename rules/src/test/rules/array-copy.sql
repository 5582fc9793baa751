-- from: oracle
-- to: greenplum6

-- fires: a long loop sets elements
DECLARE
  TYPE numbers IS TABLE OF NUMBER;
  v numbers := numbers();
BEGIN
  v.EXTEND(20000);
  FOR i IN 1 .. 20000 LOOP v(i) := i;
  END LOOP;
END;
/
-- gives:
DO $$
DECLARE v numeric[] := '{}';
BEGIN
    v := sqlferry2.extended(v, 20000);
    -- sqlferry: review array-copy: Greenplum 6 copies a collection to set one element, so this loop is slow for over 10,000 elements
    FOR i IN 1 .. 20000 LOOP
        v[sqlferry2.subscript(v, i)] := i;
    END LOOP;
END $$;

-- skips: one element is set
DECLARE
  TYPE numbers IS TABLE OF NUMBER;
  v numbers := numbers();
BEGIN
  v.EXTEND;
  v(1) := 1;
END;
/
