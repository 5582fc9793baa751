package dev.sqlferry.rules.source.teradata.query;

import static dev.sqlferry.grammar.ast.Exprs.and;
import static dev.sqlferry.grammar.ast.Exprs.bool;
import static dev.sqlferry.grammar.ast.Exprs.compare;
import static dev.sqlferry.grammar.ast.Exprs.isNotNull;
import static dev.sqlferry.grammar.ast.Exprs.isNullLiteral;
import static dev.sqlferry.grammar.ast.Exprs.joined;

import dev.sqlferry.grammar.ast.Constraint;
import dev.sqlferry.grammar.ast.Constraint.Check;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Layout;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Between;
import dev.sqlferry.grammar.ast.Expr.Case;
import dev.sqlferry.grammar.ast.Expr.PartitionRange;
import dev.sqlferry.grammar.ast.Expr.RangeNumber;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capability;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps what partitioning means for the rows: those that fit no partition are refused. */
public final class Partitioning extends Rule {
    public Partitioning() {
        super(new RuleDoc(
                "partitioning",
                "Ranges and lists of constants are kept for a target that partitions by them. A CHECK refuses the rows that RANGE_N or CASE_N has no partition for.",
                "Partitions change only speed, except that Teradata refuses a row that fits none.",
                "",
                """
                CREATE MULTISET TABLE sale (month_no INTEGER NOT NULL) PRIMARY INDEX (month_no)
                PARTITION BY RANGE_N(month_no BETWEEN 1 AND 12 EACH 1);
                INSERT INTO sale VALUES (12);
                SELECT * FROM sale;
                -- expect:
                -- 12"""));
        on(CreateTable.class, (table, context) -> {
            Layout layout = table.layout();
            Layout lowered = TableLayout.of(table);
            if (layout.partitioning().isEmpty()) {
                return table.withLayout(lowered);
            }
            if (lowered.partitions() == null && context.has(Capability.BOUNDED_PARTITIONS)) {
                context.note(doc(), layout.partitioning().get(0), table.name() + " is not partitioned on the target");
            }
            List<Constraint> constraints = new ArrayList<>(table.constraints());
            List<Expr> levels = TableLayout.levels(table);
            for (int i = 0; i < levels.size(); i++) {
                Expr accepted = accepted(levels.get(i));
                if (accepted != null) {
                    String name =
                            DefinedTables.in(context).changesRanges(table.name()) ? checkName(i + 1, context) : null;
                    constraints.add(new Check(Meta.NONE, name, accepted));
                }
            }
            return table.withElements(table.columns(), constraints).withLayout(lowered);
        });
    }

    /** The name of a level's check, where a statement has to find it. */
    static String checkName(int level, RuleContext context) {
        return context.project().names().unused(level == 1 ? "partition_ranges" : "partition_ranges_" + level);
    }

    private static @Nullable Expr accepted(Expr level) {
        if (level instanceof RangeNumber ranges) {
            Expr known = !ranges.keepsNull() && ranges.value().type().nullable() ? isNotNull(ranges.value()) : null;
            Expr within = ranges.keepsOthers() ? null : inRanges(ranges.value(), closed(ranges.ranges()));
            return within == null ? known : and(known, within);
        }
        boolean takesAll = level instanceof Case cases
                && cases.otherwise() != null
                && !Lists.any(cases.whens(), when -> isNullLiteral(when.result()));
        return takesAll ? null : isNotNull(level);
    }

    /** A range with no end runs up to the next one's start, so the two make one. */
    static List<PartitionRange> closed(List<PartitionRange> ranges) {
        List<PartitionRange> closed = new ArrayList<>();
        int first = 0;
        for (int i = 0; i < ranges.size(); i++) {
            PartitionRange range = ranges.get(i);
            if (range.high() != null || i == ranges.size() - 1) {
                closed.add(new PartitionRange(Meta.NONE, ranges.get(first).low(), range.high(), range.step()));
                first = i + 1;
            }
        }
        return closed;
    }

    static @Nullable Expr inRanges(Expr value, List<PartitionRange> closed) {
        return joined(Operator.OR, Lists.map(closed, range -> inRange(value, range.low(), range.high())));
    }

    private static Expr inRange(Expr value, @Nullable Expr low, @Nullable Expr high) {
        if (low == null) {
            return high == null ? bool(true) : compare(value, Operator.LESS_EQUAL, high);
        }
        return high == null
                ? compare(value, Operator.GREATER_EQUAL, low)
                : new Between(Meta.of(SqlType.BOOLEAN), value, low, high, false);
    }
}
