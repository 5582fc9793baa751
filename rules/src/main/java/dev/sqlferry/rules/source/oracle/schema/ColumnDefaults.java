package dev.sqlferry.rules.source.oracle.schema;

import static dev.sqlferry.grammar.ast.Exprs.call;

import dev.sqlferry.grammar.ast.Alteration.ChangeColumn;
import dev.sqlferry.grammar.ast.Alteration.OwnSequence;
import dev.sqlferry.grammar.ast.DataChange.Returning;
import dev.sqlferry.grammar.ast.Ddl;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Identity;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Ddl.TriggerEvent;
import dev.sqlferry.grammar.ast.Dml.Assignment;
import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Dml.Update;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.DefaultValue;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Compound;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.ast.Query.Values;
import dev.sqlferry.grammar.ast.QueryExpr.SequenceValue;
import dev.sqlferry.grammar.ast.SchemaObject.CreateSequence;
import dev.sqlferry.grammar.ast.SchemaObject.SequenceOptions;
import dev.sqlferry.grammar.ast.SchemaObject.TriggerTiming;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableExpr.DefaultOnNull;
import dev.sqlferry.grammar.ast.TableExpr.VirtualValue;
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.source.oracle.error.OracleErrors;
import dev.sqlferry.translator.analysis.Project;
import dev.sqlferry.translator.catalog.DefinedNames;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.Outputs;
import dev.sqlferry.translator.ir.Queries;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Translates identity columns and DEFAULT ON NULL. */
public final class ColumnDefaults extends Rule {
    /** Whether a column takes a value, and if not, Oracle's errors for an INSERT and an UPDATE that give it one. */
    private enum Filling {
        GIVEN(0, 0),
        IDENTITY(32795, 32796),
        VIRTUAL(54013, 54017);

        final int insertError;
        final int updateError;

        Filling(int insertError, int updateError) {
            this.insertError = insertError;
            this.updateError = updateError;
        }

        static Filling of(ColumnDefinition column) {
            if (column.defaultValue() instanceof VirtualValue) {
                return VIRTUAL;
            }
            return column.identity() != null && column.identity().always() ? IDENTITY : GIVEN;
        }

        Filling common(Filling other) {
            return this == other ? this : GIVEN;
        }
    }

    /** By table, the columns that are GENERATED ALWAYS wherever the input defines them. */
    private record Always(Map<List<Object>, Filling> columns) {
        static Always of(Project project) {
            Map<List<Object>, Filling> columns = new HashMap<>();
            project.steps(Ddl.class).forEach(step -> {
                if (step instanceof CreateTable table) {
                    table.columns()
                            .forEach(column -> columns.merge(
                                    List.of(table.name(), column.name()), Filling.of(column), Filling::common));
                } else if (step instanceof AlterTable alter) {
                    Trees.all(alter, ColumnDefinition.class)
                            .forEach(column -> columns.merge(
                                    List.of(alter.table().name(), column.name()), Filling.of(column), Filling::common));
                }
            });
            return new Always(columns);
        }
    }

    public ColumnDefaults() {
        super(new RuleDoc(
                "column-default",
                "An identity becomes a sequence, and DEFAULT ON NULL a trigger. A statement that gives a value to a column that is GENERATED ALWAYS raises Oracle's error.",
                "An identity on the target must be an integer, and its defaults never replace a NULL that is given.",
                "Change the column's sequence by hand.",
                """
                -- from: oracle
                CREATE TABLE t (a NUMBER GENERATED ALWAYS AS IDENTITY, b NUMBER);
                INSERT INTO t (b) VALUES (5);
                SELECT a FROM t;
                -- expect:
                -- 1"""));
        on(CreateTable.class, (table, context) -> {
            List<ColumnDefinition> columns = withInheritedNotNull(table);
            if (table.columns().isEmpty() && Lists.any(columns, column -> Marks.in(column.name(), Marks.Kind.HOLE))) {
                return withNotNullApart(table, columns);
            }
            Companions companions = new Companions(table.name(), context);
            return companions.around(
                    table.withElements(Lists.map(columns, companions::plain), table.constraints()), "defaults");
        });
        on(AlterTable.class, this::altered);
        on(Insert.class, (insert, context) -> {
            for (int i = 0; i < insert.columns().size(); i++) {
                boolean isDefault = insert.source() instanceof Values row
                        && i < row.values().size()
                        && row.values().get(i) instanceof DefaultValue;
                Filling filling = fillingOf(insert.table(), insert.columns().get(i), context);
                if (!isDefault && filling != Filling.GIVEN) {
                    return refused(insert, filling.insertError, context);
                }
            }
            return insert;
        });
        on(Update.class, (update, context) -> {
            for (Assignment set : update.assignments()) {
                Filling filling = fillingOf(update.table(), set.column(), context);
                if (filling != Filling.GIVEN) {
                    return refused(update, filling.updateError, context);
                }
            }
            return update;
        });
    }

