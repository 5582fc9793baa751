// Oracle's queries, data changes and expressions. Rules with a name from CommonSql replace the shared ones.
parser grammar OracleSql;

tokens {
    MARKUP_CAST, MARKUP_COLUMNS, MARKUP_ELEMENT, MARKUP_JSON, MARKUP_JSON_CHANGE, MARKUP_JSON_TABLE, MARKUP_LIST, MARKUP_PASSING, MARKUP_QUERY,
    MARKUP_TABLE, MARKUP_VALUE, MARKUP_WORD, WINDOW_CLAUSE
}

sqlStatement: query | dataChange | transaction | lockTable;
dataChange: insert | multiInsert | update | delete | merge;

insert: INSERT INTO changedTable columnList? (VALUES (valueList (COMMA valueList)* | target) | query) changeTail;
multiInsert: INSERT (ALL insertInto+ | (ALL | FIRST)? insertBranch+ (ELSE insertInto+)?) bareQuery;
insertBranch: WHEN expression THEN insertInto+;
insertInto: INTO changedTable columnList? (VALUES valueList)? errorLogging?;
update: UPDATE changedTable (SET ROW EQUAL expression | assignments) joinedTables? (currentOf | whereClause)? changeTail;
delete: DELETE FROM? changedTable joinedTables? (currentOf | whereClause)? changeTail;
joinedTables: (FROM | USING) fromItem (COMMA fromItem)*;
merge: MERGE INTO changedTable USING fromPrimary ON expression (mergeUpdate | mergeInsert)+ errorLogging?;
mergeUpdate: WHEN MATCHED THEN UPDATE assignments whereClause? (DELETE whereClause)?;
mergeInsert: WHEN NOT MATCHED THEN INSERT columnList? VALUES (valueList | target) whereClause?;

changedTable: (qualifiedName databaseLink? partitionName? | TABLE skipped | LPAREN (bareQuery queryRestriction? | fromItem) RPAREN) plainName?;
columnList: LPAREN qualifiedName (COMMA qualifiedName)* RPAREN;
valueList: LPAREN expression (COMMA expression)* RPAREN;
assignment: (qualifiedName | columnList) EQUAL expression;
currentOf: WHERE CURRENT OF qualifiedName;
changeTail: returning? errorLogging?;
returning: (RETURN | RETURNING) expression (COMMA expression)* into;
into: (BULK COLLECT)? INTO target (COMMA target)*;
errorLogging: LOG ERRORS (INTO qualifiedName)? (LPAREN expression RPAREN)? (REJECT LIMIT (NUMBER_LITERAL | WORD))?;

transaction
    : COMMIT WORK? (COMMENT TEXT_LITERAL)? (WRITE (WAIT | NOWAIT | IMMEDIATE | WORD)* | FORCE rest)?
    | ROLLBACK WORK? (TO SAVEPOINT? name | FORCE rest)?
    | SAVEPOINT name
    | SET (TRANSACTION | CONSTRAINT | CONSTRAINTS | ROLE) rest
    ;
lockTable: LOCK TABLE changedTable (COMMA changedTable)* IN lockMode MODE waiting?;
lockMode: (ROW | SHARE | EXCLUSIVE | UPDATE)+;
waiting: NOWAIT | WAIT NUMBER_LITERAL | WORD LOCKED;

// Queries

cte: name nameList? AS LPAREN query RPAREN searchClause? cycleClause?;
searchClause: SEARCH WORD FIRST BY sortKey (COMMA sortKey)* SET name;
cycleClause: CYCLE name (COMMA name)* SET name TO literal DEFAULT literal;
// All set operators have the same precedence.
setOperator: (UNION | INTERSECT | EXCEPT | MINUS) (ALL | DISTINCT)?;
queryTerm: selectCore | LPAREN query RPAREN;
queryTail: (setOperator queryTerm)* (orderBy | offset | fetchFirst | forUpdate)*;
orderBy: ORDER SIBLINGS? BY sortKey (COMMA sortKey)*;
offset: OFFSET value (ROW | ROWS);
fetchFirst: FETCH (FIRST | NEXT) (value PERCENT?)? (ROW | ROWS) (ONLY | WITH TIES);
forUpdate: FOR UPDATE (OF qualifiedName (COMMA qualifiedName)*)? waiting?;

selectCore: SELECT (DISTINCT | UNIQUE | ALL)? selectList into? fromClause? selectClause*;
selectClause: whereClause | startWith | connectBy | groupBy | having | model | namedWindows;
namedWindows: WINDOW_CLAUSE namedWindow (COMMA namedWindow)*;
namedWindow: name AS windowParts;
startWith: START WITH expression;
connectBy: CONNECT BY NOCYCLE? expression;
model
    : MODEL (WORD ORDER? | skipped | (PARTITION | WORD) BY | RETURN (ALL | WORD) ROWS | IGNORE | KEEP | UNIQUE
      | UPDATE | ALL)+
    ;

