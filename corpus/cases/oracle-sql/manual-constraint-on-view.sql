-- about: ALTER TABLE cannot give a view a constraint.
-- basis: SQL Language Reference, ALTER TABLE (recalled)
-- covers: Statements/ALTER TABLE
-- targets: postgres
CREATE VIEW one AS SELECT 1 AS n FROM dual;
ALTER TABLE one ADD CONSTRAINT one_n PRIMARY KEY (n);
-- expect: manual unsupported
