// Teradata SQL. SEL, INS, UPD, DEL and the like reach the parser as their long forms.
grammar Teradata;

options { contextSuperClass = Syntax; }

import TeradataRoutines, TeradataDdl, CommonSql, CommonTokens;

tokens {
    ABORT, ACCESS, ADD, AFTER, ALLOCATION, ALTER, ALWAYS, AMP, ANCHOR, ARRAY, AT, ATOMIC, AUTO, BEFORE, BEGIN, BIGINT,
    BINARY, BLOB, BT, BUT, BYTE, BYTEINT, CALL, CALLED, CASESPECIFIC, CASE_N, CAST, CHAR, CHARACTER, CHECKPOINT,
    CHECKSUM, CLASS, CLOB, CLOSE, CM, COLLATION, COLLECT, COLUMN, COMMENT, COMMIT, COMMITTED, COMPRESS,
    CONDITION, CONSTRUCTOR, CONTAINS, CONTINUE, CREATE, CS, CT, CURSOR, CV, CYCLE, DATA, DATABASE, DEALLOCATE,
    DEC, DECIMAL, DECLARE, DECOMPRESS, DETERMINISTIC, DIAGNOSTIC, DIAGNOSTICS, DISABLED, DO, DOUBLE, DROP, DUMP,
    DYNAMIC, EACH, ECHO, ELSEIF, ENABLED, EQ, EQUALS, ERROR, ET, EXCEPTION, EXCL, EXCLUSIVE, EXECUTE, EXIT,
    EXPAND, EXPLAIN, EXTERNAL, FETCH, FINAL, FLOAT, FLUSH, FOREIGN, FORMAT, FOUND, FUNCTION, GE, GENERATED, GET, GIVE,
    GLOBAL, GRANT, GRAPHIC, GT, HANDLER, HASH, HELP, IDENTITY, IF, IMMEDIATE, IMMEDIATELY, INCONSISTENT,
    INCREMENT, INDEX, INITIATE, INLINE, INOUT, INPUT, INSTANCE, INT, INTEGER, ISOLATED, ITERATE, KEY, LANGUAGE, LARGE,
    LDIFF, LE, LEAVE, LENGTH, LOAD, LOCAL, LOCATOR, LOCKING, LOGGING, LONG, LOOP, LT, MACRO, MAPPING, MAXVALUE,
    MEETS, METHOD, METHOD_DOT, MINVALUE, MOD, MODE, MODIFIES, MODIFY, MULTISET, NAMED, NE, NEW, NEW_TABLE, NEXT, NO,
    NONSEQUENCED, NONTEMPORAL, NORMALIZE, NOWAIT, NUMBER, NUMERIC, OBJECT, OF, OLD, OLD_NEW_TABLE, OLD_TABLE,
    ONLY, OPEN, OPTION, OUT, OVERLAPS, OVERRIDE, PARAMETER, PERCENT, PERIOD, PIVOT, POSITION, PRECEDES,
    PRECISION, PREPARE, PRESERVE, PRIMARY, PROCEDURE, PROFILE, P_INTERSECT, P_NORMALIZE, QUALIFY, QUERY, QUERY_BAND,
    RANDOMIZED, RANGE_N, RDIFF, READ, READS, REAL, REFERENCES, REFERENCING, RENAME, REPEAT, REPLACE,
    REPLACEMENT, REQUEST, RESET, RESIGNAL, RESTART, RESULT, RETURN, RETURNS, REVOKE, ROLE, ROLLBACK, SAMPLE,
    SCROLL, SECURITY, SELECT, SEQUENCED, SERVER, SESSION, SHARE, SHOW, SIGNAL, SMALLINT, SPECIFIC, SQL,
    SQLEXCEPTION, SQLSTATE, SQLWARNING, START, STAT, STATEMENT, STATISTICS, STATS, STORAGE, SUBSTRING, SUCCEEDS,
    SUMMARY, SYSTEM_TIME, TABLE, TEMPORARY, TIES, TITLE, TOP, TRACE, TRANSACTION, TRANSACTIONTIME, TRANSLATE,
    TRANSLATE_CHK, TD_UNPIVOT, JSON, JSON_AGG, JSON_COMPOSE,
    TRIGGER, TRYCAST, TYPE, UC, UESCAPE, UNIQUE, UNKNOWN, UNPIVOT, UNTIL, UNTIL_CHANGED, UNTIL_CLOSED, UPPERCASE,
    USER, VALIDTIME, VALUE, VARBYTE, VARCHAR, VARGRAPHIC, VARRAY, VARYING, VIEW, VOLATILE, WHILE, WITHOUT, WORK, WRITE,
    ZONE
}

