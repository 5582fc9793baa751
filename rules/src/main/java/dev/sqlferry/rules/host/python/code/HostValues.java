package dev.sqlferry.rules.host.python.code;

import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Dml;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.DefaultValue;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.OutputRef;
import dev.sqlferry.grammar.ast.Expr.SessionVariable;
import dev.sqlferry.grammar.ast.Expr.Star;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.From.Derived;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.SelectInto;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Query.Cte;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.ast.Query.With;
import dev.sqlferry.grammar.ast.QueryExpr.SequenceValue;
import dev.sqlferry.grammar.ast.SourceExpr;
import dev.sqlferry.grammar.ast.SourceExpr.MemberOf;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.CollectionFunction;
import dev.sqlferry.translator.ir.CollectionValues;
import dev.sqlferry.translator.ir.Conversions;
import dev.sqlferry.translator.ir.CursorFunction;
import dev.sqlferry.translator.ir.ObjectFunction;
import dev.sqlferry.translator.ir.Records;
import dev.sqlferry.translator.ir.Representation;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The representation under a host. Python holds collections, objects, cursors and session variables as they are. Inside SQL
 * they take the engine's form, except for the values that Python computes first and binds.
 */
public record HostValues(List<Representation> ofEngine) implements Representation {
    /** Whether a value needs no row of the query that it stands in. */
    static boolean isFree(Node value) {
        return !Trees.any(
                value,
                node -> node instanceof Column
                        || node instanceof Star
                        || node instanceof OutputRef
                        || node instanceof Query
                        || node instanceof SequenceValue
                        || node instanceof DefaultValue
                        || (node instanceof SourceExpr && !(node instanceof MemberOf))
                        || (node instanceof Call call && readsRows(call)));
    }

    private static boolean readsRows(Call call) {
        BuiltIn.Kind kind = BuiltIn.of(call).kind();
        return call.window() != null
                || call.aggregation() != null
                || call.function().isAggregate()
                || call.is(
                        CollectionFunction.ROWS,
                        CollectionFunction.COLLECT,
                        CollectionFunction.MAP,
                        CollectionFunction.EACH_ELEMENT)
                || (kind != BuiltIn.Kind.STRICT && kind != BuiltIn.Kind.TAKES_NULL);
    }

    /** Whether it is an operation that a representation would replace. */
    static boolean isAbstract(Node node) {
        return node instanceof SessionVariable
                || (node instanceof Call call
                        && (call.function() instanceof CollectionFunction
                                || call.function() instanceof ObjectFunction
                                || call.function() instanceof CursorFunction));
    }

    /** Whether it is BULK COLLECT, whose collections Python makes of the rows. */
    static boolean collects(Query query) {
        return (query instanceof With with ? with.body() : query) instanceof Select select
                && select.from().size() == 1
                && select.from().get(0) instanceof Derived
                && select.where() == null
                && select.groupBy().isEmpty()
                && Lists.all(select.items(), item -> Exprs.isCall(item.value(), CollectionFunction.COLLECT));
    }

    @Override
    public @Nullable Node lower(Node node, Context context) {
        if (node instanceof SelectInto into && collects(into.query())) {
            InSql sql = new InSql(context, true);
            return into.withQuery(Trees.replace(into.query(), part -> {
                if (part instanceof SelectItem) {
                    return part;
                }
                return part instanceof Derived || part instanceof Cte ? sql.replaced(part) : null;
            }));
        }
        if (node instanceof Assign assign) {
            return assignment(assign, context);
        }
        if (node instanceof Call made && made.is(CollectionFunction.NEW)) {
            SqlType element = CollectionValues.shape(made).element();
            return made.mapArguments(
                    value -> context.lower(needsConversion(value, element) ? Conversions.as(value, element) : value));
        }
        if (EngineFunctions.isKeptByEngine(node)) {
            return node instanceof Trigger ? node : new InSql(context, false).replaced(node);
        }
        return node instanceof Query || node instanceof Dml || node instanceof CreateTable
                ? new InSql(context, true).replaced(node)
                : null;
    }

    /** The source's rules convert a value to the type of its target, so that has to be the element's own. */
    private static Statement assignment(Assign assign, Context context) {
        Expr target = assign.target();
        if (target instanceof Call element && element.is(CollectionFunction.ELEMENT)) {
            SqlType.Elements shape = CollectionValues.shape(element.argument(0));
            target = Exprs.typed(
                    element.withArgument(1, CollectionValues.checkedKey(shape, element.argument(1))), shape.element());
        }
        return new Assign(
                assign.meta(), context.lower(target), context.lower(Records.reshaped(assign.value(), target.type())));
    }

    private static boolean needsConversion(Expr value, SqlType element) {
        boolean isPlain = value instanceof Literal literal
                && Types.Family.of(value) == Types.Family.of(element)
                && (!element.isText() || literal.value().chars().allMatch(letter -> letter < 128));
        return !isPlain && !Types.isWhole(element) && !Exprs.isNullLiteral(value);
    }

    private final class InSql implements Context {
        private final Context unit;
        private final boolean binds;

        InSql(Context unit, boolean binds) {
            this.unit = unit;
            this.binds = binds;
        }

        Node replaced(Node node) {
            if (binds && isBound(node)) {
                return node;
            }
            Node whole = binds
                            && node instanceof Call call
                            && call.is(CollectionFunction.ROWS, CollectionFunction.CONTAINS)
                            && isBound(call.argument(0))
                    ? call.withArgument(0, asList(call.argument(0)))
                    : node;
            for (Representation representation : ofEngine) {
                Node lowered = whole instanceof SessionVariable ? whole : representation.lower(whole, this);
                if (lowered != null) {
                    return Trees.withMeta(lowered, node.meta());
                }
            }
            return Trees.mapChildren(whole, this::replaced);
        }

        private boolean isBound(Node node) {
            boolean isOfHost = isAbstract(node)
                    || (node instanceof Variable variable && variable.type().collection() != null);
            return isOfHost
                    && isFree(node)
                    && Trees.any(node, part -> part instanceof Variable || part instanceof SessionVariable);
        }

        private Expr asList(Expr collection) {
            return Exprs.call(
                    CollectionFunction.CONVERT,
                    CollectionValues.listOf(CollectionValues.shape(collection).element()),
                    collection);
        }

        @Override
        public Expr lower(Expr value) {
            return (Expr) replaced(value);
        }

        @Override
        public Statement lower(Statement statement) {
            return (Statement) replaced(statement);
        }

        @Override
        public Statement withTemporary(String name, SqlType type, Function<Variable, Statement> use) {
            return unit.withTemporary(name, type, use);
        }

        @Override
        public boolean isMember(ObjectName name) {
            return unit.isMember(name);
        }
    }
}
