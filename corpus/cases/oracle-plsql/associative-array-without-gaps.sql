-- about: An associative array that is filled in order behaves as any other, and one that may get a gap keeps it.
-- basis: PL/SQL Language Reference, Associative Arrays (recalled)
-- covers: Collections/Associative Arrays, Statements/FORALL
-- targets: postgres greenplum6 greenplum7
CREATE TABLE seen (step NUMBER, shown VARCHAR2(40));
CREATE TABLE pair (id NUMBER, name VARCHAR2(5));
DECLARE
    TYPE numbers IS TABLE OF NUMBER(3,1) INDEX BY PLS_INTEGER;
    TYPE names IS TABLE OF VARCHAR2(3) INDEX BY PLS_INTEGER;
    TYPE rows_of IS TABLE OF pair%ROWTYPE INDEX BY PLS_INTEGER;
    counted numbers;
    skipping numbers;
    failing numbers;
    emptied numbers;
    short names;
    whole rows_of;
    n NUMBER := 0;
    m PLS_INTEGER := 0;
    k PLS_INTEGER := 0;
    shown VARCHAR2(40);
BEGIN
    FOR i IN 1 .. 3 LOOP
        n := n + 1;
        counted(n) := i + 0.26;
        short(short.COUNT + 1) := 'n' || i;
        whole(i).id := i;
        whole(whole.LAST).name := short(i);
        IF i <> 2 THEN skipping(i) := i; END IF;
        BEGIN
            m := m + 1;
            failing(m) := 1 / (i - 1);
        EXCEPTION WHEN ZERO_DIVIDE THEN NULL;
        END;
        k := k + 1;
        emptied(k) := i;
        IF i = 2 THEN emptied.DELETE; END IF;
    END LOOP;
    shown := counted(3) || ' ' || counted.FIRST || counted.LAST || counted.NEXT(3) || counted.PRIOR(9) || whole(2).name;
    INSERT INTO seen VALUES (1, shown);
    shown := skipping.COUNT || ' ' || failing.COUNT || failing.FIRST || ' ' || emptied.COUNT || emptied.FIRST;
    INSERT INTO seen VALUES (2, shown);
    BEGIN
        n := counted(4);
    EXCEPTION WHEN NO_DATA_FOUND THEN INSERT INTO seen VALUES (3, 'no data');
    END;
    BEGIN
        k := NULL;
        n := counted(k);
    EXCEPTION WHEN VALUE_ERROR THEN INSERT INTO seen VALUES (4, 'null key');
    END;
    BEGIN
        short(1) := shown;
    EXCEPTION WHEN VALUE_ERROR THEN INSERT INTO seen VALUES (5, short(1));
    END;
END;
/
DECLARE
    TYPE numbers IS TABLE OF NUMBER INDEX BY PLS_INTEGER;
    TYPE names IS TABLE OF VARCHAR2(5);
    ids numbers;
    longer names := names('a', NULL, 'c');
BEGIN
    SELECT step BULK COLLECT INTO ids FROM seen WHERE step < 3 ORDER BY step;
    FORALL i IN ids.FIRST .. ids.LAST INSERT INTO pair VALUES (ids(i), longer(i));
    INSERT INTO seen SELECT 5 + id, NVL(name, 'none') FROM pair;
END;
/
SELECT step, shown FROM seen ORDER BY 1;
-- expect:
-- 1|3.3 133n2
-- 2|2 22 13
-- 3|no data
-- 4|null key
-- 5|n1
-- 6|a
-- 7|none
