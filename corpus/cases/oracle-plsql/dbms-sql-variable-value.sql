-- about: VARIABLE_VALUE reads what a block has set, and EXEC_DDL_STATEMENT runs a definition.
-- basis: PL/SQL Packages and Types Reference, DBMS_SQL and DBMS_UTILITY
-- covers: Packages/DBMS_SQL, Packages/DBMS_UTILITY
-- targets: postgres greenplum6 greenplum7
BEGIN
  DBMS_UTILITY.EXEC_DDL_STATEMENT('CREATE TABLE answer (n NUMBER(5))');
END;
/
DECLARE
  c INTEGER := DBMS_SQL.OPEN_CURSOR; n NUMBER := 20; ignored INTEGER;
BEGIN
  DBMS_SQL.PARSE(c, 'BEGIN :n := :n * 2 + 2; END;', DBMS_SQL.NATIVE);
  DBMS_SQL.BIND_VARIABLE(c, 'n', n);
  ignored := DBMS_SQL.EXECUTE(c);
  DBMS_SQL.VARIABLE_VALUE(c, 'n', n);
  DBMS_SQL.CLOSE_CURSOR(c);
  INSERT INTO answer VALUES (n);
END;
/
SELECT n FROM answer;
-- expect:
-- 42
