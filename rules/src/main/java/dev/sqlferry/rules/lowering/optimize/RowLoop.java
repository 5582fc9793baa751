package dev.sqlferry.rules.lowering.optimize;

import static dev.sqlferry.grammar.ast.Exprs.and;
import static dev.sqlferry.grammar.ast.Exprs.binary;
import static dev.sqlferry.grammar.ast.Exprs.isCall;
import static dev.sqlferry.grammar.ast.Exprs.item;

import dev.sqlferry.grammar.ast.Dml.Write;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Binary;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Expr.Status;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.From;
import dev.sqlferry.grammar.ast.From.Join;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Modifier.ForUpdate;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Branch;
import dev.sqlferry.grammar.ast.Procedural.ForRows;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Query.ChangedRows;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.ast.Query.SetOperation;
import dev.sqlferry.grammar.ast.Query.Values;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.grammar.ast.TextExpr.Splice;
import dev.sqlferry.grammar.ast.TextExpr.SqlText;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.lowering.common.ScriptSteps;
import dev.sqlferry.translator.analysis.FailureAnalysis;
import dev.sqlferry.translator.analysis.Volatility;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.ir.Aggregates;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.Outputs;
import dev.sqlferry.translator.ir.Queries;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A loop over a query whose body is only changes and assignments, each under a condition that cannot fail. */
final class RowLoop {
    /** {@code condition} is null for a statement that runs for each row. */
    record Step(@Nullable Expr condition, Statement statement) {}

    private final ForRows loop;
    private final Query query;
    private final RuleContext context;
    private final FailureAnalysis failures;
    private final List<Step> steps = new ArrayList<>();
    private final List<String> columns;

    private RowLoop(ForRows loop, Query query, RuleContext context) {
        this.loop = loop;
        this.query = query;
        this.context = context;
        this.failures = new FailureAnalysis(loop);
        this.columns = Lists.map(Outputs.of(query), Field::name);
    }

    /** Null for a loop of any other kind. */
    static @Nullable RowLoop of(ForRows loop, RuleContext context) {
        Query query = loop.query();
        if (query == null
                || Lists.any(loop.body(), step -> Trees.any(step, RowLoop::isOutOfReach))
                || Outputs.missing(query) != null
                || context.enclosing(SqlText.class) != null) {
            return null;
        }
        RowLoop found = new RowLoop(loop, query, context);
        return found.addSteps(null, loop.body())
                        && !found.steps.isEmpty()
                        && found.isPlainQuery()
                        && found.namesAreClear()
                ? found
                : null;
    }

    /** A subquery or a function could see the earlier passes, and a call could do anything. */
    private static boolean isOutOfReach(Node node) {
        return (node instanceof Query && !(node instanceof Values))
                || node instanceof RoutineCall
                || node instanceof Invoke
                || node instanceof Status;
    }

    private boolean addSteps(@Nullable Expr condition, List<Statement> body) {
        for (Statement statement : ScriptSteps.flat(body)) {
            if (statement instanceof Write || statement instanceof Assign) {
                steps.add(new Step(condition, statement));
            } else if (!(statement instanceof If choice && addBranch(condition, choice))) {
                return false;
            }
        }
        return true;
    }

    private boolean addBranch(@Nullable Expr condition, If choice) {
        Branch branch = choice.branches().get(0);
        return choice.branches().size() == 1
                && choice.otherwise().isEmpty()
                && isHarmless(branch.condition())
                && addSteps(and(condition, branch.condition()), branch.body());
    }

    /** Whether a condition can be tested at any time, and on rows that the loop would not have reached. */
    boolean isHarmless(Expr condition) {
        return !failures.mayFail(condition)
                && !Trees.any(condition, node -> Volatility.changes(node) || isCall(node, BuiltIn.FOUND));
    }

    /** A statement computes only the columns that it needs, so none may fail or have an effect. */
    private boolean isPlainQuery() {
        return !Trees.any(
                query,
                node -> node instanceof ForUpdate
                        || node instanceof RoutineCall
                        || node instanceof Splice
                        || node instanceof ChangedRows
                        || Volatility.changes(node)
                        || (node instanceof SelectItem item && mayFailAsColumn(item.value())));
    }

    private boolean mayFailAsColumn(Expr value) {
        boolean isTotal = isCall(value, BuiltIn.SUM, BuiltIn.COUNT, BuiltIn.MIN, BuiltIn.MAX);
        return isTotal
                ? Lists.any(((Call) value).arguments(), this::mayFailAsColumn)
                : failures.mayFail(withoutExactArithmetic(value));
    }

    /** The same operands with no sum or product that has no limit, which cannot fail. */
    private static Expr withoutExactArithmetic(Expr value) {
        return Trees.replace(
                value,
                node -> node instanceof Binary product
                                && product.operator() == Operator.MULTIPLY
                                && product.type().isFractional()
                        ? binary(
                                withoutExactArithmetic(product.left()),
                                Operator.ADD,
                                withoutExactArithmetic(product.right()),
                                product.type())
                        : null);
    }

    /** Each field must be one column, and no variable may be taken for a column that it now stands beside. */
    private boolean namesAreClear() {
        Set<String> visible = new HashSet<>(columns);
        if (visible.size() < columns.size()) {
            return false;
        }
        for (Table table : Trees.all(query, Table.class)) {
            if (table.shape() == null) {
                return false;
            }
            table.shape().fields().forEach(field -> visible.add(field.name()));
        }
        Trees.all(query, SelectItem.class).forEach(item -> visible.add(item.name()));
        Trees.all(query, From.class).stream()
                .filter(from -> !(from instanceof Join))
                .forEach(from -> visible.add(Queries.label(from)));
        return !Lists.any(
                loop.body(),
                step -> Trees.any(
                        step,
                        Variable.class,
                        variable -> isOfRow(variable)
                                ? (variable.field() == null || !columns.contains(variable.field()))
                                : visible.contains(variable.name())));
    }

    List<Step> steps() {
        return steps;
    }

    Query query() {
        return query;
    }

    FailureAnalysis failures() {
        return failures;
    }

    boolean isOfRow(Node node) {
        return node instanceof Variable variable
                && variable.name().equals(loop.row().name());
    }

    /** Whether the source fixes the order of the passes. */
    boolean isOrdered() {
        return Trees.any(
                query,
                node -> (node instanceof Select select && !select.orderBy().isEmpty())
                        || (node instanceof SetOperation set && !set.orderBy().isEmpty())
                        || (node instanceof Table table && table.isView()));
    }

    /** The query as one whose columns can be replaced, and to whose condition more can be added. */
    Select rows() {
        return query instanceof Select select && Aggregates.keepsEachRow(select) && !Aggregates.hasWindow(select)
                ? Queries.withOrderSpelledOut(select, position -> true)
                : subquery();
    }

    /** The query's columns, read from it as a subquery. */
    Select subquery() {
        return Queries.wrap(query, context.freshName("fetched"));
    }

    /** A part of the body, with the columns of {@code rows} in the place of the row's fields. */
    <N extends Node> N over(Select rows, N part) {
        List<SelectItem> items = Outputs.items(rows);
        return Trees.replace(
                part,
                node -> node instanceof Variable field && isOfRow(field)
                        ? Trees.detached(
                                items.get(columns.indexOf(field.field())).value())
                        : null);
    }

    /** The rows for which a condition on the loop's row holds. */
    Select where(Select rows, @Nullable Expr condition) {
        return condition == null ? rows : rows.withWhere(and(rows.where(), over(rows, condition)));
    }
}