    /** A column that dynamic SQL has added has no name until it runs, so the new table cannot list its columns. */
    private static Statement withNotNullApart(CreateTable table, List<ColumnDefinition> columns) {
        List<Statement> steps = new ArrayList<>(List.of(table));
        for (ColumnDefinition column : columns) {
            if (!column.type().nullable() && !Marks.in(column.name(), Marks.Kind.HOLE)) {
                steps.add(new AlterTable(
                        Meta.NONE, Table.named(table.name()), List.of(new ChangeColumn(Meta.NONE, column, false))));
            }
        }
        return Steps.sequence(steps);
    }

    /** A table that is made from a query takes NOT NULL from the tables' columns that it selects as they are. */
    private static List<ColumnDefinition> withInheritedNotNull(CreateTable table) {
        if (!table.columns().isEmpty()
                || !(table.query() instanceof Select select)
                || Outputs.missing(select) != null) {
            return table.columns();
        }
        List<String> stored = Lists.map(
                Lists.filter(
                        Queries.leaves(select.from()),
                        leaf -> leaf instanceof Table source && source.shape() != null && !source.isView()),
                Queries::label);
        List<SelectItem> items = Outputs.items(select);
        List<Field> fields = Outputs.of(select);
        List<ColumnDefinition> columns = Lists.generate(items.size(), i -> {
            boolean isRequired = items.get(i).value() instanceof Column column
                    && !column.type().nullable()
                    && stored.contains(String.valueOf(column.relation()));
            return new ColumnDefinition(
                    Meta.NONE, fields.get(i).name(), SqlType.UNKNOWN.withNullable(!isRequired), null, null);
        });
        return Lists.all(columns, column -> column.type().nullable()) ? List.of() : columns;
    }

    private static Filling fillingOf(Table table, Column column, RuleContext context) {
        Field field = table.shape() == null ? null : table.shape().field(column.name());
        return field == null || !(field.generated() || field.defaultValue() instanceof VirtualValue)
                ? Filling.GIVEN
                : context.project()
                        .summary(Always.class, Always::of)
                        .columns()
                        .getOrDefault(List.of(table.name(), column.name()), Filling.GIVEN);
    }

    private Statement refused(Statement change, int code, RuleContext context) {
        String reason = "a column that is GENERATED ALWAYS takes no value";
        if (context.parent() instanceof Returning || context.enclosing(Query.class) != null) {
            throw manual(change, reason);
        }
        return new Compound(change.meta(), List.of(OracleErrors.raise(Meta.NONE, code, reason)));
    }

    private Statement altered(AlterTable alter, RuleContext context) {
        Companions companions = new Companions(alter.table().name(), context);
        List<String> names = new ArrayList<>();
        Statement plain = Trees.replace(alter, node -> {
            if (node instanceof ChangeColumn change
                    && (change.column().identity() != null || change.column().defaultValue() instanceof VirtualValue)) {
                throw manual(change, "there is no translation for changing an identity or a virtual column");
            }
            if (node instanceof ColumnDefinition column) {
                names.add(column.name());
                return companions.plain(column);
            }
            return null;
        });
        return companions.around(plain, String.join("_", names) + "_default");
    }

    /** The sequences and the trigger that some columns of a table need. */
    private static final class Companions {
        private final Table table;
        private final DefinedNames names;
        private final List<Statement> before = new ArrayList<>();
        private final List<Statement> after = new ArrayList<>();
        private final List<Statement> fills = new ArrayList<>();

        Companions(ObjectName table, RuleContext context) {
            this.names = context.project().names();
            this.table = Table.named(table);
        }

        ColumnDefinition plain(ColumnDefinition column) {
            Expr value = column.defaultValue() instanceof DefaultOnNull onNull ? onNull.value() : column.defaultValue();
            Identity identity = column.identity();
            if (identity != null) {
                ObjectName sequence = named(column.name() + "_seq");
                before.add(new CreateSequence(
                        Meta.NONE,
                        sequence,
                        StoredObjects.fitted(new SequenceOptions(
                                identity.start(),
                                identity.increment(),
                                identity.min(),
                                identity.max(),
                                null,
                                identity.cycle()))));
                after.add(
                        new AlterTable(Meta.NONE, table, List.of(new OwnSequence(Meta.NONE, sequence, column.name()))));
                value = new SequenceValue(Meta.NONE, sequence, true);
            }
            if (value != null && column.defaultValue() instanceof DefaultOnNull) {
                Expr field = new Variable(Meta.NONE, "new", column.name());
                fills.add(Steps.assign(field, call(BuiltIn.COALESCE, column.type(), field, Trees.detached(value))));
            }
            return new ColumnDefinition(column.meta(), column.name(), column.type(), value, null);
        }

        Statement around(Statement definition, String triggerSuffix) {
            if (!fills.isEmpty()) {
                TriggerEvent event = new TriggerEvent(TriggerTiming.BEFORE, "INSERT", List.of(), true, true);
                after.add(new Trigger(
                        Meta.NONE, named(triggerSuffix), table, event, null, "new", Block.of(List.of(), fills)));
            }
            return Steps.sequence(Lists.concat(Lists.append(before, definition), after));
        }

        private ObjectName named(String suffix) {
            return table.name().withName(names.unused(table.name().name() + "_" + suffix));
        }
    }
}
