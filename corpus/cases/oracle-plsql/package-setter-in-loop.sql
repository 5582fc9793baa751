-- about: A small routine that a loop calls keeps its own names, and converts its result, whatever its caller has declared.
-- basis: PL/SQL Language Reference, Subprogram Parameters (recalled)
-- covers: Packages/Package State
-- targets: postgres
CREATE TABLE tally (n NUMBER, amount NUMBER(3,1));
INSERT INTO tally VALUES (0, 0);
CREATE PACKAGE meter IS
    FUNCTION run RETURN VARCHAR2;
END;
/
CREATE PACKAGE BODY meter IS
    total NUMBER := 0;
    steps NUMBER := 0;
    PROCEDURE count_row IS
    BEGIN
        steps := steps + 1;
        UPDATE tally SET n = n + 1;
    END;
    PROCEDURE add(part tally.amount%TYPE) IS BEGIN total := total + part; END;
    FUNCTION whole RETURN PLS_INTEGER IS BEGIN total := total + 1; RETURN total; END;
    FUNCTION run RETURN VARCHAR2 IS
        n NUMBER;
        rounded NUMBER;
    BEGIN
        FOR i IN 1 .. 2 LOOP count_row; END LOOP;
        FOR i IN 1 .. 2 LOOP add(100.13); END LOOP;
        FOR i IN 1 .. 2 LOOP rounded := whole; END LOOP;
        SELECT t.n INTO n FROM tally t;
        RETURN steps || ' ' || n || ' ' || total || ' ' || rounded;
    END;
END;
/
CREATE TABLE shown (line VARCHAR2(40));
DECLARE
    answer VARCHAR2(40) := meter.run;
BEGIN
    INSERT INTO shown VALUES (answer);
END;
/
SELECT line FROM shown;
-- expect:
-- 2 2 202.26 202
