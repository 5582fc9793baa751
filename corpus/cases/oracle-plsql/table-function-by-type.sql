-- about: A table function that a type implements is started, fetched until it gives nothing, and closed.
-- basis: Data Cartridge Developer's Guide, Using Pipelined and Parallel Table Functions (recalled)
-- covers: Clauses/PIPELINED USING
-- targets: postgres greenplum7
CREATE TYPE numbers AS TABLE OF NUMBER;
/
CREATE TYPE countdown_state AS OBJECT (
  remaining NUMBER,
  STATIC FUNCTION ODCITableStart(sctx OUT countdown_state, first NUMBER) RETURN NUMBER,
  MEMBER FUNCTION ODCITableFetch(self IN OUT countdown_state, nrows NUMBER, outset OUT numbers) RETURN NUMBER,
  MEMBER FUNCTION ODCITableClose(self countdown_state) RETURN NUMBER);
/
CREATE TYPE BODY countdown_state AS
  STATIC FUNCTION ODCITableStart(sctx OUT countdown_state, first NUMBER) RETURN NUMBER IS
  BEGIN sctx := countdown_state(first); RETURN ODCIConst.Success; END;
  MEMBER FUNCTION ODCITableFetch(self IN OUT countdown_state, nrows NUMBER, outset OUT numbers) RETURN NUMBER IS
  BEGIN
    IF remaining > 0 THEN outset := numbers(remaining); remaining := remaining - 1; END IF;
    RETURN ODCIConst.Success;
  END;
  MEMBER FUNCTION ODCITableClose(self countdown_state) RETURN NUMBER IS BEGIN RETURN ODCIConst.Success; END;
END;
/
CREATE FUNCTION countdown(first NUMBER) RETURN numbers PIPELINED USING countdown_state;
/
SELECT COUNT(*), SUM(column_value) FROM TABLE(countdown(4));
-- expect:
-- 4|10
