// Teradata's data types and definitions of tables, views, indexes and rights.
parser grammar TeradataDdl;

// Types

dataType: builtInType | qualifiedName size?;
builtInType
    : (BYTEINT | SMALLINT | INTEGER | INT | BIGINT | DATE | REAL | DOUBLE PRECISION | LONG (VARCHAR | VARGRAPHIC))
    | (DECIMAL | DEC | NUMERIC | NUMBER | FLOAT | VARCHAR | GRAPHIC | VARGRAPHIC | BYTE | VARBYTE | BLOB | CLOB) size?
    | (CHARACTER | CHAR) (VARYING | LARGE OBJECT)? size?
    | BINARY LARGE OBJECT size?
    | (TIME | TIMESTAMP) size? (WITH TIME ZONE)?
    | INTERVAL intervalFields
    | PERIOD LPAREN builtInType RPAREN
    ;
typeAttribute
    : FORMAT TEXT_LITERAL
    | TITLE TEXT_LITERAL
    | NAMED label
    | NOT? (CASESPECIFIC | CS)
    | (UPPERCASE | UC)
    | (CHARACTER | CHAR) SET (name | GRAPHIC)
    ;

// Tables

createTable
    : (CREATE tableKind* TABLE | CT) qualifiedName (COMMA tableOption)*
      (tableElements tableSource? | tableSource) (COMMA? tableIndex)* onCommit?
    ;
tableKind: SET | MULTISET | VOLATILE | GLOBAL TEMPORARY;
tableOption: (~(COMMA | LPAREN | AS | SEMICOLON | ADD | DROP | RENAME))+;
tableElements: LPAREN tableElement (COMMA tableElement)* RPAREN;
tableElement: tableConstraint | periodDefinition | columnDefinition;
periodDefinition: PERIOD FOR name nameList (AS name)?;
tableSource: AS (qualifiedName | LPAREN locking* query RPAREN) WITH NO? DATA (AND NO? statistics)?;
onCommit: ON COMMIT (PRESERVE | DELETE) ROWS;

columnDefinition: name dataType? columnAttribute*;
columnAttribute
    : typeAttribute
    | NOT? NULL
    | DEFAULT operand
    | WITH DEFAULT
    | BETWEEN operand AND operand
    | (CONSTRAINT name)? CHECK LPAREN BETWEEN operand AND operand RPAREN
    | NO? COMPRESS (compressValue | skipped)?
    | (COMPRESS | DECOMPRESS) USING qualifiedName
    | (INLINE LENGTH NUMBER_LITERAL | STORAGE FORMAT name)
    | AS (VALIDTIME | TRANSACTIONTIME)
    | identity
    | (CONSTRAINT name)? (UNIQUE | PRIMARY KEY | check | references)
    ;
compressValue: DASH? literal;
identity: GENERATED (ALWAYS | BY DEFAULT) AS IDENTITY (LPAREN identityOption* RPAREN)?;
identityOption: (START WITH | INCREMENT BY | MINVALUE | MAXVALUE) DASH? NUMBER_LITERAL | NO? CYCLE | NO (MINVALUE | MAXVALUE);
tableConstraint: (CONSTRAINT name?)? ((UNIQUE | PRIMARY KEY) nameList | check | FOREIGN KEY nameList references);
check: CHECK LPAREN expression RPAREN;
references: REFERENCES (WITH NO? CHECK OPTION)? qualifiedName nameList?;

tableIndex
    : NO PRIMARY INDEX
    | UNIQUE? (PRIMARY AMP?)? INDEX name? ALL? nameList (ORDER BY (VALUES | HASH)? nameList?)? (WITH NO? LOAD IDENTITY)?
    | PARTITION BY (partitionLevel | LPAREN partitionLevel (COMMA partitionLevel)+ RPAREN)
    ;
partitionLevel: (COLUMN (NO? AUTO COMPRESS)? (ALL BUT)? skipped? | value) (ADD NUMBER_LITERAL)?;
rangeN: RANGE_N LPAREN value BETWEEN partitionRange (COMMA partitionRange)*? (COMMA otherRows)* RPAREN;
partitionRange: rangeBound (AND rangeBound)? (EACH value)?;
rangeBound: STAR | value;
caseN: CASE_N LPAREN expression (COMMA expression)*? (COMMA otherRows)* RPAREN;
otherRows: NO (RANGE | CASE) (OR UNKNOWN)? | UNKNOWN;

alterTable: ALTER TABLE qualifiedName (rangeChanges | (COMMA tableOption)* (alterAction (COMMA alterAction)*)?);
rangeChanges
    : MODIFY (PRIMARY INDEX name? nameList?)? rangeChange (COMMA? rangeChange)*
      (WITH (DELETE | INSERT INTO? qualifiedName))?
    ;
