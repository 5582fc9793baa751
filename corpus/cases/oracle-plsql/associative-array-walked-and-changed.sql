-- about: A walk in either direction may change or delete the element that it is at, and sees the keys that it adds ahead.
-- basis: PL/SQL Language Reference, PRIOR and NEXT Collection Methods (recalled)
-- covers: Collections/PRIOR, Collections/NEXT, Collections/DELETE
-- targets: postgres greenplum6 greenplum7
CREATE FUNCTION walked(most PLS_INTEGER) RETURN VARCHAR2 IS
    TYPE numbers IS TABLE OF NUMBER INDEX BY PLS_INTEGER;
    TYPE by_name IS TABLE OF NUMBER INDEX BY VARCHAR2(5);
    TYPE list IS TABLE OF NUMBER;
    v numbers;
    tally by_name;
    grown list := list();
    k PLS_INTEGER;
    shown VARCHAR2(200);
BEGIN
    FOR i IN 1 .. most LOOP
        v(i * 5) := i;
        tally('k' || MOD(i, 3)) := i;
        IF i = 2 THEN tally.DELETE; END IF;
        tally.DELETE('k' || MOD(i + 2, 3));
        tally.DELETE(NULL);
        shown := shown || tally.COUNT;
        grown.EXTEND(3);
    END LOOP;
    k := v.LAST;
    WHILE k IS NOT NULL LOOP
        v(k) := v(k) * 2;
        IF k = 10 THEN v.DELETE(k); END IF;
        k := v.PRIOR(k);
    END LOOP;
    k := v.FIRST;
    WHILE k IS NOT NULL LOOP
        shown := shown || ' ' || k || '=' || v(k);
        IF k = 5 THEN v(k + 2) := 0; END IF;
        k := v.NEXT(k);
    END LOOP;
    RETURN shown || ' ' || grown.FIRST || '-' || grown.LAST;
END;
/
SELECT walked(4) FROM dual;
-- expect:
-- 1011 5=2 7=0 15=6 20=8 1-12
