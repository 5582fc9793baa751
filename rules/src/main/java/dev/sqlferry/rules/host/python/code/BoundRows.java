package dev.sqlferry.rules.host.python.code;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Dml.Delete;
import dev.sqlferry.grammar.ast.Dml.Update;
import dev.sqlferry.grammar.ast.Dml.Write;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.Binary;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Case;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.From;
import dev.sqlferry.grammar.ast.From.Derived;
import dev.sqlferry.grammar.ast.From.Join;
import dev.sqlferry.grammar.ast.From.TableFunction;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Query.Cte;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.With;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.host.python.tree.Py;
import dev.sqlferry.translator.ir.Aggregates;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.CollectionFunction;
import dev.sqlferry.translator.ir.Outputs;
import dev.sqlferry.translator.ir.Queries;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sends the engine many values as one parameter: the elements of a collection, or a function's results for a query's rows. */
final class BoundRows {
    private final UnitCode code;

    BoundRows(UnitCode code) {
        this.code = code;
    }

    /** The rows of a collection or a pipelined function that Python has; null for any other source of rows. */
    @Nullable
    From elements(TableFunction rows, BiFunction<String, Py, Expr> bind) {
        Expr source = Exprs.isCall(rows.call(), BuiltIn.ARRAY_ROWS) ? ((Call) rows.call()).argument(0) : rows.call();
        Routine callee = source instanceof RoutineCall call ? code.calls.callee(call.name(), call.arguments()) : null;
        SqlType.Elements shape = Types.result(
                        callee != null ? requireNonNullElse(callee.returns(), SqlType.UNKNOWN) : source.type())
                .collection();
        if (shape == null
                || !HostValues.isFree(source)
                || (callee != null && code.engineFunctions.has(callee.name()))
                || (rows.call() instanceof Call call && call.arguments().size() != 1)) {
            return null;
        }
        SqlType.Composite record = shape.element().composite();
        List<Field> fields = Outputs.renamed(
                record == null ? List.of(new Field("column_value", shape.element())) : record.fields(),
                rows.columns(),
                null);
        boolean isPlain = Lists.all(fields, field -> Types.isSentAsText(field.type()))
                && (record == null || fields.size() == record.fields().size());
        if (!isPlain || code.engine.hosting().rowsOf(Exprs.NULL, fields) == null) {
            return null;
        }
        Expr whole = Exprs.isCall(source, CollectionFunction.CONVERT) ? ((Call) source).argument(0) : source;
        return Derived.of(
                requireNonNull(code.engine
                        .hosting()
                        .rowsOf(bind.apply("elements", Py.call("as_json_rows", code.value(whole))), fields)),
                rows.alias());
    }

    /**
     * A call of a function that only Python has, with arguments from a query's rows. Python runs it for each set of
     * arguments that the rows have, and the query looks the results up. Null where those rows cannot be told.
     */
    @Nullable
    Expr results(
            RoutineCall call, List<Node> above, BiFunction<String, Py, Expr> bind, UnaryOperator<Expr> withParameters) {
        Routine callee = code.calls.callee(call.name(), call.arguments());
        List<Expr> arguments = Lists.map(call.arguments(), Argument::value);
        List<Expr> varying = Lists.filter(arguments, argument -> !HostValues.isFree(argument));
        if (callee == null
                || code.engineFunctions.has(callee.name())
                || code.engineFunctions.isEventful(callee.name())
                || varying.isEmpty()
                || !Types.isSentAsText(call.type())
                || !Lists.all(
                        varying,
                        argument -> Types.isSentAsText(argument.type())
                                || argument.type().isUnknown())
                || Trees.any(call, node -> Aggregates.isAggregate(node) || Aggregates.isWindow(node))) {
            return null;
        }
        Select domain = domain(call, above);
        if (domain == null) {
            return null;
        }
        Expr key = code.engine.hosting().keyOf(varying);
        Select distinct = domain.withDistinct(true)
                .withItems(Lists.generate(
                        varying.size() + 1, i -> Exprs.item(i == 0 ? key : varying.get(i - 1), "argument_" + i)));
        Query query = Trees.detached(distinct);
        for (With with : Lists.ofType(above, With.class)) {
            query = with.withBody(query);
        }
        Py rows = code.sql.query("arguments", query, Exprs.NULL);
        Py.Name row = code.scope.temporary("given");
        Py result = code.scope.inside(() -> {
            code.scope.bind(row.text(), row);
            UnaryOperator<Expr> cell = value -> varying.contains(value)
                    ? Exprs.call(
                            BuiltIn.ARRAY_ELEMENT,
                            value.type(),
                            Exprs.variable(row.text(), SqlType.UNKNOWN),
                            Exprs.number(varying.indexOf(value) + 1))
                    : value;
            return code.value(new RoutineCall(
                    call.meta(),
                    call.name(),
                    Lists.map(call.arguments(), argument -> argument.withValue(cell.apply(argument.value())))));
        });
        code.context.review(
                HostDocs.ROW_BY_ROW,
                call,
                callee.name()
                        + " runs in Python, once for each set of arguments in these rows; the statement fails if its results fill a megabyte");
        Py pairs = new Py.Comprehension(new Py.Items(false, List.of(row.at(Py.number(0)), result)), row, rows);
        return code.engine
                .hosting()
                .lookUp(
                        bind.apply(Names.plain(callee.name().name()), Py.call("as_json_object", pairs)),
                        withParameters.apply(key),
                        call.type());
    }

    /** The rows for which the source would make a call that has these nodes above it. */
    private static @Nullable Select domain(RoutineCall call, List<Node> above) {
        int owner = Lists.map(above, node -> node instanceof Select || node instanceof Write)
                .lastIndexOf(true);
        List<Node> inside = above.subList(owner + 1, above.size());
        Select rows = owner < 0 ? null : rowsOf(above.get(owner));
        boolean isConditional = Lists.any(
                inside,
                node -> node instanceof From
                        || (node instanceof Binary either && either.operator() == Operator.OR)
                        || (Exprs.isCall(node, BuiltIn.COALESCE)
                                && !Trees.any(((Call) node).argument(0), call::equals)));
        if (rows == null
                || isConditional
                || Lists.any(above, Cte.class::isInstance)
                || Lists.any(inside, Case.class::isInstance)) {
            return null;
        }
        Select domain = rows.withWhere(Exprs.joined(
                Operator.AND,
                Lists.filter(
                        Exprs.conjuncts(rows.where()),
                        test -> !Trees.any(test, call::equals)
                                && !(Trees.any(requireNonNull(rows.where()), call::equals)
                                        && Trees.any(test, RoutineCall.class::isInstance)))));
        Set<String> labels = Stream.concat(Trees.all(domain, From.class).stream(), Trees.all(call, From.class).stream())
                .filter(from -> !(from instanceof Join))
                .map(Queries::label)
                .collect(Collectors.toSet());
        boolean readsOuterRow = Lists.any(
                Lists.concat(Trees.all(domain, Column.class), Trees.all(call, Column.class)),
                column -> column.relation() != null && !labels.contains(column.relation()));
        return readsOuterRow ? null : domain;
    }

    private static @Nullable Select rowsOf(Node owner) {
        if (owner instanceof Update update) {
            return Select.of(List.of(), Lists.prepend(update.table(), update.from()), update.where());
        }
        if (owner instanceof Delete delete) {
            return Select.of(List.of(), Lists.prepend(delete.table(), delete.using()), delete.where());
        }
        return owner instanceof Select select ? Select.of(List.of(), select.from(), select.where()) : null;
    }
}
