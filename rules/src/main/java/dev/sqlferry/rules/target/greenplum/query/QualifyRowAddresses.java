package dev.sqlferry.rules.target.greenplum.query;

import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.column;
import static dev.sqlferry.grammar.ast.Exprs.exists;
import static dev.sqlferry.grammar.ast.Exprs.text;

import dev.sqlferry.grammar.ast.DataChange.Returning;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.From;
import dev.sqlferry.grammar.ast.From.Join;
import dev.sqlferry.grammar.ast.From.JoinKind;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Placement;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.target.greenplum.table.Placements;
import dev.sqlferry.rules.target.postgres.PostgresSpelling;
import dev.sqlferry.translator.analysis.TableColumns;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.Queries;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a row's address unique across segments and partitions. */
public final class QualifyRowAddresses extends Rule {
    public QualifyRowAddresses() {
        super(new RuleDoc(
                "row-address",
                "On Greenplum a row's address is text made of its segment, its partition and its ctid.",
                "Rows on different segments or in different partitions share a ctid, and those of a replicated table have none.",
                "Use the table's key.",
                """
            -- from: oracle
            -- to: greenplum6
            CREATE TABLE twin (id NUMBER);
            INSERT INTO twin VALUES (1);
            INSERT INTO twin VALUES (1);
            DELETE FROM twin WHERE ROWID NOT IN (SELECT MIN(ROWID) FROM twin GROUP BY id);
            SELECT COUNT(*) FROM twin;
            -- expect:
            -- 1"""));
        on(Column.class, (column, context) -> {
            Table table = column.name().equals(Column.ROW_ADDRESS) ? owner(column, context) : null;
            if (table == null) {
                return column;
            }
            Placement placement = Placements.of(table.name(), context);
            if (placement != null && placement.replicated()) {
                if (context.parent() instanceof Select select && isMatchCheck(select)) {
                    return column;
                }
                throw manual(column, "the rows of the replicated table " + table.name() + " have no address");
            }
            Expr segment = column(table.label(), PostgresSpelling.SYSTEM_COLUMN + "gp_segment_id", SqlType.INTEGER);
            Expr partition = column(table.label(), PostgresSpelling.SYSTEM_COLUMN + "tableoid", SqlType.BIGINT);
            Expr address = placement != null && placement.partitions() == null
                    ? call(BuiltIn.CONCAT, column.type(), segment, column)
                    : call(BuiltIn.CONCAT, column.type(), segment, column, partition);
            // A row that an outer join did not find has no address, and CONCAT of NULLs is empty.
            return Lists.any(context.ancestors(), QualifyRowAddresses::hasOuterJoin)
                    ? call(BuiltIn.NULLIF, column.type(), address, text(""))
                    : address;
        });
        on(
                Select.class,
                (select, context) -> !isMatchCheck(select)
                        ? select
                        : Queries.selectOne(
                                select.from().subList(0, 1),
                                exists(select.withFrom(select.from()
                                                .subList(1, select.from().size()))
                                        .withGrouping(List.of(), select.having()))));
        on(
                SelectItem.class,
                (item, context) -> item.alias() == null && isAddress(item.value())
                        ? new SelectItem(item.meta(), item.value(), Column.ROW_ADDRESS)
                        : item);
    }

    /** Whether it only asks if some row of its first table has several matches, which a subquery can ask for each row. */
    private static boolean isMatchCheck(Select select) {
        return select.groupBy().size() == 1
                && select.groupBy().get(0) instanceof Column key
                && key.name().equals(Column.ROW_ADDRESS)
                && !select.span().isKnown()
                && select.having() != null
                && Queries.label(select.from().get(0)).equals(key.relation());
    }

    /** Null where the address comes from a subquery, which has made it already. */
    private static @Nullable Table owner(Column address, RuleContext context) {
        List<Node> above = context.ancestors();
        for (int i = above.size() - 1; i >= 0; i--) {
            for (From leaf : TableColumns.sources(
                    above.get(i) instanceof Returning returning ? returning.change() : above.get(i))) {
                if (address.relation() == null || Queries.label(leaf).equals(address.relation())) {
                    return leaf instanceof Table table && !table.isView() ? table : null;
                }
            }
        }
        return null;
    }

    private static boolean isAddress(Expr value) {
        return value instanceof Call call
                && (call.is(BuiltIn.NULLIF)
                        ? isAddress(call.argument(0))
                        : call.is(BuiltIn.CONCAT)
                                && call.arguments().size() > 1
                                && call.argument(1) instanceof Column column
                                && column.name().equals(Column.ROW_ADDRESS));
    }

    private static boolean hasOuterJoin(Node node) {
        return node instanceof Select select
                && Lists.any(
                        select.from(),
                        from -> Trees.any(
                                from,
                                part -> part instanceof Join join
                                        && join.kind() != JoinKind.INNER
                                        && join.kind() != JoinKind.CROSS));
    }
}
