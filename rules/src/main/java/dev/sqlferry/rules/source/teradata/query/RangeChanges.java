package dev.sqlferry.rules.source.teradata.query;

import static dev.sqlferry.grammar.ast.Exprs.and;
import static dev.sqlferry.grammar.ast.Exprs.exists;
import static dev.sqlferry.grammar.ast.Exprs.joined;
import static dev.sqlferry.grammar.ast.Exprs.not;
import static dev.sqlferry.grammar.ast.Exprs.typed;
import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Alteration.AdmitRanges;
import dev.sqlferry.grammar.ast.Alteration.ChangeRanges;
import dev.sqlferry.grammar.ast.Alteration.DiscardRows;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Dml.Delete;
import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.Conversion;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.LiteralKind;
import dev.sqlferry.grammar.ast.Expr.PartitionRange;
import dev.sqlferry.grammar.ast.Expr.RangeNumber;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Procedural.Compound;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.rules.source.teradata.type.Implicit;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.ErrorKind;
import dev.sqlferry.translator.ir.Errors;
import dev.sqlferry.translator.ir.PartitionBounds;
import dev.sqlferry.translator.ir.Queries;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells out what ADD RANGE and DROP RANGE do to a table's rows, and to those that it takes from then on. */
public final class RangeChanges extends Rule {
    public RangeChanges() {
        super(new RuleDoc(
                "range-change",
                "ADD RANGE and DROP RANGE change the CHECK that stands for a table's ranges. The rows that are left without a partition are deleted, moved to the save table, or refused, as the statement says. install.sql keeps the ranges that jobs have set, until the table's own ranges change in the source.",
                "Teradata refuses a row that fits no range. With NO RANGE every row has a partition, so none is deleted.",
                "",
                """
                CREATE MULTISET TABLE sale (month_no INTEGER NOT NULL) PRIMARY INDEX (month_no)
                PARTITION BY RANGE_N(month_no BETWEEN 1 AND 12 EACH 1);
                INSERT INTO sale VALUES (1);
                ALTER TABLE sale MODIFY PRIMARY INDEX DROP RANGE BETWEEN 1 AND 1 ADD RANGE BETWEEN 13 AND 13 WITH DELETE;
                INSERT INTO sale VALUES (13);
                SELECT * FROM sale;
                -- expect:
                -- 13"""));
        on(
                AlterTable.class,
                (alter, context) ->
                        Lists.any(alter.actions(), ChangeRanges.class::isInstance) ? lowered(alter, context) : alter);
    }

    private Statement lowered(AlterTable alter, RuleContext context) {
        DefinedTables tables = DefinedTables.in(context);
        Table table = alter.table();
        CreateTable definition = DefinedTables.definition(table, alter, context);
        if (definition == null || table.shape() == null) {
            throw manual(alter, "the table's definition must be in the input to change its ranges");
        }
        List<Expr> lost = new ArrayList<>();
        List<Statement> changes = new ArrayList<>();
        for (ChangeRanges change : Trees.all(alter, ChangeRanges.class)) {
            RangeNumber level = level(change, definition);
            Expr key = Trees.replace(
                    Trees.detached(level.value()),
                    node -> node instanceof Column own
                            ? new Column(own.meta(), table.label(), own.name(), false)
                            : null);
            AdmitRanges admitted = new AdmitRanges(
                    Meta.NONE,
                    key,
                    level.keepsOthers() ? null : Partitioning.checkName(change.level(), context),
                    tables.isBesideDefinition(alter),
                    typedRanges(change.dropped(), key),
                    typedRanges(change.added(), key));
            changes.add(new AlterTable(Meta.NONE, Trees.detached(table), List.of(admitted)));
            Expr dropped = Partitioning.inRanges(key, admitted.dropped());
            Expr added = Partitioning.inRanges(key, admitted.added());
            if (dropped != null && !level.keepsOthers()) {
                lost.add(Trees.detached(added == null || areApart(admitted) ? dropped : and(dropped, not(added))));
            }
        }
        Expr isLost = joined(Operator.OR, lost);
        List<Statement> steps = isLost == null ? changes : Lists.concat(withoutRows(alter, isLost), changes);
        return steps.size() == 1 ? Steps.inPlaceOf(alter, steps) : new Compound(alter.meta(), steps);
    }

