-- about: A grantee that is named at run time can be PUBLIC, in any case of letters.
-- basis: SQL Language Reference, GRANT, grantee_clause
-- covers: Statements/GRANT
-- targets: postgres
CREATE TABLE notice (id NUMBER);
CREATE PROCEDURE share_with(reader VARCHAR2) IS BEGIN EXECUTE IMMEDIATE 'GRANT SELECT ON notice TO ' || reader; END;
/
CALL share_with('PUBLIC');
CALL share_with('public');
SELECT COUNT(*) FROM notice;
-- expect:
-- 0
