package dev.sqlferry.rules.lowering.optimize;

import static dev.sqlferry.grammar.ast.Exprs.number;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Binary;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Case;
import dev.sqlferry.grammar.ast.Expr.Cast;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.IsNull;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.Star;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Expr.Verbatim;
import dev.sqlferry.grammar.ast.Expr.Window;
import dev.sqlferry.grammar.ast.From.Derived;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Modifier.FirstOfEach;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Procedural.Return;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.ast.Query.SortKey;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.FailureAnalysis;
import dev.sqlferry.translator.analysis.Volatility;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.BuiltIn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the first row of each group without numbering the rows. */
public final class KeepFirstRows extends Rule {
    public KeepFirstRows() {
        super(new RuleDoc(
                "first-rows",
                "QUALIFY ROW_NUMBER() OVER (PARTITION BY ...) = 1 becomes DISTINCT ON, if the query has no order of its own and none of its values can fail.",
                "It needs no subquery, and is quicker.",
                "",
                """
                CREATE MULTISET TABLE rate (currency CHAR(3), day_no INTEGER, price INTEGER);
                INSERT INTO rate VALUES ('USD', 1, 90);
                INSERT INTO rate VALUES ('usd', 2, 93);
                SELECT price FROM rate QUALIFY ROW_NUMBER() OVER (PARTITION BY currency ORDER BY day_no DESC) = 1;
                -- expect:
                -- 93"""));
        on(Select.class, (outer, context) -> requireNonNullElse(merged(outer), outer));
    }

    /** A subquery that the author wrote stays. */
    private static @Nullable Select merged(Select outer) {
        if (outer.from().size() != 1
                || !(outer.from().get(0) instanceof Derived ranked
                        && !ranked.span().isKnown()
                        && ranked.columns().isEmpty())
                || !(ranked.query() instanceof Select inner)
                || !(outer.where() instanceof Binary test && test.operator() == Operator.EQUAL)
                || !test.right().equals(number(1))
                || !isBare(outer)
                || !isBare(inner)) {
            return null;
        }
        Window window =
                valueOf(test.left(), ranked) instanceof Call call && call.is(BuiltIn.ROW_NUMBER) ? call.window() : null;
        // DISTINCT ON computes its values for the rows that it drops, too.
        if (window == null
                || window.partitionBy().isEmpty()
                || !Trees.all(window, Expr.class).stream().allMatch(KeepFirstRows::canRepeat)
                || Lists.any(outer.items(), item -> mayFail(valueOf(item.value(), ranked)))) {
            return null;
        }
        List<Expr> sorted = Lists.concat(window.partitionBy(), Lists.map(window.orderBy(), SortKey::value));
        if (!Lists.all(sorted, key -> Trees.any(key, Column.class::isInstance))) {
            return null;
        }
        List<SelectItem> items = Lists.map(outer.items(), item -> {
            Expr value = valueOf(item.value(), ranked);
            SelectItem written = Lists.find(inner.items(), other -> other.value() == value);
            return new SelectItem(written == null ? item.meta() : written.meta(), value, item.name());
        });
        FirstOfEach first = new FirstOfEach(
                Meta.NONE,
                Lists.map(window.partitionBy(), key -> byBytes(unshadowed(key, items))),
                Lists.map(window.orderBy(), key -> key.withValue(unshadowed(key.value(), items))));
        return inner.withItems(items).withModifiers(List.of(first));
    }

    private static boolean isBare(Select select) {
        return select.equals(Select.of(select.items(), select.from(), select.where()));
    }

    /** What the subquery computes for one of its columns; any other value as it is. */
    private static Expr valueOf(Expr value, Derived ranked) {
        SelectItem item = value instanceof Column column && ranked.alias().equals(column.relation())
                ? Lists.find(
                        ((Select) ranked.query()).items(),
                        other -> column.name().equals(other.name()))
                : null;
        return item == null ? value : item.value();
    }

    private static boolean mayFail(Expr value) {
        return value instanceof Star
                || !Trees.all(value, Expr.class).stream().allMatch(KeepFirstRows::canRepeat)
                || FailureAnalysis.mayFailAlone(new Return(Meta.NONE, value));
    }

    private static boolean canRepeat(Expr part) {
        if (part instanceof Column column) {
            return column.relation() != null;
        }
        return part instanceof Literal
                || part instanceof Variable
                || part instanceof Cast
                || part instanceof Binary
                || part instanceof Case
                || part instanceof IsNull
                || (part instanceof Call && !Volatility.changes(part));
    }

    /** A bare name in a sort key means a select item, if one has that name. */
    private static Expr unshadowed(Expr key, List<SelectItem> items) {
        return key instanceof Column column
                        && Lists.any(
                                items,
                                item -> !item.value().equals(key)
                                        && (column.name().equals(item.name())
                                                || Trees.any(
                                                        item,
                                                        Column.class,
                                                        used -> used.name().equals(column.name()))))
                ? column.qualify()
                : key;
    }

    /** Any order brings equal keys together, and this one is the quickest. No index has a computed key's order. */
    private static Expr byBytes(Expr key) {
        return key instanceof Call && key.type().isText()
                ? new Verbatim(Meta.of(key.type()), List.of("", " COLLATE \"C\""), List.of(key))
                : key;
    }
}
