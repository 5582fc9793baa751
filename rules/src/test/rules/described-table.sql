-- from: teradata

-- fires: the input reads type codes
CREATE MULTISET TABLE t (n BYTEINT);
SELECT ColumnType FROM DBC.ColumnsV;
-- gives:
CREATE TABLE t (n smallint, CONSTRAINT dbc_type_i1_1_n CHECK (true OR n IS NULL));
SELECT columntype FROM sqlferry2.dictionary_dbc_columns AS columnsv;

-- skips: the input reads only names
CREATE MULTISET TABLE t (n BYTEINT);
SELECT ColumnName FROM DBC.ColumnsV;
