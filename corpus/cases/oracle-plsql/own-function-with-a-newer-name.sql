-- about: Code that defines a function which only later releases have built in calls its own.
-- basis: SQL Language Reference 23, New Features: TO_BOOLEAN, UUID (recalled)
-- covers: Statements/CREATE FUNCTION
-- targets: postgres greenplum6 greenplum7
CREATE FUNCTION to_boolean (word VARCHAR2) RETURN VARCHAR2 IS BEGIN RETURN 'own ' || word; END;
/
CREATE FUNCTION checksum (amount NUMBER) RETURN NUMBER IS BEGIN RETURN MOD(amount, 97); END;
/
CREATE FUNCTION shown RETURN VARCHAR2 IS BEGIN RETURN to_boolean('no') || checksum(99); END;
/
SELECT to_boolean('yes'), checksum(100), shown FROM dual;
-- expect:
-- own yes|3|own no2
