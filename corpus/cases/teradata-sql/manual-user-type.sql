-- about: A structured type is not translated.
-- basis: Teradata SQL Data Definition Language and Data Manipulation Language (recalled)
-- covers: Types/STRUCTURED TYPE
-- targets: postgres greenplum6 greenplum7
CREATE TYPE money_sum AS (cents INTEGER, currency CHAR(3)) NOT FINAL;
-- expect: manual unsupported
-- CREATE TYPE
