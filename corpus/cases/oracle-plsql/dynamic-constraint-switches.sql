-- about: A loop over the dictionary disables foreign keys, and a later one finds them there and enables them again.
-- basis: SQL Language Reference, ALTER TABLE, enable_disable_clause (recalled); Database Reference, ALL_CONSTRAINTS
-- covers: Statements/EXECUTE IMMEDIATE, Clauses/DISABLE CONSTRAINT
-- targets: postgres
CREATE TABLE farm (id NUMBER PRIMARY KEY);
CREATE TABLE cow (farm_id NUMBER CONSTRAINT cow_farm REFERENCES farm ON DELETE CASCADE);
CREATE TABLE seen (n NUMBER, text VARCHAR2(40));
CREATE PROCEDURE switch_keys(action VARCHAR2, present VARCHAR2) IS
BEGIN
  FOR c IN (SELECT table_name, constraint_name FROM user_constraints WHERE constraint_type = 'R' AND status = present) LOOP
    IF action = 'off' THEN
      EXECUTE IMMEDIATE 'ALTER TABLE ' || c.table_name || ' DISABLE CONSTRAINT ' || c.constraint_name;
    ELSE
      EXECUTE IMMEDIATE 'ALTER TABLE "' || c.table_name || '" ENABLE CONSTRAINT "' || c.constraint_name || '"';
    END IF;
  END LOOP;
END;
/
EXEC switch_keys('off', 'ENABLED')
INSERT INTO cow VALUES (7);
INSERT INTO farm VALUES (7);
INSERT INTO seen SELECT 1, status FROM user_constraints WHERE constraint_name = 'COW_FARM';
COMMIT;
EXEC switch_keys('on', 'DISABLED')
DELETE FROM farm;
INSERT INTO seen SELECT 2, COUNT(*) FROM cow;
SELECT n, text FROM seen ORDER BY n;
-- expect:
-- 1|DISABLED
-- 2|0