// Joins are read flat, as in CommonSql.
join
    : NATURAL? joinKind? JOIN fromPrimary
    | (CROSS | OUTER) APPLY fromPrimary
    | ON expression
    | USING nameList
    | PARTITION BY (valueList | qualifiedName)
    ;
fromPrimary: fromSource fromSuffix* plainName? (reshaping plainName?)*;
fromSource
    : qualifiedName databaseLink? arguments?
    | (LATERAL | ONLY)? LPAREN (bareQuery queryRestriction? | fromItem queryTail) RPAREN
    | TABLE LPAREN (bareQuery | expression) RPAREN OUTER_MARK?
    | LPAREN VALUES valueList (COMMA valueList)* RPAREN AS? plainName nameList
    | MARKUP_FUNCTION skipped OUTER_MARK?
    | (xmlTable | jsonTable) OUTER_MARK? (AS plainName)?
    ;
fromSuffix
    : partitionName
    | SAMPLE WORD? LPAREN value RPAREN (SEED skipped)?
    | AS OF (PERIOD FOR name | name) value
    | VERSIONS (PERIOD FOR name)? BETWEEN (SCN | TIMESTAMP)? value AND value
    ;
partitionName: (PARTITION | SUBPARTITION) (LPAREN name RPAREN | FOR valueList);
databaseLink: AT_SIGN qualifiedName (AT_SIGN name)?;
queryRestriction: WITH (READ ONLY | CHECK OPTION) (CONSTRAINT name)?;

reshaping: pivot | unpivot | patternMatch | PIVOT WORD skipped;
patternMatch
    : MATCH_RECOGNIZE LPAREN partitionBy? orderBy? (MARKUP_COLUMNS measure (COMMA measure)*)? MARKUP_WORD+
      MARKUP_PASSING patternDefinition (COMMA patternDefinition)* RPAREN
    ;
measure: MARKUP_VALUE? expression alias;
patternDefinition: name AS expression;
pivot: PIVOT LPAREN selectList FOR pivotColumns IN LPAREN selectList RPAREN RPAREN;
unpivot
    : UNPIVOT (WORD NULLS)? LPAREN pivotColumns FOR pivotColumns IN LPAREN unpivotItem (COMMA unpivotItem)* RPAREN
      RPAREN
    ;
pivotColumns: name | nameList;
unpivotItem: pivotColumns (AS value)?;

// Expressions

comparison: EQUAL | NOT_EQUAL | LESS | LESS_EQUAL | GREATER | GREATER_EQUAL;
dialectPredicate
    : NOT? (MEMBER OF? | SUBMULTISET OF?) value
    | IS NOT? OF TYPE? LPAREN testedType (COMMA testedType)* RPAREN
    | IS NOT? JSON (skipped | STRICT | LAX)? ((WITH | WITHOUT) UNIQUE WORD)?
    | IS NOT? (A SET | WORD)
    ;
testedType: ONLY? qualifiedName;
operator: PLUS | DASH | STAR | SLASH | BARS | MOD | MULTISET (UNION | INTERSECT | EXCEPT) (ALL | DISTINCT)?;

operand: (PLUS | DASH | PRIOR | CONNECT_BY_ROOT) operand | access operandTail*;
operandTail
    : STARS DASH? access
    | AT (LOCAL | TIME ZONE access)
    | (DAY | YEAR) size? TO timeUnit size?
    | COLLATE name
    ;

// Only the binder can tell a call from an element, or a package from a record, so they are all read alike.
access: primary dialectSuffix*;
target: (name | bindVariable | treat) dialectSuffix*;
dialectSuffix: DOT label | SUBSCRIPTS | call | PERCENT_SIGN name | AT_SIGN name | OUTER_MARK;

primary: literal | group | caseExpression | EXISTS group | extract | trim | currentTime | dialectPrimary;
dialectPrimary
    : name
    | bindVariable
    | cast
    | treat
    | (CURSOR | MULTISET) LPAREN bareQuery RPAREN
    | NEW qualifiedName arguments
    | SET LPAREN expression RPAREN
    | MARKUP_FUNCTION skipped window?
    | markup
    | jsonCall
    | jsonTransform
    | DEFAULT
    | FLOAT_LITERAL
    ;
literal
    : NULL | NUMBER_LITERAL | TEXT_LITERAL | (DATE | TIME | TIMESTAMP) TEXT_LITERAL | INTERVAL TEXT_LITERAL
      intervalFields
    ;
currentTime: CURRENT_DATE | CURRENT_TIMESTAMP;
bindVariable: COLON (label | NUMBER_LITERAL);
cast: CAST LPAREN expression AS dataType conversionDefault? (COMMA expression)* RPAREN;
treat: TREAT LPAREN expression AS dataType RPAREN | LPAREN SELF AS dataType RPAREN;
conversionDefault: DEFAULT value ON WORD WORD;

