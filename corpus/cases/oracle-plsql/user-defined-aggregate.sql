-- about: An aggregate that a type implements skips NULLs, and works with groups, DISTINCT, windows and no rows.
-- basis: Data Cartridge Developer's Guide, Using User-Defined Aggregate Functions (recalled)
-- covers: Clauses/AGGREGATE USING
-- targets: postgres
CREATE TYPE product_state AS OBJECT (
  total NUMBER,
  STATIC FUNCTION ODCIAggregateInitialize(sctx IN OUT product_state) RETURN NUMBER,
  MEMBER FUNCTION ODCIAggregateIterate(self IN OUT product_state, value IN NUMBER) RETURN NUMBER,
  MEMBER FUNCTION ODCIAggregateTerminate(self IN product_state, result OUT NUMBER, flags IN NUMBER) RETURN NUMBER,
  MEMBER FUNCTION ODCIAggregateMerge(self IN OUT product_state, other IN product_state) RETURN NUMBER);
/
CREATE TYPE BODY product_state AS
  STATIC FUNCTION ODCIAggregateInitialize(sctx IN OUT product_state) RETURN NUMBER IS
  BEGIN sctx := product_state(1); RETURN ODCIConst.Success; END;
  MEMBER FUNCTION ODCIAggregateIterate(self IN OUT product_state, value IN NUMBER) RETURN NUMBER IS
  BEGIN total := total * value; RETURN ODCIConst.Success; END;
  MEMBER FUNCTION ODCIAggregateTerminate(self IN product_state, result OUT NUMBER, flags IN NUMBER) RETURN NUMBER IS
  BEGIN result := total; RETURN ODCIConst.Success; END;
  MEMBER FUNCTION ODCIAggregateMerge(self IN OUT product_state, other IN product_state) RETURN NUMBER IS
  BEGIN total := total * other.total; RETURN ODCIConst.Success; END;
END;
/
CREATE FUNCTION product_of(status NUMBER) RETURN NUMBER PARALLEL_ENABLE AGGREGATE USING product_state;
/
CREATE TABLE factor (id NUMBER(2), kind VARCHAR2(1), amount NUMBER(3));
INSERT INTO factor VALUES (1, 'a', 2);
INSERT INTO factor VALUES (2, 'a', 2);
INSERT INTO factor VALUES (3, 'a', NULL);
INSERT INTO factor VALUES (4, 'b', 5);
SELECT kind, product_of(amount), product_of(DISTINCT amount) FROM factor GROUP BY kind
UNION ALL SELECT 'w', id, product_of(amount) OVER (ORDER BY id) FROM factor WHERE id > 1
UNION ALL SELECT 'x', COUNT(*), product_of(amount) FROM factor WHERE id > 9
ORDER BY 1, 2;
-- expect:
-- a|4|2
-- b|5|5
-- w|2|2
-- w|3|2
-- w|4|10
-- x|0|1
