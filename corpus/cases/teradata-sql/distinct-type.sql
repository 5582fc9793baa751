-- about: A distinct type holds the values of its base type, in tables, parameters and casts.
-- basis: Teradata SQL Data Types and Literals, User-Defined Types (recalled)
-- covers: Types/DISTINCT TYPE, Statements/CREATE TYPE, Statements/DROP TYPE
-- targets: postgres greenplum6 greenplum7
CREATE TYPE sysudtlib.cash AS DECIMAL(8,2) FINAL;
CREATE TYPE tag AS VARCHAR(4) FINAL;
CREATE MULTISET TABLE purse (owner_tag tag, held sysudtlib.cash NOT NULL);
CREATE PROCEDURE put (IN amount cash)
BEGIN
  DECLARE half cash;
  SET half = CAST(CAST(amount AS DECIMAL(8,2)) / 2 AS cash);
  INSERT INTO purse VALUES ('Annabel', :half);
END;
CALL put(5.25);
SELECT CAST(owner_tag AS VARCHAR(4)), CAST(held AS DECIMAL(8,2)) FROM purse;
-- expect:
-- Anna|2.62
