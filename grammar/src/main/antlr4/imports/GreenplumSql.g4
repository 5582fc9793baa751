// Greenplum's queries, changes, expressions and types, where they differ from CommonSql.
parser grammar GreenplumSql;

// Queries

withClause: WITH RECURSIVE? cte (COMMA cte)*;
cte: name nameList? AS (NOT? MATERIALIZED)? LPAREN dataStatement RPAREN;
queryTerm: selectCore | LPAREN query RPAREN;
queryTail: (intersectOperator queryTerm)* (setOperator intersection)* orderBy? (limit | offset | locking)*;
setOperator: (UNION | EXCEPT) (ALL | DISTINCT)?;
selectCore
    : SELECT (ALL | DISTINCT distinctOn?)? selectList? rowSource
    | VALUES arguments (COMMA arguments)*
    | TABLE qualifiedName
    ;
rowSource: fromClause? whereClause? groupBy? having? windowClause?;
distinctOn: ON arguments;
arguments: LPAREN expression (COMMA expression)* RPAREN;
windowClause: WINDOW namedWindow (COMMA namedWindow)*;
namedWindow: name AS windowBody;
limit: LIMIT (ALL | expression) | FETCH (FIRST | NEXT) operand? (ROW | ROWS) (ONLY | WITH TIES);
offset: OFFSET expression (ROW | ROWS)?;
locking: FOR (UPDATE | NO KEY UPDATE | KEY? SHARE) (OF name (COMMA name)*)? (NOWAIT | SKIP_ LOCKED)?;

join: NATURAL? joinKind? JOIN fromPrimary | ON expression | USING nameList;
fromPrimary
    : LATERAL? (ONLY? qualifiedName | call (WITH ORDINALITY)? | LPAREN (bareQuery | fromItem queryTail) RPAREN)
      (alias (nameList | fieldList)? | AS fieldList)?
    ;
fieldList: LPAREN field (COMMA field)* RPAREN;
field: name variableType;

// Changes

dataStatement: withClause? (insert | update | delete | queryTerm queryTail);
insert: INSERT INTO qualifiedName (AS name)? nameList? (DEFAULT VALUES | query) onConflict? returning?;
onConflict
    : ON CONFLICT (arguments whereClause? | ON CONSTRAINT name)? DO (NOTHING | UPDATE assignments conflictFilter?)
    ;
conflictFilter: whereClause;
update: UPDATE ONLY? qualifiedName alias? assignments fromClause? rowChoice? returning?;
assignment: (name indirection* | nameList) EQUAL expression;
delete: DELETE FROM ONLY? qualifiedName alias? (USING fromItem (COMMA fromItem)*)? rowChoice? returning?;
rowChoice: WHERE CURRENT OF name | whereClause;
returning: RETURNING selectList;

// Expressions

predicate: test+;
test
    : comparison value
    | NOT? BETWEEN SYMMETRIC? value AND value
    | NOT? IN group
    | NOT? (LIKE | ILIKE | SIMILAR TO) value (ESCAPE value)?
    | IS NOT? (NULL | TRUE | FALSE | UNKNOWN | DISTINCT FROM value)
    | ISNULL
    | NOTNULL
    | OVERLAPS value
    ;
comparison: EQUAL | NOT_EQUAL | LESS | LESS_EQUAL | GREATER | GREATER_EQUAL;
operator: PLUS | DASH | STAR | SLASH | PERCENT | CARET | SIGNS | AT TIME ZONE;
dialectSuffix: COLONS dataType | COLLATE qualifiedName | subscripts (DOT label)?;
subscripts: subscript+;
subscript: LBRACKET (expression (COLON expression?)? | COLON expression?) RBRACKET;
indirection: DOT label | subscript;

primary
    : literal
    | typedLiteral
    | enclosed
    | caseExpression
    | EXISTS group
    | extract
    | trim
    | position
    | castCall
    | markup
    | arrayValue
    | quantified
    | currentTime
    | specialValue
    | wholeRow
    | qualifiedName
    | call
    | parameter
    | prefixed
    ;
literal: NULL | NUMBER_LITERAL | TEXT_LITERAL+;
typedLiteral: INTERVAL TEXT_LITERAL intervalFields? | simpleType TEXT_LITERAL;
enclosed: group (subscripts? DOT (label | STAR))*;
extract: EXTRACT LPAREN (label | TEXT_LITERAL) FROM expression RPAREN;
trim: TRIM LPAREN trimSide? (FROM expression | expression ((FROM | COMMA) expression)?) RPAREN;
position: POSITION LPAREN value IN value RPAREN;
castCall: CAST LPAREN expression AS dataType RPAREN;
markup: (XMLELEMENT LPAREN NAME label | (XMLFOREST | XMLATTRIBUTES) LPAREN selectItem) (COMMA selectItem)* RPAREN;
arrayValue: ARRAY (elements | LPAREN query RPAREN);
elements: LBRACKET (elements (COMMA elements)* | expression (COMMA expression)*)? RBRACKET;
quantified: quantifier group;
currentTime: CURRENT_DATE | (CURRENT_TIME | CURRENT_TIMESTAMP | LOCALTIME | LOCALTIMESTAMP) size?;
specialValue: TRUE | FALSE | DEFAULT | BIT_LITERAL | CURRENT_USER | SESSION_USER | CURRENT_ROLE | USER;
wholeRow: name DOT STAR;
parameter: PARAMETER (DOT label)?;
prefixed: SIGNS operand;

call
    : functionName LPAREN (STAR | (DISTINCT | ALL)? argument (COMMA argument)* (argumentWord expression)* orderBy?)? RPAREN
      withinGroup? filter? window?
    ;
functionName: qualifiedName | LEFT | RIGHT;
argument: VARIADIC? (name (ARROW | ASSIGN))? expression;
argumentWord: PLACING | FROM | FOR;
filter: FILTER LPAREN whereClause RPAREN;
window: OVER (name | windowBody);
windowBody: LPAREN name? partitionBy? orderBy? frame? RPAREN;
frame: (ROWS | RANGE | GROUPS) (frameBound | BETWEEN frameBound AND frameBound) (EXCLUDE label label?)?;
frameBound: (UNBOUNDED | value) (PRECEDING | FOLLOWING) | CURRENT ROW;

// Types

dataType: simpleType (ARRAY? (LBRACKET NUMBER_LITERAL? RBRACKET)+ | ARRAY)?;
simpleType
    : DOUBLE PRECISION
    | (TIME | TIMESTAMP) size? ((WITH | WITHOUT) TIME ZONE)?
    | INTERVAL (size | intervalFields)?
    | (CHARACTER | CHAR | BIT) VARYING size?
    | qualifiedName size?
    ;
size: LPAREN NUMBER_LITERAL (COMMA NUMBER_LITERAL)? RPAREN;