// The word is RANGE#Ln, for the nth level.
rangeChange: (ADD | DROP) (RANGE | WORD) BETWEEN partitionRange (COMMA partitionRange)*;
alterAction
    : ADD (tableConstraint | columnDefinition)
    | DROP (CONSTRAINT name | name)
    | RENAME name (TO | AS) name
    | MODIFY CONSTRAINT name check
    | (MODIFY | TO CURRENT | (ADD | DROP) RANGE | DROP (FOREIGN | CHECK | INCONSISTENT)) rest
    ;

// Other objects

createView
    : ((CREATE | REPLACE) RECURSIVE? VIEW | CV) qualifiedName nameList? AS
      (locking* query | LPAREN locking+ query RPAREN) (WITH CHECK OPTION)?
    ;
createIndex: CREATE tableIndex (COMMA tableIndex)* ON TEMPORARY? qualifiedName;
createDatabase: CREATE (DATABASE | USER) name rest;
createRole: CREATE ROLE name;
createType
    : CREATE TYPE qualifiedName AS
      (dataType typeAttribute* (FINAL | ARRAY LBRACKET NUMBER_LITERAL RBRACKET) | VARRAY LPAREN NUMBER_LITERAL RPAREN OF dataType typeAttribute*)
    ;
drop: DROP ((TEMPORARY | FOREIGN)? TABLE | VIEW | MACRO | PROCEDURE | FUNCTION | TRIGGER | DATABASE | ROLE | TYPE) qualifiedName skipped? ALL?;
dropIndex: DROP INDEX (qualifiedName | nameList) ON qualifiedName;
rename: RENAME (TABLE | VIEW | MACRO | PROCEDURE | TRIGGER) qualifiedName (TO | AS) qualifiedName;
comment: COMMENT ON? objectKind? qualifiedName ((AS | IS)? TEXT_LITERAL+)?;
objectKind: TABLE | VIEW | COLUMN | MACRO | PROCEDURE | SPECIFIC? FUNCTION | TRIGGER | DATABASE | USER | ROLE;

statistics: STATISTICS | STATS | STAT;
collectStatistics: COLLECT SUMMARY? statistics statisticsOption* ON? TEMPORARY? qualifiedName ((COLUMN | INDEX | FROM) rest)?;
statisticsOption
    : USING (WORD | NO | AND | SAMPLE | NUMBER_LITERAL | PERCENT | FOR | CURRENT)+
    | COMMA? (COLUMN | UNIQUE? INDEX) (skipped | name | PARTITION) (AS name)?
    ;

grant
    : (GRANT | REVOKE (GRANT OPTION FOR)?) privilege (COMMA privilege)* (ON objectKind? qualifiedName skipped?)?
      (TO | FROM) ALL? name (COMMA ALL? name)* (WITH (GRANT | name) OPTION)?
    ;
privilege
    : (name | ALL | SELECT | INSERT | UPDATE | DELETE | EXECUTE | CREATE | DROP | ALTER | REFERENCES | INDEX | SHOW
      | ABORT | SET | statistics | objectKind)+ nameList?
    ;

foreignTable
    : CREATE MULTISET? FOREIGN TABLE qualifiedName (COMMA (~(COMMA | LPAREN | USING | SEMICOLON))+)* tableElements?
      USING LPAREN (name valueList)* RPAREN rest
    ;

// Statements that are known by their first words, and that no target has.
administration
    : (CREATE | REPLACE | DROP | ALTER | MODIFY)
      (USER | PROFILE | (JOIN | HASH) INDEX | (MULTISET? GLOBAL TEMPORARY TRACE | ERROR) TABLE | FOREIGN SERVER
      | FUNCTION MAPPING | (SPECIFIC | INSTANCE | CONSTRUCTOR) (FUNCTION | METHOD) | CONSTRAINT | CAST | ZONE | TYPE | WORD) rest
    | (ALTER (PROCEDURE | FUNCTION | TRIGGER) | MODIFY (DATABASE | USER)) rest
    | (ALTER FOREIGN TABLE | RENAME SPECIFIC? FUNCTION | INSERT EXPLAIN | COLLECT (WORD | statistics FOR)) rest
    | (HELP | SHOW | EXPLAIN | GIVE | DIAGNOSTIC | CHECKPOINT | DUMP | RESTART | INITIATE | LOGGING) rest
    ;
logging: (BEGIN | END | FLUSH) (WORD | QUERY | LOGGING) rest;
dropStatistics: DROP statistics rest;

skipped: LPAREN (skipped | ~(LPAREN | RPAREN))* RPAREN;
rest: (~SEMICOLON)*;
