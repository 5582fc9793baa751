package dev.sqlferry.grammar.teradata;

import static dev.sqlferry.grammar.ast.Exprs.text;
import static dev.sqlferry.grammar.ast.Exprs.variable;

import dev.sqlferry.grammar.ast.Condition;
import dev.sqlferry.grammar.ast.Declaration;
import dev.sqlferry.grammar.ast.Declaration.ConditionDeclaration;
import dev.sqlferry.grammar.ast.Declaration.CursorDeclaration;
import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Dml.Assignment;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Binary;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Expr.Status;
import dev.sqlferry.grammar.ast.Expr.StatusItem;
import dev.sqlferry.grammar.ast.Expr.UnsupportedExpr;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Branch;
import dev.sqlferry.grammar.ast.Procedural.CloseCursor;
import dev.sqlferry.grammar.ast.Procedural.Compound;
import dev.sqlferry.grammar.ast.Procedural.Fetch;
import dev.sqlferry.grammar.ast.Procedural.ForRows;
import dev.sqlferry.grammar.ast.Procedural.Handler;
import dev.sqlferry.grammar.ast.Procedural.HandlerMode;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Procedural.Jump;
import dev.sqlferry.grammar.ast.Procedural.Loop;
import dev.sqlferry.grammar.ast.Procedural.OpenCursor;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.Procedural.Signal;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Script.UnsupportedStatement;
import dev.sqlferry.grammar.ast.SourceStep.ExecuteImmediate;
import dev.sqlferry.grammar.ast.SourceStep.OpenForText;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.grammar.parse.InvalidSyntax;
import dev.sqlferry.grammar.parse.Names;
import dev.sqlferry.grammar.parse.ParserDriver;
import dev.sqlferry.grammar.parse.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds the statements of Teradata's stored procedure language. */
final class TeradataSteps {
    private static final String CASE_NOT_FOUND = "20000";

    private final TeradataExpressions expressions;
    private final TeradataStatements statements;

    TeradataSteps(TeradataExpressions expressions, TeradataStatements statements) {
        this.expressions = expressions;
        this.statements = statements;
    }

    Statement step(Syntax step) {
        String label = step.has("COLON") ? Names.name(step.ruleAt(0)) : null;
        Syntax syntax = step.ruleAt(label == null ? 0 : 2);
        Meta meta = step.meta();
        return switch (syntax.ruleName()) {
            case "block" -> block(meta, label, syntax);
            case "whileLoop", "plainLoop" ->
                new Loop(meta, label, syntax.mapIfPresent("expression", expressions::expression), body(syntax));
            case "repeatLoop" ->
                new Loop(
                        meta,
                        label,
                        null,
                        Lists.append(
                                body(syntax),
                                new Jump(
                                        syntax.get("expression").meta(),
                                        true,
                                        null,
                                        expressions.expressionIn(syntax))));
            case "forLoop" -> {
                List<String> names = Names.nameList(syntax);
                yield new ForRows(
                        meta,
                        label,
                        variable(names.get(0), SqlType.of(TypeKind.RECORD)),
                        names.size() > 1 ? names.get(1) : null,
                        query(syntax),
                        body(syntax));
            }
            case "setVariable" -> assignment(meta, syntax);
            case "ifStatement", "caseStatement" -> conditional(syntax);
            case "jump" -> new Jump(meta, syntax.has("LEAVE"), Names.name(syntax.ruleAt(1)), null);
            case "openCursor" ->
                syntax.has("USING")
                        ? new OpenForText(
                                meta,
                                cursor(syntax),
                                Exprs.NULL,
                                syntax.map(
                                        "target",
                                        bind -> TeradataExpressions.positional(TeradataExpressions.target(bind))))
                        : new OpenCursor(meta, cursor(syntax), null, false, false);
            case "fetch" ->
                new Fetch(
                        meta,
                        cursor(syntax),
                        syntax.has("FIRST"),
                        syntax.get("into").map("target", TeradataExpressions::target),
                        List.of());
            case "closeCursor" -> new CloseCursor(meta, cursor(syntax));
            case "signal" -> signal(syntax);
            case "getDiagnostics" -> new Sequence(meta, syntax.map("diagnosticItem", TeradataSteps::diagnostic));
            case "dynamicSql" -> dynamicSql(meta, syntax);
            default -> statements.sqlStatement(syntax);
        };
    }

