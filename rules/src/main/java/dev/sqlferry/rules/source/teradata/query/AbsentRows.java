package dev.sqlferry.rules.source.teradata.query;

import static dev.sqlferry.grammar.ast.Exprs.and;
import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.compare;
import static dev.sqlferry.grammar.ast.Exprs.equal;
import static dev.sqlferry.grammar.ast.Exprs.exists;
import static dev.sqlferry.grammar.ast.Exprs.not;
import static dev.sqlferry.grammar.ast.Exprs.number;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.Outputs;
import dev.sqlferry.translator.ir.PartitionBounds;
import dev.sqlferry.translator.ir.Queries;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a query that a table lacks, as NOT EXISTS. Like Teradata, it looks for each among the rows of its primary
 * index value and partition, so the target can hash these, use an index, and pass over other partitions.
 */
final class AbsentRows {
    private AbsentRows() {}

    /** Null where nothing could be hashed, or nothing is gained. {@code present} selects the table's columns. */
    static @Nullable Query of(Query distinct, Select present, RuleContext context) {
        Table table = (Table) present.from().get(0);
        CreateTable definition = DefinedTables.definition(table, table, context);
        List<Column> stored = Lists.map(present.items(), item -> (Column) item.value());
        List<String> names = Lists.map(stored, Column::name);
        List<String> index = definition == null ? List.of() : TableLayout.primaryIndex(definition);
        if (definition == null
                || index.isEmpty()
                || !names.containsAll(index)
                || Outputs.of(distinct).size() != stored.size()) {
            return null;
        }
        List<String> partitioning = Lists.map(Trees.all(definition.layout(), Column.class), Column::name);
        Select rows = Queries.wrap(named(distinct, names), context.freshName("new_rows"))
                .withOrder(List.of(), null);
        Expr same = present.where();
        for (int i = 0; i < stored.size(); i++) {
            Column old = stored.get(i);
            Expr fresh = rows.items().get(i).value();
            if (fresh.type().isUnknown()) {
                return null;
            }
            // To hash text, the target would fold it in every stored row. A stated index leaves few rows to compare.
            boolean isHashed = !old.type().isText()
                    || index.contains(old.name())
                    || partitioning.contains(old.name())
                    || definition.layout().distribution().isEmpty();
            if (isHashed && (!old.type().nullable() || !fresh.type().nullable())) {
                same = and(same, equal(old, fresh));
                continue;
            }
            Expr filler = filler(old.type());
            if (index.contains(old.name()) && (filler == null || partitioning.isEmpty())) {
                return null;
            }
            if (filler != null && (index.contains(old.name()) || partitioning.contains(old.name()))) {
                same = and(same, equal(filled(old, filler), filled(fresh, filler)));
            }
            same = and(same, compare(old, Operator.NOT_DISTINCT, fresh));
        }
        return rows.withWhere(not(exists(Queries.selectOne(present.from(), Queries.qualified(requireNonNull(same))))));
    }

    /** A value with no name takes that of its column. */
    private static Query named(Query query, List<String> columns) {
        List<SelectItem> items = Outputs.items(Outputs.firstSelect(query));
        return Queries.named(
                query,
                Lists.generate(
                        items.size(), i -> requireNonNullElse(items.get(i).name(), columns.get(i))));
    }

    /** IS NOT DISTINCT FROM cannot be hashed, but this can. */
    private static Expr filled(Expr value, Expr filler) {
        return call(BuiltIn.COALESCE, value.type().notNull(), value, filler);
    }

    private static @Nullable Expr filler(SqlType type) {
        if (type.isNumeric()) {
            return number(0);
        }
        if (type.isText()) {
            return text("");
        }
        return type.is(TypeKind.DATE) || type.is(TypeKind.TIMESTAMP)
                ? PartitionBounds.of(text("2000-01-01"), type.notNull())
                : null;
    }
}
