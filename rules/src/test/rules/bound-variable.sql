-- from: oracle
CREATE TABLE entry (id NUMBER(9), n NUMBER);

-- fires: a package variable in SQL
-- given:
CREATE PACKAGE closing IS
  branch NUMBER;
END;
/
-- when:
BEGIN
  DELETE FROM entry WHERE n = closing.branch;
END;
/
-- gives:
BEGIN;
DO $$
DECLARE bound_branch numeric := closing.branch();
BEGIN
    DELETE FROM entry WHERE n = bound_branch;
END $$;
COMMIT;

-- skips: a local variable
DECLARE
  v NUMBER;
BEGIN
  DELETE FROM entry WHERE n = v;
END;
/
