-- about: What a loop does to a package's variables outlasts its errors, and is seen by the triggers and routines that it runs.
-- basis: PL/SQL Language Reference, Package State (recalled)
-- covers: Packages/Package State
-- targets: postgres
CREATE TABLE seen (step NUMBER, n NUMBER);
CREATE TABLE taken (id NUMBER PRIMARY KEY);
CREATE TABLE watched (id NUMBER);
CREATE PACKAGE tally IS
    TYPE numbers IS TABLE OF NUMBER;
    TYPE pair IS RECORD (low NUMBER, high NUMBER);
    total NUMBER(3) := 0;
    last_no PLS_INTEGER := 0;
    kept numbers := numbers();
    ends pair;
    FUNCTION doubled RETURN NUMBER;
    PROCEDURE add_up(most PLS_INTEGER);
    PROCEDURE number_rows(most PLS_INTEGER);
    PROCEDURE show_each;
END;
/
CREATE PACKAGE BODY tally IS
    FUNCTION doubled RETURN NUMBER IS BEGIN RETURN total * 2; END;
    PROCEDURE add(amount NUMBER) IS
        half NUMBER := amount / 2;
    BEGIN
        IF half > 0 THEN total := total + half * 2; END IF;
    END;
    FUNCTION next_no RETURN PLS_INTEGER IS BEGIN last_no := last_no + 1; RETURN last_no; END;
    PROCEDURE add_up(most PLS_INTEGER) IS
        half NUMBER := 7;
    BEGIN
        FOR amount IN 1 .. most LOOP add(amount); END LOOP;
        INSERT INTO seen VALUES (0, half);
    END;
    PROCEDURE number_rows(most PLS_INTEGER) IS
        id PLS_INTEGER;
    BEGIN
        FOR i IN 1 .. most LOOP
            id := next_no;
            INSERT INTO taken VALUES (MOD(id, 4));
        END LOOP;
    END;
    PROCEDURE show_each IS
        shown NUMBER;
    BEGIN
        FOR i IN 1 .. 2 LOOP
            total := total + 1;
            shown := doubled;
            INSERT INTO seen VALUES (5, shown);
        END LOOP;
    END;
END;
/
CREATE TRIGGER watch BEFORE INSERT ON watched FOR EACH ROW BEGIN :NEW.id := tally.last_no; END;
/
DECLARE
    stop EXCEPTION;
    n NUMBER;
BEGIN
    tally.add_up(3);
    INSERT INTO seen VALUES (1, tally.total);
    BEGIN
        tally.add_up(100);
    EXCEPTION WHEN VALUE_ERROR THEN
        INSERT INTO seen VALUES (2, tally.total);
    END;
    BEGIN
        tally.number_rows(9);
    EXCEPTION WHEN DUP_VAL_ON_INDEX THEN
        INSERT INTO seen SELECT 3, tally.last_no * 10 + COUNT(*) FROM taken;
    END;
    BEGIN
        LOOP
            tally.kept.EXTEND;
            tally.kept(tally.kept.COUNT) := tally.kept.COUNT * 2;
            tally.ends.high := NVL(tally.ends.high, 0) + 1;
            IF tally.kept.COUNT = 3 THEN RAISE stop; END IF;
        END LOOP;
    EXCEPTION WHEN stop THEN
        n := tally.kept(3) * 10 + tally.ends.high;
        INSERT INTO seen VALUES (4, n);
    END;
    tally.total := 0;
    tally.show_each;
    FOR i IN 1 .. 2 LOOP
        tally.last_no := tally.last_no + 1;
        INSERT INTO watched VALUES (0);
    END LOOP;
    INSERT INTO seen SELECT 6, id FROM watched;
END;
/
SELECT step, n FROM seen ORDER BY 1, 2;
-- expect:
-- 0|7
-- 1|6
-- 2|996
-- 3|54
-- 4|63
-- 5|2
-- 5|4
-- 6|6
-- 6|7