    private RangeNumber level(ChangeRanges change, CreateTable table) {
        List<Expr> levels = TableLayout.levels(table);
        if (!change.primaryIndex().isEmpty() && !change.primaryIndex().equals(TableLayout.primaryIndex(table))) {
            throw manual(change, "there is no translation for a change of the primary index");
        }
        if (change.level() > levels.size() || !(levels.get(change.level() - 1) instanceof RangeNumber level)) {
            throw manual(change, table.name() + " is not partitioned by RANGE_N at this level");
        }
        if (!level.keepsOthers() && !isPlain(level)) {
            throw manual(change, "only constant ranges of a number, date or timestamp column can be changed");
        }
        return level;
    }

    /** Whether its check can be read back from the target's catalog. */
    private static boolean isPlain(RangeNumber level) {
        SqlType type = level.value().type();
        Expr column = level.value() instanceof Conversion day
                        && type.is(TypeKind.DATE)
                        && day.value().type().is(TypeKind.TIMESTAMP)
                ? day.value()
                : level.value();
        return column instanceof Column
                && !type.isText()
                && level.ranges().stream()
                        .flatMap(range -> Stream.of(range.low(), range.high()))
                        .allMatch(bound -> bound == null || PartitionBounds.of(bound, type) != null);
    }

    private static List<PartitionRange> typedRanges(List<PartitionRange> ranges, Expr key) {
        return Lists.map(
                Partitioning.closed(ranges),
                range -> new PartitionRange(
                        Meta.NONE,
                        bound(range.low(), key.type()),
                        bound(range.high(), key.type()),
                        key instanceof Column column ? TableLayout.step(range.step(), column) : null));
    }

    private static @Nullable Expr bound(@Nullable Expr written, SqlType key) {
        if (written == null || written.type().kind() == key.kind()) {
            return written;
        }
        Literal plain = key.kind().isTimestamp() ? null : PartitionBounds.of(written, key);
        return plain == null ? Implicit.to(written, key) : typed(plain, key.notNull());
    }

    /** Whether all that is added is known to lie above all that is dropped. */
    private static boolean areApart(AdmitRanges change) {
        return Lists.last(change.dropped()).high() instanceof Literal end
                && change.added().get(0).low() instanceof Literal start
                && (end.kind() == LiteralKind.DATE || end.kind() == LiteralKind.NUMBER)
                && end.kind() == start.kind()
                && PartitionBounds.position(end) < PartitionBounds.position(start);
    }

    private List<Statement> withoutRows(AlterTable alter, Expr isLost) {
        Table table = Trees.detached(alter.table());
        if (!(Lists.last(alter.actions()) instanceof DiscardRows discard)) {
            return List.of();
        }
        if (!discard.deleted()) {
            return List.of(If.of(
                    exists(Queries.selectOne(List.of(table), isLost)),
                    List.of(Errors.raise(
                            ErrorKind.CHECK_FAILED,
                            "a dropped range of " + table.name().name() + " still has rows"))));
        }
        Statement delete = Delete.of(table, isLost);
        Table saved = discard.saved();
        if (saved == null) {
            return List.of(delete);
        }
        List<Column> values = columns(table);
        List<Column> columns = saved.shape() == null ? List.of() : columns(saved);
        if (columns.size() != values.size()) {
            throw manual(saved, "the save table must be in the input, with as many columns as " + table.name());
        }
        Select rows = Select.of(Lists.map(values, Exprs::item), List.of(table), isLost);
        return List.of(new Insert(Meta.NONE, saved, columns, false, rows), delete);
    }

    private static List<Column> columns(Table table) {
        return Lists.map(
                requireNonNull(table.shape()).fields(),
                field -> new Column(Meta.of(field.type()), table.label(), field.name(), false));
    }
}
