-- about: DBC.IndicesV lists the primary index and the others, and DBC.TablesV tells the kinds of table.
-- basis: Teradata Data Dictionary, IndicesV; TablesV (recalled)
-- covers: Statements/DBC.IndicesV, Statements/DBC.TablesV
-- targets: postgres greenplum6 greenplum7
CREATE SET TABLE ix_bin (aisle INTEGER, code VARCHAR(4), weight INTEGER) PRIMARY INDEX (code, aisle) INDEX by_weight (weight, code);
INSERT INTO ix_bin VALUES (1, 'a', 1);
CREATE MULTISET TABLE ix_copy AS ix_bin WITH NO DATA UNIQUE PRIMARY INDEX (aisle);
CREATE MULTISET TABLE ix_heap (n INTEGER) NO PRIMARY INDEX;
SELECT t.TableName, t.TableKind, t.CheckOpt, i.IndexNumber, i.IndexType, i.UniqueFlag, i.IndexName, i.ColumnName
FROM DBC.TablesV AS t
LEFT JOIN DBC.IndicesV AS i ON i.DatabaseName = t.DatabaseName AND i.TableName = t.TableName
WHERE t.TableName LIKE 'ix%'
ORDER BY 1, 4, i.ColumnPosition;
-- expect:
-- ix_bin|T|N|1|P|N|NULL|code
-- ix_bin|T|N|1|P|N|NULL|aisle
-- ix_bin|T|N|4|S|N|by_weight|weight
-- ix_bin|T|N|4|S|N|by_weight|code
-- ix_copy|T|Y|1|P|Y|NULL|aisle
-- ix_heap|O|Y|NULL|NULL|NULL|NULL|NULL
