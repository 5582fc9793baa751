// Oracle's stored code: routines, types, triggers, and the declarations and statements in them.
parser grammar OraclePlsql;

storedCode: create (routine | createType | createTrigger);

routine: routineHeading ((IS | AS) (callSpecification | declarations body))?;
routineHeading
    : (PROCEDURE | FUNCTION) ifExists? qualifiedName parameters? (RETURN (SELF AS WORD | dataType))? routineOption*
    ;
parameters: LPAREN (parameter (COMMA parameter)*)? RPAREN;
parameter: name IN? OUT? NOCOPY? dataType initialValue?;
initialValue: (ASSIGN | DEFAULT) expression;
routineOption
    : AUTHID name
    | DETERMINISTIC
    | PIPELINED ((ROW | TABLE) WORD)?
    | AGGREGATE? USING qualifiedName
    | (PARALLEL_ENABLE | SQL_MACRO) skipped?
    | RESULT_CACHE (WORD skipped)?
    | ACCESSIBLE BY skipped
    | (ORDER | WORD) name BY skipped
    | DEFAULT WORD name
    | SHARING EQUAL name
    ;
callSpecification: (LANGUAGE (JAVA | C) | EXTERNAL) (name | TEXT_LITERAL | DOT | WITH | IN | skipped)+ | EXTERNAL;

declarations: (declaration SEMICOLON)*;
declaration
    : routine | pragma | typeDeclaration | subtypeDeclaration | cursorDeclaration | name EXCEPTION
      | variableDeclaration
    ;
variableDeclaration: name CONSTANT? dataType valueRange? (NOT? NULL)? initialValue?;
valueRange: RANGE value DOTS value;
pragma: PRAGMA name (LPAREN expression (COMMA expression)* RPAREN)?;
cursorDeclaration: CURSOR name parameters? (RETURN dataType)? (IS query)?;
subtypeDeclaration: SUBTYPE name IS dataType valueRange? (NOT NULL)?;
typeDeclaration: TYPE name IS (recordType | collectionType | REF CURSOR (RETURN dataType)?);
recordType: RECORD LPAREN variableDeclaration (COMMA variableDeclaration)* RPAREN;
collectionType
    : (TABLE | (VARRAY | VARYING? ARRAY) LPAREN value RPAREN) OF (dataType | LPAREN dataType RPAREN) (NOT NULL)?
      (INDEX BY dataType)?
    ;

createType
    : TYPE ifExists? qualifiedName FORCE? (WORD TEXT_LITERAL)? routineOption*
      ((IS | AS) collectionType | ((IS | AS) OBJECT | UNDER qualifiedName) typeMembers?)? inheritance*
    ;
typeMembers: LPAREN typeMember (COMMA typeMember)* RPAREN;
typeMember: method | pragma | variableDeclaration;
method: methodModifier+ routine;
methodModifier: inheritance | MEMBER | STATIC | CONSTRUCTOR | MAP | ORDER;
inheritance: NOT? (FINAL | INSTANTIABLE | OVERRIDING | PERSISTABLE);

createTrigger
    : TRIGGER ifExists? qualifiedName (timing | FOR) triggerEvent (OR triggerEvent)* ON triggerSubject triggerOption*
      (block | CALL target | compoundTrigger)
    ;
timing: BEFORE | AFTER | INSTEAD OF;
triggerEvent
    : (INSERT | DELETE | UPDATE) (OF name (COMMA name)*)?
    | (WORD | CREATE | ALTER | DROP | GRANT | REVOKE | RENAME | TRUNCATE | COMMENT | ANALYZE | SET) WORD?
    ;
triggerSubject: (NESTED TABLE name OF)? qualifiedName;
triggerOption
    : (REFERENCING | REFERENCES) correlation*
    | FOR EACH (ROW | STATEMENT)
    | (FOLLOWS | PRECEDES) qualifiedName (COMMA qualifiedName)*
    | (FORWARD | REVERSE)? CROSSEDITION
    | ENABLE
    | DISABLE
    | WHEN LPAREN expression RPAREN
    ;
correlation: (OLD | NEW | PARENT) AS? name;
compoundTrigger: COMPOUND TRIGGER declarations timingSection+ END label?;
timingSection: timingPoint IS declarations BEGIN steps handlers? END timingPoint SEMICOLON;
timingPoint: timing (STATEMENT | EACH ROW);

// Statements

block: (DECLARE declarations)? body;
body: BEGIN steps handlers? END label?;
handlers: EXCEPTION handler+;
handler: WHEN qualifiedName (OR qualifiedName)* THEN steps;
steps: step+;
step: labelMark* action SEMICOLON;
labelMark: LABEL_START name LABEL_END;

action
    : block
    | ifStatement
    | caseStatement
    | loop
    | forall
    | simpleStep
    | cursorStep
    | executeImmediate
    | pragma
    | sqlStatement
    | assignOrCall
    ;
assignOrCall: target (ASSIGN expression)?;
ifStatement: IF branch (ELSIF branch)* (ELSE steps)? END IF label?;
caseStatement: CASE expression? caseBranch+ (ELSE steps)? END CASE label?;
branch: expression THEN steps;
caseBranch: WHEN choices THEN steps;
loop: (WHILE expression | iterator)? LOOP steps END LOOP label?;
iterator: FOR iterand (COMMA iterand)? IN iteration (COMMA iteration)*;
// MUTABLE and IMMUTABLE are read as types, PAIRS and REPEAT as words.
iterand: name dataType? dataType?;
iteration
    : REVERSE? (value (DOTS value (BY value)?)? | (INDICES | VALUES | WORD) OF value | WORD value) (WHILE expression)?
      (WHEN expression)?
    ;
forall
    : FORALL name IN ((INDICES | VALUES) OF access (BETWEEN value AND value)? | value DOTS value) (SAVE EXCEPTIONS)?
      (dataChange | executeImmediate)
    ;
simpleStep
    : NULL
    | (EXIT | CONTINUE) name? (WHEN expression)?
    | GOTO name
    | RETURN expression?
    | RAISE qualifiedName?
    | PIPE ROW LPAREN expression RPAREN
    ;
cursorStep
    : OPEN target (FOR (bareQuery | expression bindArguments?))?
    | FETCH target into (LIMIT value)?
    | CLOSE target
    ;
executeImmediate: EXECUTE IMMEDIATE expression (into | bindArguments | dynamicReturning)*;
bindArguments: USING bindArgument (COMMA bindArgument)*;
bindArgument: IN? OUT? expression;
dynamicReturning: (RETURN | RETURNING) into;
