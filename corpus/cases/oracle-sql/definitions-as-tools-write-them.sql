-- about: Constraints need no comma between them, an index may have NULL for a key, a materialized view may have a key, and a type may be granted.
-- basis: SQL Language Reference, constraint (recalled)
-- covers: Statements/CREATE INDEX, Statements/CREATE MATERIALIZED VIEW
-- targets: postgres
-- differs: greenplum6 foreign-key
-- differs: greenplum7 foreign-key
CREATE TABLE node (id NUMBER, up NUMBER,
  CONSTRAINT node_id PRIMARY KEY (id)
  CONSTRAINT node_up FOREIGN KEY (up) REFERENCES node (id));
CREATE INDEX node_ups ON node (up, NULL);
CREATE MATERIALIZED VIEW roots AS SELECT id FROM node WHERE up IS NULL;
ALTER TABLE roots ADD CONSTRAINT roots_id PRIMARY KEY (id);
CREATE TYPE pair AS OBJECT (a NUMBER, b NUMBER);
/
GRANT EXECUTE ON pair TO PUBLIC;
INSERT INTO node VALUES (1, NULL);
BEGIN
  INSERT INTO node VALUES (2, 9);
EXCEPTION WHEN OTHERS THEN NULL;
END;
/
SELECT id FROM node;
-- expect:
-- 1
