-- about: RETURN ends a pipelined function, whose rows are those that it has piped.
-- basis: PL/SQL Language Reference, PIPELINED Clause (recalled)
-- covers: Statements/PIPE ROW
-- targets: postgres
CREATE TYPE numbers AS TABLE OF NUMBER;
/
CREATE FUNCTION upto (n NUMBER) RETURN numbers PIPELINED IS
BEGIN
  FOR i IN 1 .. 9 LOOP
    IF i > n THEN RETURN NULL; END IF;
    PIPE ROW (i);
  END LOOP;
END;
/
SELECT SUM(column_value) FROM TABLE(upto(3));
-- expect:
-- 6