// MarkupWords marks the XML and JSON functions that fit these rules, and the words that start their clauses.
markup
    : MARKUP_ELEMENT LPAREN MARKUP_WORD* (MARKUP_VALUE expression | label) (COMMA namedValue)* RPAREN
    | MARKUP_LIST LPAREN MARKUP_WORD* namedValue (COMMA namedValue)* RPAREN
    | MARKUP_CAST LPAREN MARKUP_WORD? expression (AS dataType)? (NO WORD | WORD (name EQUAL NUMBER_LITERAL)?)? RPAREN
    | MARKUP_QUERY LPAREN expression xmlPassing? (RETURNING WORD)? (NULL ON WORD)? RPAREN
    ;
namedValue: expression (AS? (MARKUP_VALUE expression | label))?;
xmlPassing: MARKUP_PASSING (BY WORD)? namedValue (COMMA namedValue)*;
xmlTable
    : MARKUP_TABLE LPAREN (MARKUP_WORD LPAREN namespace (COMMA namespace)* RPAREN COMMA)? expression xmlPassing?
      (RETURNING SEQUENCE BY REF)? (MARKUP_COLUMNS xmlColumn (COMMA xmlColumn)*)? RPAREN
    ;
namespace: DEFAULT TEXT_LITERAL | TEXT_LITERAL AS label;
xmlColumn: name (FOR WORD | dataType? (MARKUP_WORD TEXT_LITERAL)? (DEFAULT value)?);

jsonCall: MARKUP_JSON LPAREN (jsonEntry (COMMA jsonEntry)*)? orderBy? jsonClause* RPAREN;
jsonEntry: star | MARKUP_PASSING? expression ((MARKUP_VALUE | COLON) expression)? (MARKUP_WORD JSON)?;
jsonTransform: MARKUP_JSON_CHANGE LPAREN expression (COMMA jsonOperation)+ RPAREN;
jsonOperation: label TEXT_LITERAL? (EQUAL (expression (MARKUP_WORD JSON)? | MARKUP_WORD TEXT_LITERAL))? jsonClause*;
jsonTable: MARKUP_JSON_TABLE LPAREN expression (MARKUP_WORD JSON)? (COMMA TEXT_LITERAL)? jsonClause* jsonColumns jsonClause* RPAREN;
jsonColumns: MARKUP_COLUMNS (LPAREN jsonColumn (COMMA jsonColumn)* RPAREN | jsonColumn (COMMA jsonColumn)*);
jsonColumn: NESTED (MARKUP_WORD? TEXT_LITERAL | jsonSteps) jsonColumns | name (FOR WORD | dataType? jsonClause*);
jsonSteps: name (DOT label | SUBSCRIPTS)*;
// JsonClauses makes phrases of the single words.
jsonClause
    : RETURNING dataType
    | DEFAULT value ON MARKUP_WORD
    | MARKUP_PASSING expression AS label (COMMA expression AS label)*
    | (MARKUP_WORD | WORD | TEXT_LITERAL | NULL | ON | WITH | WITHOUT | UNIQUE | ARRAY | OBJECT | JSON | STRICT | LAX | EXISTS | TRUNCATE | PRESERVE | TIME)
    ;

call: arguments withinGroup? keep? ((FROM (FIRST | LAST))? nullTreatment? window)?;
arguments
    : LPAREN (STAR | (DISTINCT | UNIQUE | ALL)? argument (COMMA argument)* nullTreatment? orderBy? argumentClause?)?
      RPAREN
    ;
// What stands before the arrow is a parameter's name or, in a qualified expression, fields or indexes.
argument
    : expression ((DOTS value | (BAR value)+)? ARROW expression)? (conversionDefault | AS dataType)?
    | iterator (INDEX expression | WORD)? ARROW expression
    ;
whenClause: WHEN choices THEN expression;
choices: (expression | predicate) (COMMA (expression | predicate))*;
argumentClause: USING (STAR | name) | ON OVERFLOW (WORD | TRUNCATE TEXT_LITERAL? ((WITH | WITHOUT) WORD)?);
keep: KEEP LPAREN WORD (FIRST | LAST) orderBy RPAREN;
window: OVER (windowParts | WORD);
windowParts: LPAREN WORD? partitionBy? orderBy? valueFrame? RPAREN;
valueFrame: (ROWS | RANGE) (valueBound | BETWEEN valueBound AND valueBound);
valueBound: CURRENT ROW | (UNBOUNDED | value) (PRECEDING | FOLLOWING);

// Types are told apart by their names, in OracleTypes.
dataType
    : INTERVAL intervalFields
    | REF? plainName (DOT label)* databaseLink? (PERCENT_SIGN name | typeWord* typeSize? timeZone?) characterSet?
    ;
typeWord: PRECISION | VARYING | RAW | CHAR | CHARACTER;
typeSize: LPAREN (STAR | value) name? (COMMA value)? RPAREN;
timeZone: WITH LOCAL? TIME ZONE;
characterSet: CHARACTER SET name (PERCENT_SIGN name)?;