@parser::header { import dev.sqlferry.grammar.parse.Syntax; }

statementUnit: (createProcedure | createFunction | createTrigger | logging | usingRow? sqlStatement) SEMICOLON? EOF;
expressionUnit: expression EOF;

usingRow: USING (LPAREN usingField (COMMA usingField)* RPAREN | usingField (COMMA usingField)*);
usingField: label (fieldType | dataType typeAttribute*);
fieldType: LPAREN dataType (COMMA? (typeAttribute | AS (LOCATOR | WORD (BY WORD)?)))* RPAREN;

sqlStatement
    : locking+ dataStatement?
    | temporal? dataStatement
    | callProcedure
    | executeMacro
    | transaction
    | abort
    | useDatabase
    | sessionSetting
    | createTable
    | alterTable
    | createView
    | createMacro
    | createIndex
    | createDatabase
    | createRole
    | createType
    | drop
    | dropIndex
    | rename
    | comment
    | collectStatistics
    | dropStatistics
    | grant
    | foreignTable
    | deleteDatabase
    | echo
    | administration
    ;
dataStatement: query | insert | update | delete | merge;
temporal: ((CURRENT | SEQUENCED | NONSEQUENCED) (VALIDTIME | TRANSACTIONTIME) | NONTEMPORAL | (VALIDTIME | TRANSACTIONTIME) AS OF operand) (AND temporal)?;

locking: LOCKING (ROW | (TABLE | VIEW | DATABASE)? qualifiedName) (FOR | IN)? lockMode MODE? NOWAIT?;
lockMode: ACCESS | READ OVERRIDE? | SHARE | CHECKSUM | WRITE | EXCLUSIVE | EXCL | LOAD COMMITTED;

insert
    : INSERT isolatedLoading? INTO? qualifiedName
      (valueList (VALUES valueList | query)? | VALUES valueList | query | DEFAULT VALUES | JSON (TEXT_LITERAL | MARKER))
      rowOrder* errorLogging?
    ;
// WITH [NO] [CONCURRENT] ISOLATED LOADING lets readers see the committed rows, as they always do on the targets.
isolatedLoading: WITH NO? WORD? ISOLATED WORD;
// How the rows are sent to their storage.
rowOrder: HASH BY expression (COMMA expression)* | LOCAL ORDER (BY sortKey (COMMA sortKey)*)?;
valueList: LPAREN slot (COMMA slot)* RPAREN;
slot: expression?;
errorLogging: LOGGING rest;
update: UPDATE isolatedLoading? qualifiedName alias? fromClause? assignments (currentOf | whereClause)? ALL? (ELSE insert)?;
delete: DELETE isolatedLoading? (qualifiedName? fromClause | fromItem (COMMA fromItem)*) (currentOf | whereClause)? ALL?;
currentOf: WHERE CURRENT OF name;
merge
    : MERGE isolatedLoading? INTO? qualifiedName alias? USING (VALUES valueList alias nameList | fromPrimary) ON expression
      mergeAction+ errorLogging?
    ;
mergeAction
    : WHEN MATCHED THEN (UPDATE assignments | DELETE)
    | WHEN NOT MATCHED THEN INSERT (valueList (VALUES valueList)? | VALUES valueList)
    ;