    private Statement assignment(Meta meta, Syntax syntax) {
        Expr target = TeradataExpressions.target(syntax.get("target"));
        Expr value = expressions.expressionIn(syntax);
        if (!syntax.has("subscript")) {
            return new Assign(meta, target, value);
        }
        List<Expr> parts = List.of(Trees.detached(target), expressions.expressionIn(syntax.get("subscript")), value);
        return new Assign(meta, target, new Call(meta, "with element", parts, null, null));
    }

    /** A prepared statement is held as a variable with its text. */
    private Statement dynamicSql(Meta meta, Syntax syntax) {
        if (syntax.has("DEALLOCATE")) {
            return new Sequence(meta, List.of());
        }
        if (syntax.has("USING")) {
            return new UnsupportedStatement(meta, "EXECUTE with USING");
        }
        Expr text = expressions.expressionIn(syntax);
        return syntax.has("PREPARE")
                ? new Assign(meta, prepared(syntax.get("name")), text)
                : new ExecuteImmediate(meta, text, null, List.of(), null);
    }

    private static Identifier prepared(Syntax name) {
        return new Identifier(name.meta(), List.of(Names.name(name)), true);
    }

    /** Has each OPEN of a cursor for a prepared statement name that statement. */
    private static Statement withPrepared(Block block, Map<Variable, Identifier> prepared) {
        return Trees.replace(block, node -> {
            OpenForText open = node instanceof OpenForText written ? written : null;
            if (node instanceof OpenCursor bare) {
                open = new OpenForText(bare.meta(), bare.cursor(), Exprs.NULL, List.of());
            }
            Identifier text = open != null && open.cursor() instanceof Variable cursor ? prepared.get(cursor) : null;
            return open == null || text == null
                    ? null
                    : new OpenForText(open.meta(), open.cursor(), Trees.withMeta(text, open.meta()), open.binds());
        });
    }

    private List<Statement> body(Syntax owner) {
        return owner.listIfPresent("steps", steps -> steps.map("step", this::step));
    }

    private @Nullable Query query(Syntax owner) {
        return owner.mapIfPresent("query", expressions.queries()::query);
    }

    private static Variable cursor(Syntax owner) {
        return variable(Names.name(owner.get("name")), SqlType.of(TypeKind.CURSOR));
    }

    private Statement block(Meta meta, @Nullable String label, Syntax syntax) {
        if (syntax.has("REQUEST")) {
            return new Compound(meta, body(syntax));
        }
        List<Declaration> declarations = new ArrayList<>();
        List<Handler> handlers = new ArrayList<>();
        Map<Variable, Identifier> prepared = new HashMap<>();
        for (int i = 0; i < syntax.getChildCount(); i++) {
            if (!syntax.nameAt(i).equals("declaration")) {
                continue;
            }
            Syntax declared = syntax.ruleAt(i).ruleAt(0);
            Meta at = Meta.at(ParserDriver.spanOf(((TerminalNode) syntax.getChild(i - 1)).getSymbol())
                    .to(declared.span()));
            switch (declared.ruleName()) {
                case "handler" ->
                    handlers.add(new Handler(
                            at,
                            declared.map("condition", TeradataSteps::condition),
                            declared.has("CONTINUE") ? HandlerMode.CONTINUE : HandlerMode.EXIT,
                            step(declared.get("step"))));
                case "conditionDeclaration" ->
                    declarations.add(new ConditionDeclaration(
                            at,
                            Names.name(declared.ruleAt(0)),
                            declared.mapIfPresent("sqlState", TeradataSteps::sqlState)));
                case "cursorDeclaration" -> {
                    if (!declared.has("query")) {
                        Identifier text = prepared(Lists.last(declared.all("name")));
                        if (!prepared.containsValue(text)) {
                            declarations.add(
                                    new VariableDeclaration(text.meta(), variable(text.last(), SqlType.TEXT), null));
                        }
                        prepared.put(cursor(declared), text);
                    }
                    declarations.add(new CursorDeclaration(
                            at,
                            cursor(declared),
                            query(declared),
                            declared.has("SCROLL") && !declared.has("NO"),
                            declared.has("WITH"),
                            declared.has("TO")
                                    && Names.name(declared.all("name").get(1)).equals("client")));
                }
                default ->
                    declarations.addAll(Lists.map(
                            Names.nameList(declared),
                            name -> new VariableDeclaration(
                                    at,
                                    variable(name, TeradataTypes.declaredBy(declared)),
                                    TeradataTables.defaultOf(declared, expressions))));
            }
        }
        Block block = new Block(meta, label, declarations, body(syntax), handlers, List.of());
        return prepared.isEmpty() ? block : withPrepared(block, prepared);
    }

