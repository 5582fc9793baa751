package dev.sqlferry.grammar.teradata;

import static dev.sqlferry.grammar.ast.Exprs.isNull;
import static dev.sqlferry.grammar.ast.Exprs.variable;

import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Parameter;
import dev.sqlferry.grammar.ast.Ddl.ParameterMode;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Ddl.TriggerEvent;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Procedural.Return;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.RoutineTraits;
import dev.sqlferry.grammar.ast.SchemaObject.TriggerTiming;
import dev.sqlferry.grammar.ast.Script.Abort;
import dev.sqlferry.grammar.ast.Script.UnsupportedStatement;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.parse.Names;
import dev.sqlferry.grammar.parse.Syntax;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds Teradata's procedures, macros, functions and triggers. */
final class TeradataRoutines {
    private static final int LAST_POSITION = 32767;

    private final TeradataExpressions expressions;
    private final TeradataStatements statements;
    private final TeradataSteps steps;

    TeradataRoutines(TeradataExpressions expressions, TeradataStatements statements) {
        this.expressions = expressions;
        this.statements = statements;
        this.steps = new TeradataSteps(expressions, statements);
    }

    Statement procedure(Syntax syntax) {
        return routine(
                syntax,
                ObjectKind.PROCEDURE,
                null,
                syntax.has("step") ? steps.step(syntax.get("step")) : external(syntax));
    }

    Statement function(Syntax syntax) {
        if (syntax.has("TABLE")) {
            return routine(
                    syntax,
                    ObjectKind.FUNCTION,
                    SqlType.TEXT,
                    new UnsupportedStatement(syntax.meta(), "a table function"));
        }
        Syntax value = syntax.find("expression");
        return routine(
                syntax,
                ObjectKind.FUNCTION,
                TeradataTypes.declaredBy(syntax),
                value == null ? external(syntax) : new Return(value.meta(), expressions.expression(value)));
    }

    Statement macro(Syntax syntax) {
        List<Statement> steps = new ArrayList<>();
        for (Syntax parameter : syntax.listIfPresent("parameters", list -> list.all("parameter"))) {
            if (!TeradataTypes.declaredBy(parameter).nullable()) {
                String name = Names.name(parameter.get("name"));
                steps.add(new Abort(
                        Meta.NONE,
                        "The parameter " + name + " cannot be NULL.",
                        isNull(new Identifier(Meta.NONE, List.of(name), true))));
            }
        }
        steps.addAll(syntax.get("requests").map("sqlStatement", statements::sqlStatement));
        return routine(syntax, ObjectKind.MACRO, null, Block.of(List.of(), steps));
    }

    private static Statement external(Syntax routine) {
        return new UnsupportedStatement(routine.get("external").meta(), "a routine written in another language");
    }

    private Routine routine(Syntax syntax, ObjectKind kind, @Nullable SqlType returns, Statement body) {
        List<Syntax> options = syntax.all("routineOption");
        RoutineTraits traits = new RoutineTraits(
                Lists.any(options, option -> option.nameAt(0).equals("DETERMINISTIC")),
                Lists.any(options, option -> option.has("RETURNS")),
                kind != ObjectKind.FUNCTION
                        && !Lists.any(
                                options,
                                option -> option.has("SECURITY")
                                        && Names.name(option.get("name")).equals("invoker")));
        List<Syntax> declared = syntax.listIfPresent("parameters", list -> list.all("parameter"));
        return new Routine(
                syntax.meta(),
                kind,
                Names.objectName(syntax.get("qualifiedName")),
                Lists.generate(declared.size(), i -> parameter(declared.get(i), i)),
                returns,
                List.of(),
                traits,
                body instanceof Block ? body : Block.of(List.of(), List.of(body)));
    }

    private Parameter parameter(Syntax syntax, int index) {
        String name = syntax.has("name") ? Names.name(syntax.get("name")) : "p" + (index + 1);
        ParameterMode mode =
                syntax.nameAt(0).endsWith("OUT") ? ParameterMode.valueOf(syntax.nameAt(0)) : ParameterMode.IN;
        return new Parameter(
                syntax.meta(),
                variable(name, TeradataTypes.declaredBy(syntax)),
                mode,
                TeradataTables.defaultOf(syntax, expressions));
    }

    Statement trigger(Syntax syntax) {
        String oldName = null;
        String newName = null;
        boolean eachRow = syntax.has("ROW");
        List<Statement> body = syntax.get("triggerActions").map("triggerAction", this::triggerAction);
        for (Syntax transition : syntax.all("transition")) {
            boolean isTable = transition.has("TABLE") || transition.nameAt(0).endsWith("_TABLE");
            if (transition.has("OLD_NEW_TABLE") || (eachRow && isTable)) {
                body = List.of(new UnsupportedStatement(transition.meta(), "this transition table"));
            } else if (transition.nameAt(0).startsWith("OLD")) {
                oldName = Names.name(transition.get("name"));
            } else {
                newName = Names.name(transition.get("name"));
            }
        }
        if (syntax.has("WHEN")) {
            body = List.of(If.of(expressions.expressionIn(syntax), body));
        }
        TriggerEvent event = new TriggerEvent(
                syntax.has("BEFORE") ? TriggerTiming.BEFORE : TriggerTiming.AFTER,
                syntax.nameAt(Math.max(syntax.indexOf("BEFORE"), syntax.indexOf("AFTER")) + 1),
                Lists.concat(Names.listed(syntax), Names.nameList(syntax)),
                eachRow,
                !syntax.has("DISABLED"),
                List.of(),
                syntax.has("ORDER")
                        ? Integer.parseInt(syntax.texts("NUMBER_LITERAL").get(0))
                        : LAST_POSITION);
        List<Syntax> names = syntax.all("qualifiedName");
        return new Trigger(
                syntax.meta(),
                Names.objectName(names.get(0)),
                Names.table(names.get(1)),
                event,
                oldName,
                newName,
                Block.of(List.of(), body));
    }

    private Statement triggerAction(Syntax action) {
        if (action.has("sqlStatement")) {
            return statements.sqlStatement(action.ruleAt(0));
        }
        return new Sequence(
                action.meta(),
                action.ruleAt(0)
                        .map(
                                "assignment",
                                set -> new Assign(
                                        set.meta(), TeradataExpressions.target(set), expressions.expressionIn(set))));
    }
}
