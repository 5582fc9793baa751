-- about: DBC.ColumnsV gives the codes and lengths of the types that the source declared, also after a rename.
-- basis: Teradata Data Dictionary, ColumnsV (recalled)
-- covers: Statements/DBC.ColumnsV
-- targets: postgres greenplum6 greenplum7
CREATE MULTISET TABLE draft_gauge (
  id INTEGER GENERATED ALWAYS AS IDENTITY, level_no BYTEINT, ratio NUMBER(6,2), seal BYTE(4), photo BLOB(2K), code CHAR(3) CASESPECIFIC, taken TIMESTAMP(0));
RENAME TABLE draft_gauge TO gauge;
ALTER TABLE gauge ADD token VARBYTE(9);
SELECT ColumnName, ColumnType, ColumnLength, UpperCaseFlag, IdColType FROM DBC.ColumnsV WHERE TableName = 'gauge' ORDER BY ColumnId;
-- expect:
-- id|I|4|N|GA
-- level_no|I1|1|N|NULL
-- ratio|N|18|N|NULL
-- seal|BF|4|N|NULL
-- photo|BO|2048|N|NULL
-- code|CF|3|C|NULL
-- taken|TS|19|N|NULL
-- token|BV|9|N|NULL