    private static Condition condition(Syntax syntax) {
        if (syntax.has("sqlState")) {
            return Condition.state(sqlState(syntax.get("sqlState")));
        }
        if (syntax.has("name")) {
            return new Condition(Condition.Scope.NAMED, Names.name(syntax.get("name")));
        }
        return Condition.of(
                switch (syntax.nameAt(0)) {
                    case "SQLEXCEPTION" -> Condition.Scope.ANY_ERROR;
                    case "SQLWARNING" -> Condition.Scope.WARNING;
                    default -> Condition.Scope.NOT_FOUND;
                });
    }

    private static String sqlState(Syntax syntax) {
        String state = Names.textOf(syntax);
        if (!state.matches("[0-9A-Za-z]{5}") || state.startsWith("00")) {
            throw new InvalidSyntax(
                    syntax.span(), "an SQLSTATE has five letters or digits, and does not start with 00");
        }
        return state;
    }

    /** A CASE statement is an IF that fails when no branch is taken. */
    private Statement conditional(Syntax syntax) {
        Expr operand = syntax.mapIfPresent("expression", expressions::expression);
        List<Branch> branches = syntax.map("branch", branch -> {
            Expr test = expressions.expressionIn(branch);
            return new Branch(
                    branch.meta(),
                    operand == null ? test : new Binary(test.meta(), Operator.EQUAL, operand, test),
                    body(branch));
        });
        boolean mustMatch = syntax.has("CASE") && !syntax.has("ELSE");
        return new If(
                syntax.meta(),
                branches,
                mustMatch
                        ? List.of(new Signal(
                                Meta.NONE,
                                Condition.state(CASE_NOT_FOUND),
                                text("Case not found for CASE statement."),
                                false))
                        : body(syntax));
    }

    private Statement signal(Syntax syntax) {
        Expr message = null;
        for (Assignment item : expressions.queries().assignments(syntax)) {
            if (!item.column().name().equals("message_text")) {
                return new UnsupportedStatement(
                        syntax.meta(), "signalling " + item.column().name().toUpperCase(Locale.ROOT));
            }
            message = item.value();
        }
        return new Signal(
                syntax.meta(),
                syntax.has("sqlState") || syntax.has("name") ? condition(syntax) : null,
                message,
                syntax.has("RESIGNAL"));
    }

    private static Statement diagnostic(Syntax item) {
        String name = Names.name(item.get("name"));
        Expr value =
                switch (name) {
                    case "row_count" -> new Status(item.meta(), StatusItem.ROW_COUNT);
                    case "returned_sqlstate" -> new Status(item.meta(), StatusItem.SQLSTATE);
                    case "message_text" -> new Status(item.meta(), StatusItem.MESSAGE);
                    case "message_length" ->
                        new Call(
                                item.meta(),
                                "length",
                                List.of(new Status(item.meta(), StatusItem.MESSAGE)),
                                null,
                                null);
                    default -> new UnsupportedExpr(item.meta(), "the diagnostic " + name.toUpperCase(Locale.ROOT));
                };
        return new Assign(item.meta(), TeradataExpressions.target(item.ruleAt(0)), value);
    }
}
