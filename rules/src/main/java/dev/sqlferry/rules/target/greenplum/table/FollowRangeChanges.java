package dev.sqlferry.rules.target.greenplum.table;

import static dev.sqlferry.grammar.ast.Exprs.text;

import dev.sqlferry.grammar.ast.Alteration.AddConstraint;
import dev.sqlferry.grammar.ast.Alteration.AdmitRanges;
import dev.sqlferry.grammar.ast.Constraint;
import dev.sqlferry.grammar.ast.Constraint.Check;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.IntervalLiteral;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Partitions;
import dev.sqlferry.grammar.ast.Placement;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.target.postgres.sql.RangeChecks;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.ir.Steps;
import java.util.List;

/** Makes a table's partitions follow the ranges that are added to it and dropped from it. */
public final class FollowRangeChanges extends Rule {
    public FollowRangeChanges() {
        super(PlaceTables.DOC);
        on(CreateTable.class, (table, context) -> withChecksApart(table));
        on(AlterTable.class, (alter, context) -> {
            if (alter.actions().size() != 1 || !(alter.actions().get(0) instanceof AdmitRanges change)) {
                return alter;
            }
            Placement placement = Placements.of(alter.table().name(), context);
            Partitions partitions = placement == null ? null : placement.partitions();
            return partitions == null
                    ? alter
                    : changed(text(context.nameInText(alter.table().name())), change, partitions);
        });
    }

    /** On 6 a check that a partition was made with cannot be dropped from it, and one with a name may have to be. */
    private static Statement withChecksApart(CreateTable table) {
        Placement placement = table.layout().placement();
        List<Constraint> named = Lists.filter(table.constraints(), one -> one instanceof Check && one.name() != null);
        if (placement == null || placement.partitions() == null || named.isEmpty()) {
            return table;
        }
        return Steps.sequence(List.of(
                table.withElements(table.columns(), Lists.filter(table.constraints(), one -> !named.contains(one))),
                new AlterTable(
                        Meta.NONE,
                        Table.named(table.name()),
                        Lists.map(named, check -> new AddConstraint(Meta.NONE, check)))));
    }

    private static Statement changed(Expr table, AdmitRanges change, Partitions partitions) {
        boolean isOfKey = Lists.last(partitions.slices()) instanceof Partitions.RangeSlice
                && Lists.any(
                        Trees.all(change.key(), Column.class),
                        column -> column.name().equals(partitions.column()));
        Expr key = text(isOfKey ? partitions.column() : "");
        Expr step = text(isOfKey ? step(change, (Partitions.RangeSlice) Lists.last(partitions.slices())) : "");
        if (change.check() != null) {
            return Steps.helper(
                    "change_partitions", Lists.concat(RangeChecks.arguments(table, change), List.of(key, step)));
        }
        return isOfKey
                ? Steps.helper(
                        "fit_partitions",
                        List.of(
                                table,
                                key,
                                RangeChecks.asText(change.dropped()),
                                RangeChecks.asText(change.added()),
                                step))
                : Steps.nothing();
    }

    /** The table's own comes first, since it may have been widened to keep the partitions few. */
    private static String step(AdmitRanges change, Partitions.RangeSlice last) {
        Expr step = last.every() != null || change.added().isEmpty()
                ? last.every()
                : change.added().get(0).step();
        if (step instanceof IntervalLiteral span) {
            return span.value() + " " + span.fields().from();
        }
        return step instanceof Literal count ? count.value() : "";
    }
}