callProcedure: CALL qualifiedName (LPAREN (expression (COMMA expression)*)? RPAREN)?;
executeMacro: EXECUTE qualifiedName valueList?;
transaction: (BEGIN | END) TRANSACTION | BT | ET | COMMIT WORK?;
abort: (ABORT | ROLLBACK WORK?) TEXT_LITERAL? fromClause? whereClause?;
useDatabase: (SET SESSION)? DATABASE name;
deleteDatabase: DELETE (DATABASE | USER) name ALL?;
echo: ECHO TEXT_LITERAL+;
sessionSetting: SET (QUERY_BAND | TIME ZONE | ROLE | SESSION ~DATABASE) rest;

// Queries

selectCore: SELECT (DISTINCT | ALL)? top? normalize? selectList selectClause*;
// Teradata takes these in any order.
selectClause: into | fromClause | whereClause | groupBy | having | qualify | sample | expandOn | orderBy | subtotals;
subtotals: WITH selectList (BY sortKey (COMMA sortKey)*)?;
top: TOP (NUMBER_LITERAL | COLON name) PERCENT? (WITH TIES)?;
normalize: NORMALIZE (ON (MEETS | OVERLAPS) (OR (MEETS | OVERLAPS))?)?;
qualify: QUALIFY expression;
sample
    : SAMPLE (WITH REPLACEMENT)? (RANDOMIZED ALLOCATION)?
      (sampleSizes | (WHEN expression THEN sampleSizes)+ (ELSE sampleSizes)? END)
    ;
sampleSizes: NUMBER_LITERAL (COMMA NUMBER_LITERAL)*;
expandOn: EXPAND ON value alias (BY (ANCHOR PERIOD? label (AT literal)? | literal))? (FOR value)?;

dialectFrom
    : TABLE LPAREN call (WITH name)? returnedColumns? rowOrder* RPAREN returnedColumns? rowOrder*
    | TD_UNPIVOT LPAREN ON fromPrimary USING (name valueList)+ RPAREN
    | qualifiedName tableOperatorArguments
    | (qualifiedName | FOREIGN TABLE skipped) AT_SIGN qualifiedName (tableOperatorArguments | returnedColumns)?
    ;
returnedColumns: RETURNS (tableElements | qualifiedName);
tableOperatorArguments: LPAREN (ON | USING) (skipped | ~(LPAREN | RPAREN))* RPAREN;
dialectFromSuffix: (pivot | unpivot | FOR (VALIDTIME | TRANSACTIONTIME | SYSTEM_TIME) AS OF operand) (alias nameList?)?;
pivot: PIVOT LPAREN selectList FOR pivotColumns IN LPAREN (selectList | bareQuery) RPAREN (WITH selectList)? RPAREN;
unpivot
    : UNPIVOT (WORD NULLS)? LPAREN pivotColumns FOR pivotColumns IN LPAREN unpivotItem (COMMA unpivotItem)* RPAREN RPAREN
    ;
pivotColumns: name | nameList;
unpivotItem: pivotColumns (AS? literal)?;
dialectWindow: RESET WHEN expression rankTies? | rankTies;
rankTies: WITH TIES WORD;

// Expressions

operator: PLUS | DASH | STAR | SLASH | BARS | MOD | STARS | P_INTERSECT | P_NORMALIZE | LDIFF | RDIFF;
comparison: NOT? EQUAL | NOT_EQUAL | LESS | LESS_EQUAL | GREATER | GREATER_EQUAL | EQ | NE | LT | LE | GT | GE;
dialectPredicate
    : NOT? (OVERLAPS | CONTAINS | MEETS | EQUALS | IMMEDIATELY? (PRECEDES | SUCCEEDS)) value
    | NOT? IN quantifier group
    | IS NOT? (UNTIL_CHANGED | UNTIL_CLOSED | IN group)
    ;

