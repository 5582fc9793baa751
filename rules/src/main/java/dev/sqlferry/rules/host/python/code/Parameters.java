package dev.sqlferry.rules.host.python.code;

import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Case;
import dev.sqlferry.grammar.ast.Expr.ErrorInfo;
import dev.sqlferry.grammar.ast.Expr.ErrorState;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.LiteralKind;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Expr.SessionVariable;
import dev.sqlferry.grammar.ast.Expr.Status;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.FreshNames;
import dev.sqlferry.grammar.ast.From.TableFunction;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.SourceExpr.MemberOf;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TextExpr.SqlText;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.host.python.tree.JobParameters;
import dev.sqlferry.rules.host.python.tree.Py;
import dev.sqlferry.translator.analysis.CallGraph;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.RuntimeFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Takes out of a statement the values that Python computes, and leaves a variable for each. */
final class Parameters {
    private final UnitCode code;
    private final boolean runsOnce;
    private final Map<String, Py> values = new LinkedHashMap<>();
    private final Map<Expr, Variable> known = new HashMap<>();
    private final Map<Node, Expr> looked = new HashMap<>();
    private final List<Node> above = new ArrayList<>();

    /** {@code runsOnce} says that the statement computes each of its values exactly once. */
    Parameters(UnitCode code, boolean runsOnce) {
        this.code = code;
        this.runsOnce = runsOnce;
    }

    /** The values, by the names of their variables. */
    Map<String, Py> values() {
        return values;
    }

    Node in(Node node) {
        Node own = own(node);
        if (own != null) {
            return Trees.withMeta(own, node.meta());
        }
        refuseHostValue(node, code);
        above.add(node);
        Node result = Trees.mapChildren(node, this::in);
        above.remove(above.size() - 1);
        return result;
    }

    private @Nullable Node own(Node node) {
        if (node instanceof Literal literal
                && literal.kind() != LiteralKind.TEXT
                && JobParameters.in(literal.value())) {
            Py day = literal.kind() == LiteralKind.DATE ? JobParameters.date(literal.value()) : null;
            return day != null
                    ? bind(nameFor(literal), day, literal.type())
                    : Exprs.cast(
                            bind(nameFor(literal), JobParameters.text(literal.value()), SqlType.TEXT), literal.type());
        }
        if (node instanceof Variable variable) {
            return known.computeIfAbsent(
                    variable, key -> bind(nameFor(variable), code.value(variable), variable.type()));
        }
        if (node instanceof Expr value && isBound(value)) {
            return bind(nameFor(value), code.value(value), value.type());
        }
        BiFunction<String, Py, Expr> untyped = (name, value) -> bind(Types.attribute(name), value, SqlType.UNKNOWN);
        if (node instanceof TableFunction rows) {
            return new BoundRows(code).elements(rows, untyped);
        }
        // A key of GROUP BY has to be written as in the select list.
        boolean isKey = !above.isEmpty()
                && Lists.last(above) instanceof Select select
                && select.groupBy().contains(node);
        if (node instanceof RoutineCall call && !(isKey && looked.containsKey(call))) {
            looked.remove(call);
            Expr results = new BoundRows(code).results(call, List.copyOf(above), untyped, key -> (Expr) in(key));
            if (results != null) {
                looked.put(call, results);
            }
        }
        return node instanceof RoutineCall ? looked.get(node) : null;
    }

    private Variable bind(String name, Py value, SqlType type) {
        Variable parameter = Exprs.variable(FreshNames.unlike(name, values::containsKey), type);
        values.put(parameter.name(), value);
        return parameter;
    }

    static String nameFor(Expr value) {
        if (value instanceof Variable variable) {
            return Types.attribute(
                    Names.plain(variable.field() == null ? variable.name() : variable.name() + "_" + variable.field()));
        }
        if (value instanceof Literal literal) {
            return Types.attribute(Names.plain(JobParameters.nameOf(
                    requireNonNull(Lists.find(Marks.split(literal.value()), mark -> mark.kind() != null)))));
        }
        if (value instanceof SessionVariable variable) {
            return Types.attribute(Names.plain(variable.name().name()));
        }
        if (value instanceof RoutineCall call) {
            return Types.attribute(Names.plain(call.name().name()));
        }
        if (value instanceof MemberOf member) {
            return Types.attribute(Names.plain(member.name()));
        }
        return value instanceof Call call && !call.arguments().isEmpty() && call.argument(0) instanceof Variable whole
                ? nameFor(whole)
                : "value";
    }

    /** Whether Python computes it before the statement. */
    boolean isBound(Expr value) {
        if (value instanceof Variable) {
            return true;
        }
        if (value instanceof Literal literal) {
            return literal.kind() == LiteralKind.TEXT
                    && JobParameters.in(literal.value())
                    && !Marks.in(literal.value(), Marks.Kind.HOLE);
        }
        // A choice is bound whole, so that only its chosen branch is computed.
        boolean chooses = value instanceof Case || Exprs.isCall(value, BuiltIn.COALESCE);
        boolean needsHost = chooses ? Trees.any(value, node -> isOfHost(node)) : isOfHost(value);
        return needsHost && HostValues.isFree(value);
    }

    private boolean isOfHost(Node node) {
        if (node instanceof RoutineCall call) {
            Routine callee = code.calls.callee(call.name(), call.arguments());
            boolean givesRows = callee != null
                    && callee.returns() != null
                    && callee.returns().detail() instanceof SqlType.Pipelined;
            return callee != null
                    && !givesRows
                    && (runsOnce
                            || !(code.engineFunctions.has(callee.name())
                                    || code.engineFunctions.isEventful(callee.name())));
        }
        return HostValues.isAbstract(node)
                || node instanceof Status
                || node instanceof ErrorInfo
                || node instanceof SqlText
                || node instanceof ErrorState
                || (node instanceof MemberOf
                        && Trees.any(node, part -> part instanceof Variable || HostValues.isAbstract(part)))
                || Exprs.isCall(node, BuiltIn.FOUND, RuntimeFunction.REQUEST_TIME, RuntimeFunction.KEPT_ROW_COUNT);
    }

    static void refuseHostValue(Node node, UnitCode code) {
        if (node instanceof SessionVariable variable) {
            throw code.manual(node, "the engine cannot read " + variable.name() + ", which Python holds");
        }
        ObjectName name = CallGraph.calleeOf(node);
        ObjectName callee = name == null ? null : code.names.original(name);
        if (callee != null && code.context.project().routine(callee) != null && !code.engineFunctions.has(callee)) {
            throw code.manual(
                    node,
                    "SQL cannot call " + callee + ", which "
                            + code.engineFunctions.obstacle(callee, code.context.targetTitle()));
        }
    }
}
