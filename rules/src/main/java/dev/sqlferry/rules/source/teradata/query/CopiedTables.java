package dev.sqlferry.rules.source.teradata.query;

import static dev.sqlferry.grammar.ast.Exprs.bool;
import static dev.sqlferry.grammar.ast.Exprs.text;

import dev.sqlferry.grammar.ast.Constraint;
import dev.sqlferry.grammar.ast.Constraint.Check;
import dev.sqlferry.grammar.ast.Constraint.TableKey;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Ddl.Copied;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Duplicates;
import dev.sqlferry.grammar.ast.Ddl.Identity;
import dev.sqlferry.grammar.ast.Ddl.TableOptions;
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
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Outputs;
import dev.sqlferry.translator.ir.Queries;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides what CREATE TABLE ... AS takes from its source. */
public final class CopiedTables extends Rule {
    public CopiedTables() {
        super(new RuleDoc(
                "copied-table",
                "A copy that states an index of its own leaves out the indexes and partitions of its model. Its own kind, SET or MULTISET, and its own case rules decide which rows it takes. The copy of a table with an identity or a named index is written out in full.",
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
        CreateTable original = DefinedTables.definition(model, table, context);
        TableShape shape = model.shape();
        if (original != null
                && shape != null
                && (hasNamedParts(original) || DescribedTables.describesCopies(context))) {
            return spelledOut(TableHistory.copied(table, original), model, shape, context);
        }
        CreateTable copy = withoutModelsIndexes(table, model, original);
        if (shape == null
                || shape.isSet()
                || table.options().duplicates() != Duplicates.REFUSED
                || !table.options().withData()) {
            return copy;
        }
        return Steps.sequence(filled(copy, model, shape));
    }

    /** The target would give the copy's indexes other names, and let it share the model's sequence. */
    private static boolean hasNamedParts(CreateTable model) {
        return Lists.any(model.columns(), column -> column.identity() != null)
                || Lists.any(
                        model.constraints(), constraint -> constraint instanceof TableKey key && key.name() != null);
    }

    /** An identity goes on behind the values that are copied. */
    private static Statement spelledOut(CreateTable copy, Table model, TableShape shape, RuleContext context) {
        boolean withData = copy.options().withData();
        List<Statement> continued = new ArrayList<>();
        List<ColumnDefinition> columns = new ArrayList<>();
        for (Field field : shape.fields()) {
            ColumnDefinition stated =
                    Lists.find(copy.columns(), column -> column.name().equals(field.name()));
            Identity identity = stated == null ? null : stated.identity();
            if (identity != null && withData) {
                identity = new Identity(
                        false,
                        identity.start(),
                        identity.increment(),
                        identity.min(),
                        identity.max(),
                        identity.cycle());
                continued.add(Steps.helper(
                        "continue_identity",
                        text(context.nameInText(copy.name())),
                        text(context.spelling().name(field.name())),
                        bool(identity.increment() != null
                                && identity.increment().signum() < 0)));
            }
            Expr initial = field.defaultValue();
            columns.add(new ColumnDefinition(
                    Meta.NONE, field.name(), field.type(), initial == null ? null : Trees.detached(initial), identity));
        }
        CreateTable table = copy.withElements(columns, Lists.map(copy.constraints(), Trees::detached))
                .withLayout(Trees.detached(copy.layout()));
        return withData ? Steps.sequence(Lists.concat(filled(table, model, shape), continued)) : table;
    }

    /** A model that is no SET table may hold duplicate rows, which INSERT ... SELECT leaves out. */
    private static List<Statement> filled(CreateTable copy, Table model, TableShape shape) {
        TableOptions options = copy.options();
        List<Field> fields = Lists.map(shape.fields(), field -> new Field(field.name(), field.type()));
        boolean dropsRows = options.duplicates() == Duplicates.REFUSED && !shape.isSet();
        Table self = new Table(
                Meta.NONE,
                copy.name(),
                null,
                new TableShape(copy.name(), fields, options.persistence(), dropsRows, options.keepsRows(), List.of()));
        Select rows = Select.of(Lists.map(columns(model, shape), Exprs::item), List.of(model), null);
        return List.of(
                copy.with(copy.name(), options.withData(false)),
                new Insert(Meta.NONE, self, columns(self, shape), false, rows));
    }

    private static List<Column> columns(Table table, TableShape shape) {
        return Lists.map(
                shape.fields(), field -> new Column(Meta.of(field.type()), table.label(), field.name(), false));
    }

    private static CreateTable withoutModelsIndexes(CreateTable table, Table model, @Nullable CreateTable original) {
        if (table.layout().copied() == Copied.EVERYTHING) {
            TableShape shape = model.shape();
            boolean stopsBeingSet = shape != null
                    && shape.isSet()
                    && shape.uniqueKeys().isEmpty()
                    && table.options().duplicates() == Duplicates.ALLOWED;
            return stopsBeingSet ? table.withLayout(table.layout().copying(Copied.COLUMNS_AND_CHECKS)) : table;
        }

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
