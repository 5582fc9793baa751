package dev.sqlferry.rules.target.postgres;

import dev.sqlferry.grammar.ast.Constraint.ForeignKey;
import dev.sqlferry.grammar.ast.Constraint.TableKey;
import dev.sqlferry.grammar.ast.Ddl.CreateIndex;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.CreateView;
import dev.sqlferry.grammar.ast.Ddl.ParameterMode;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.ast.Query.SortKey;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.finding.CoreDocs;
import dev.sqlferry.translator.finding.Untranslatable;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reports what has more columns or parameters than PostgreSQL is compiled for. Both sources allow more. */
final class WidthLimits extends Rule {
    private static final int PARAMETERS = 100;
    private static final int COLUMNS = 1600;
    private static final int KEY_COLUMNS = 32;
    private static final int QUERY_VALUES = 1664;

    WidthLimits() {
        super(CoreDocs.LIMIT);
        on(Routine.class, (routine, context) -> within(routine, parametersOf(routine), PARAMETERS, "parameters"));
        on(
                CreateTable.class,
                (table, context) ->
                        within(table, Math.max(table.columns().size(), widthOf(table.query())), COLUMNS, "columns"));
        on(CreateView.class, (view, context) -> within(view, widthOf(view.query()), COLUMNS, "columns"));
        on(TableKey.class, (key, context) -> within(key, key.columns().size(), KEY_COLUMNS, "columns in a key"));
        on(ForeignKey.class, (key, context) -> within(key, key.columns().size(), KEY_COLUMNS, "columns in a key"));
        on(
                CreateIndex.class,
                (index, context) -> within(index, index.keys().size(), KEY_COLUMNS, "columns in an index"));
        on(
                Select.class,
                (select, context) -> within(
                        select, valuesOf(select), QUERY_VALUES, "values that a query selects, groups or sorts by"));
    }

    /** A function's OUT parameters are its result. */
    private static int parametersOf(Routine routine) {
        return Lists.filter(
                        routine.parameters(),
                        parameter -> routine.returns() == null || parameter.mode() != ParameterMode.OUT)
                .size();
    }

    private static int widthOf(@Nullable Query query) {
        return query instanceof Select select ? select.items().size() : 0;
    }

    /** A key that is not selected takes a place in the row too. */
    private static int valuesOf(Select select) {
        int most = select.items().size()
                + select.groupBy().size()
                + select.orderBy().size();
        if (most <= QUERY_VALUES) {
            return most;
        }
        Set<Expr> keys = new HashSet<>(Lists.concat(select.groupBy(), Lists.map(select.orderBy(), SortKey::value)));
        Lists.map(select.items(), SelectItem::value).forEach(keys::remove);
        keys.removeIf(Expr.OutputRef.class::isInstance);
        return select.items().size() + keys.size();
    }

    private static <N extends Node> N within(N node, int count, int most, String what) {
        if (count > most) {
            throw new Untranslatable(
                    CoreDocs.LIMIT,
                    node.span(),
                    "this needs %d %s, and PostgreSQL's limit is %d".formatted(count, what, most));
        }
        return node;
    }
}
