-- about: Users, profiles and space belong to the administration of the target.
-- basis: Teradata SQL Data Definition Language and Data Manipulation Language (recalled)
-- covers: Statements/MODIFY USER, Statements/CREATE PROFILE, Statements/MODIFY DATABASE
-- targets: postgres greenplum6 greenplum7
MODIFY USER clerk AS PERM = 0;
CREATE PROFILE batch;
MODIFY DATABASE sales AS PERM = 0;
-- expect: manual unsupported
-- MODIFY USER
-- CREATE PROFILE
-- MODIFY DATABASE
