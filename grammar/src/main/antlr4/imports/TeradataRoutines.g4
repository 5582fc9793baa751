// Teradata's stored procedures, macros, functions and triggers.
parser grammar TeradataRoutines;

createProcedure: (CREATE | REPLACE) PROCEDURE qualifiedName parameters routineOption* (external | step);
createFunction
    : (CREATE | REPLACE) FUNCTION qualifiedName parameters
      RETURNS (TABLE rest | dataType typeAttribute* (AS LOCATOR)? routineOption* (external | RETURN expression))
    ;
createMacro: ((CREATE | REPLACE) MACRO | CM) qualifiedName parameters? AS LPAREN requests RPAREN;
requests: (sqlStatement? SEMICOLON)* sqlStatement?;

parameters: LPAREN (parameter (COMMA parameter)*)? RPAREN;
parameter: (IN | OUT | INOUT)? ((builtInType | name dataType) (AS LOCATOR)? columnAttribute* | name LPAREN dataType (COMMA? columnAttribute)* RPAREN);
routineOption
    : DYNAMIC RESULT SETS NUMBER_LITERAL
    | SQL SECURITY name
    | LANGUAGE (SQL | name)
    | (CONTAINS | NO) SQL
    | (READS | MODIFIES) SQL DATA
    | NOT? DETERMINISTIC
    | SPECIFIC qualifiedName
    | (CALLED | RETURNS NULL) ON NULL INPUT
    | COLLATION name
    | INLINE name NUMBER_LITERAL
    ;
external: (EXTERNAL | PARAMETER | CLASS | FOR (COMPRESS | DECOMPRESS) | CAST FROM | USING) rest;

createTrigger
    : (CREATE | REPLACE) TRIGGER qualifiedName (ENABLED | DISABLED)? (BEFORE | AFTER)
      (INSERT | DELETE | UPDATE (OF (nameList | name (COMMA name)*))?) ON qualifiedName (ORDER NUMBER_LITERAL)?
      (REFERENCING transition+)? (FOR EACH (ROW | STATEMENT))? (WHEN LPAREN expression RPAREN)?
      (BEGIN ATOMIC triggerActions END | triggerActions)
    ;
transition: (OLD | NEW) (ROW | TABLE)? AS? name | (OLD_TABLE | NEW_TABLE | OLD_NEW_TABLE) AS? name nameList?;
triggerActions: LPAREN triggerAction (SEMICOLON triggerAction)* SEMICOLON? RPAREN | triggerAction (SEMICOLON triggerAction)* SEMICOLON?;
triggerAction: assignments | sqlStatement;

steps: (step SEMICOLON)*;
step
    : (name COLON)? (block | whileLoop | plainLoop | repeatLoop | forLoop) name?
    | setVariable
    | ifStatement
    | caseStatement
    | jump
    | openCursor
    | fetch
    | closeCursor
    | signal
    | getDiagnostics
    | dynamicSql
    | sqlStatement
    ;

block: BEGIN (DECLARE declaration SEMICOLON)* steps END | BEGIN REQUEST steps END REQUEST;
declaration: handler | conditionDeclaration | cursorDeclaration | variableDeclaration;
variableDeclaration: name (COMMA name)* dataType columnAttribute*;
conditionDeclaration: name CONDITION (FOR sqlState)?;
cursorDeclaration
    : name (NO? SCROLL)? CURSOR (WITHOUT RETURN | WITH RETURN ONLY? (TO name)?)? FOR (name | locking* query cursorUse?)
    ;
cursorUse: FOR (READ ONLY | UPDATE);
handler: (CONTINUE | EXIT) HANDLER FOR condition (COMMA condition)* step;
condition: sqlState | SQLEXCEPTION | SQLWARNING | NOT FOUND | name;
sqlState: SQLSTATE VALUE? TEXT_LITERAL;

setVariable: SET target subscript? EQUAL expression;
subscript: LBRACKET expression RBRACKET;
target: COLON? qualifiedName;
into: INTO target (COMMA target)*;
ifStatement: IF branch (ELSEIF branch)* (ELSE steps)? END IF;
caseStatement: CASE expression? (WHEN branch)+ (ELSE steps)? END CASE;
branch: expression THEN steps;
whileLoop: WHILE expression DO steps END WHILE;
plainLoop: LOOP steps END LOOP;
repeatLoop: REPEAT steps UNTIL expression END REPEAT;
forLoop: FOR name AS (name CURSOR FOR)? locking* query cursorUse? DO steps END FOR;
jump: (LEAVE | ITERATE) name;

openCursor: OPEN name (USING target (COMMA target)*)?;
fetch: FETCH ((NEXT | FIRST)? FROM)? name into;
closeCursor: CLOSE name;
signal: (SIGNAL | RESIGNAL) (sqlState | name)? (SET assignment (COMMA assignment)*)?;
getDiagnostics: GET DIAGNOSTICS (EXCEPTION primary)? diagnosticItem (COMMA diagnosticItem)*;
diagnosticItem: target EQUAL name;
dynamicSql: EXECUTE IMMEDIATE expression | PREPARE name FROM expression | DEALLOCATE PREPARE name | EXECUTE name USING rest;
