-- about: A lookup that finds no row runs its handler and skips the rest, and its variable keeps what it held.
-- basis: PL/SQL Language Reference, SELECT INTO Statement (recalled)
-- covers: Statements/SELECT INTO, Errors/NO_DATA_FOUND
-- targets: postgres greenplum6 greenplum7
CREATE TABLE price (id NUMBER PRIMARY KEY, amount NUMBER);
INSERT INTO price VALUES (1, 10);
INSERT INTO price VALUES (3, NULL);
CREATE FUNCTION plain(wanted NUMBER) RETURN NUMBER IS
    found_amount NUMBER;
BEGIN
    SELECT amount INTO found_amount FROM price WHERE id = wanted;
    RETURN NVL(found_amount, -1);
END;
/
CREATE FUNCTION listed RETURN VARCHAR2 IS
    CURSOR ids IS SELECT LEVEL FROM dual CONNECT BY LEVEL <= 3;
    wanted NUMBER;
    kept NUMBER;
    reset NUMBER;
    shown VARCHAR2(50);
BEGIN
    OPEN ids;
    LOOP
        FETCH ids INTO wanted;
        BEGIN
            SELECT amount INTO reset FROM price WHERE id = wanted;
            reset := reset + 1;
        EXCEPTION WHEN NO_DATA_FOUND THEN reset := 0;
        END;
        EXIT WHEN ids%NOTFOUND;
        BEGIN
            SELECT amount INTO kept FROM price WHERE id = wanted;
        EXCEPTION WHEN NO_DATA_FOUND THEN NULL;
        END;
        shown := shown || '(' || kept || ',' || reset || ')';
    END LOOP;
    CLOSE ids;
    RETURN shown;
END;
/
SELECT plain(1), plain(2), plain(3), listed FROM dual;
-- expect:
-- 10|NULL|-1|(10,11)(10,0)(,)