dialectPrimary
    : COLON (qualifiedName | SQLSTATE)
    | (CAST | TRYCAST) LPAREN expression AS (dataType typeAttribute* | typeAttribute+) (AT timeZone)? RPAREN
    | SUBSTRING LPAREN value (FROM value (FOR value)? | COMMA value (COMMA value)?) RPAREN
    | POSITION LPAREN value IN value RPAREN
    | (TRANSLATE | TRANSLATE_CHK) LPAREN value USING name (WITH ERROR)? RPAREN
    | PERIOD TEXT_LITERAL
    | INTERVAL LPAREN value RPAREN intervalFields
    | NEW qualifiedName LPAREN selectList? RPAREN
    | (JSON_AGG | JSON_COMPOSE) skipped
    | functionName LPAREN bareQuery RPAREN
    | (DATE | TIME | USER | SESSION | DATABASE | ROLE | DEFAULT | UNTIL_CHANGED | UNTIL_CLOSED | PARTITION | SQLSTATE)
    | (HEX_LITERAL | UNICODE_LITERAL (UESCAPE TEXT_LITERAL)? | MARKER)
    | rangeN
    | caseN
    ;
dialectSuffix
    : LPAREN conversionItem (COMMA? conversionItem)* RPAREN
    | intervalFields
    | AT timeZone
    | METHOD_DOT label valueList?
    | RETURNS dataType typeAttribute*
    | (LBRACKET expression RBRACKET | LBRACKET (~RBRACKET)* RBRACKET | DOT DOT label)
    ;
conversionItem: builtInType | typeAttribute;
timeZone: LOCAL | (TIME ZONE)? (PLUS | DASH)? primary (TIME ZONE)?;

// Names

functionName
    : qualifiedName
    | (LEFT | RIGHT | INDEX | BEGIN | END | YEAR | MONTH | DAY | HOUR | MINUTE | SECOND | MOD | GROUPING | CHAR
      | CHARACTER | REPLACE | DEFAULT | FORMAT | TITLE)
    ;
// After AS or a dot, a word that is reserved elsewhere is still a name.
label: name | YEAR | MONTH | DAY | HOUR | MINUTE | SECOND | DATE | TIME | TIMESTAMP | TITLE | FORMAT | USER | PARTITION | NUMBER | COMMENT | ROLE | SESSION | PERCENT | CS | CT | CV | CM | NO | SQLSTATE | ROWS | JSON_AGG | JSON_COMPOSE;
nonReserved
    : ACCESS | AFTER | ALLOCATION | ALWAYS | AMP | ANCHOR | ARRAY | ATOMIC | AUTO | BEFORE | BINARY | BUT | CALLED | CHECKSUM
    | CLASS | COLLATION | COMMITTED | CONDITION | CONSTRUCTOR | CYCLE | DATA | DECOMPRESS | DETERMINISTIC
    | DIAGNOSTICS | DISABLED | DYNAMIC | ENABLED | ERROR | EXCEPTION | EXCL | EXCLUSIVE | FINAL | FIRST | FOLLOWING
    | FOUND | GENERATED | GLOBAL | HANDLER | HASH | IDENTITY | IGNORE | INCONSISTENT | INCREMENT | INLINE
    | INPUT | INSTANCE | ISOLATED | JSON | KEY | LANGUAGE | LARGE | LAST | LENGTH | LOAD | LOCAL | LOCATOR | MAPPING | MATCHED
    | MAXVALUE | METHOD | MINVALUE | MODE | MODIFIES | NEXT | NOWAIT | NULLS | OBJECT | ONLY | OPTION | OVERRIDE
    | PERIOD | PRECEDING | PRECISION | PRESERVE | PROFILE | QUERY | RANDOMIZED | RANGE | READ | READS
    | REPLACEMENT | REQUEST | RESPECT | RESULT | SCROLL | SECURITY | SERVER | SETS | SHARE | START | STATEMENT
    | STORAGE | SUMMARY | SYSTEM_TIME | TIES | TRACE | TYPE | UNBOUNDED | UNKNOWN | VALUE | VARRAY | VARYING | WORK | WRITE | ZONE
    ;

STARS: '**';
MARKER: '?';
AT_SIGN: '@';
LBRACKET: '[';
RBRACKET: ']';
HEX_LITERAL: '\'' [0-9a-fA-F]* '\'' [xX] ([bBcC] [vVfF]? | [iI] [1248]?)?;
UNICODE_LITERAL: [uU] '&' QUOTED_TEXT;
CHARACTER_SET_PREFIX: '_' ([lL][aA][tT][iI][nN] | [uU][nN][iI][cC][oO][dD][eE]) -> skip;

