-- about: A CLOB that a loop appends to has all its parts behind the loop, and those so far in a handler.
-- basis: SecureFiles and Large Objects Developer's Guide, PL/SQL Semantics for LOBs (recalled)
-- covers: Types/CLOB
-- targets: postgres greenplum6 greenplum7
CREATE FUNCTION listed(most PLS_INTEGER, part VARCHAR2) RETURN VARCHAR2 IS
    body CLOB;
BEGIN
    FOR i IN 1 .. most LOOP
        body := body || part;
        EXIT WHEN i = 3;
        FOR j IN 2 .. i LOOP body := body || j || part; END LOOP;
    END LOOP;
    RETURN NVL(body, 'null');
END;
/
CREATE FUNCTION until_failure RETURN VARCHAR2 IS
    body CLOB;
BEGIN
    FOR i IN 1 .. 5 LOOP body := body || 6 / (3 - i); END LOOP;
    RETURN 'all';
EXCEPTION WHEN ZERO_DIVIDE THEN RETURN body;
END;
/
SELECT listed(0, 'a'), listed(1, NULL), listed(9, 'a'), until_failure FROM dual;
-- expect:
-- null|null|aa2aa|36
