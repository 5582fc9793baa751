package dev.sqlferry.rules.source.teradata.query;

import dev.sqlferry.grammar.ast.Constraint;
import dev.sqlferry.grammar.ast.Constraint.Check;
import dev.sqlferry.grammar.ast.Ddl.Copied;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Duplicates;
import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.Conversion;
import dev.sqlferry.grammar.ast.Expr.ConversionStyle;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.SqlType.Casing;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Outputs;
import dev.sqlferry.translator.ir.Queries;
import dev.sqlferry.translator.ir.Steps;
import java.util.List;

/** Decides what CREATE TABLE ... AS takes from its source. */
public final class CopiedTables extends Rule {
    public CopiedTables() {
        super(new RuleDoc(
                "copied-table",
                "A copy that states an index of its own leaves out the indexes and partitions of its model. Its own kind, SET or MULTISET, and its own case rules decide which rows it takes.",
                "On the target a copy has all the indexes and checks of its model, also those that stand for SET and for partitions.",
                "",
                """
                CREATE TABLE berth (dock INTEGER, place INTEGER) UNIQUE PRIMARY INDEX (dock);
                CREATE TABLE berth_history AS berth WITH NO DATA PRIMARY INDEX (place);
                INSERT INTO berth_history VALUES (1, 1);
                INSERT INTO berth_history VALUES (1, 2);
                SELECT COUNT(*) FROM berth_history;
                -- expect:
                -- 2"""));
        on(CreateTable.class, (table, context) -> {
            if (table.model() != null) {
                return ofTable(table, table.model(), context);
            }
            return table.query() == null ? table : ofQuery(table, table.query(), context);
        });
    }

    private static Statement ofTable(CreateTable table, Table model, RuleContext context) {
        CreateTable copy = withoutModelsIndexes(table, model, context);
        TableShape shape = model.shape();
        if (shape == null
                || shape.isSet()
                || table.options().duplicates() != Duplicates.REFUSED
                || !table.options().withData()) {
            return copy;
        }
        // The model may hold duplicate rows, which INSERT ... SELECT leaves out.
        Table self = new Table(
                Meta.NONE,
                table.name(),
                null,
                new TableShape(
                        table.name(),
                        shape.fields(),
                        table.options().persistence(),
                        true,
                        table.options().keepsRows(),
                        List.of()));
        Select rows = Select.of(Lists.map(columns(model, shape), Exprs::item), List.of(model), null);
        return Steps.sequence(List.of(
                copy.with(copy.name(), copy.options().withData(false)),
                new Insert(Meta.NONE, self, columns(self, shape), false, rows)));
    }

    private static List<Column> columns(Table table, TableShape shape) {
        return Lists.map(
                shape.fields(), field -> new Column(Meta.of(field.type()), table.label(), field.name(), false));
    }

    private static CreateTable withoutModelsIndexes(CreateTable table, Table model, RuleContext context) {
        if (table.layout().copied() == Copied.EVERYTHING) {
            TableShape shape = model.shape();
            boolean stopsBeingSet = shape != null
                    && shape.isSet()
                    && shape.uniqueKeys().isEmpty()
                    && table.options().duplicates() == Duplicates.ALLOWED;
            return stopsBeingSet ? table.withLayout(table.layout().copying(Copied.COLUMNS_AND_CHECKS)) : table;
        }
        CreateTable original = DefinedTables.in(context).definition(model.name());
        if (original == null || original.layout().partitioning().isEmpty()) {
            return table;
        }
        List<Constraint> checks =
                Lists.map(Lists.filter(original.constraints(), Check.class::isInstance), Trees::detached);
        return table.withElements(table.columns(), Lists.concat(checks, table.constraints()))
                .withLayout(table.layout().copying(Copied.COLUMNS));
    }

    private static Statement ofQuery(CreateTable table, Query query, RuleContext context) {
        List<Casing> stated = Lists.map(table.columns(), column -> column.type().casing());
        if (Lists.all(stated, casing -> casing == Casing.UNSTATED) || Outputs.missing(query) != null) {
            return table;
        }
        return table.withSource(
                Queries.changeColumns(query, (i, value) -> inCase(value, stated.get(i)), context), null);
    }

    private static Expr inCase(Expr value, Casing casing) {
        if (casing == Casing.UNSTATED || !value.type().isText()) {
            return value;
        }
        SqlType type = value.type().withCasing(casing);
        return new Conversion(Meta.of(type), value, type, ConversionStyle.CAST);
    }
}
