package dev.sqlferry.rules.source.teradata.query;

import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Alteration;
import dev.sqlferry.grammar.ast.Alteration.AddConstraint;
import dev.sqlferry.grammar.ast.Alteration.DropColumn;
import dev.sqlferry.grammar.ast.Alteration.DropConstraint;
import dev.sqlferry.grammar.ast.Alteration.DropKey;
import dev.sqlferry.grammar.ast.Alteration.RenameColumn;
import dev.sqlferry.grammar.ast.Constraint;
import dev.sqlferry.grammar.ast.Constraint.Check;
import dev.sqlferry.grammar.ast.Constraint.TableKey;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Ddl.Copied;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Layout;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Trees;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gives a table's definition as it stands after each statement that copies, alters or renames it. */
final class TableHistory {
    private TableHistory() {}

    /** A copy with its model's columns, and with the keys and the layout that it does not state itself. */
    static CreateTable copied(CreateTable copy, CreateTable model) {
        CreateTable inherited = renamed(model, copy.name());
        boolean takesKeys = copy.layout().copied() == Copied.EVERYTHING;
        List<Constraint> taken = Lists.filter(
                inherited.constraints(),
                constraint -> constraint instanceof Check || (takesKeys && constraint instanceof TableKey));
        Layout layout = takesKeys
                ? new Layout(
                        Meta.NONE,
                        TableLayout.primaryIndex(model),
                        model.layout().unkeyed(),
                        inherited.layout().partitioning())
                : copy.layout().copying(Copied.EVERYTHING);
        return copy.withElements(inherited.columns(), Lists.concat(taken, copy.constraints()))
                .withLayout(layout)
                .withSource(null, null);
    }

    static CreateTable renamed(CreateTable table, ObjectName name) {
        CreateTable moved =
                withColumnsChanged(table, column -> new Column(column.meta(), name.name(), column.name(), false));
        List<Constraint> constraints = Lists.map(
                moved.constraints(),
                constraint -> constraint instanceof TableKey key && Keys.isNamedIndex(key, table.name())
                        ? new TableKey(key.meta(), indexName(key, table.name(), name), key.kind(), key.columns())
                        : constraint);
        return moved.with(name, table.options()).withElements(table.columns(), constraints);
    }

    /** The name of an index once its table has another. */
    static String indexName(TableKey key, ObjectName from, ObjectName to) {
        return to.name() + requireNonNull(key.name()).substring(from.name().length());
    }

    static CreateTable altered(CreateTable table, Alteration action) {
        if (action instanceof AddConstraint add) {
            return table.withElements(table.columns(), Lists.append(table.constraints(), add.constraint()));
        }
        if (action instanceof RenameColumn rename) {
            return withColumnRenamed(table, rename);
        }
        return without(table, constraint -> isDroppedBy(action, constraint));
    }

    static boolean isDroppedBy(Alteration action, Constraint constraint) {
        if (action instanceof DropColumn drop) {
            return Trees.any(constraint, Column.class, column -> column.name().equals(drop.name()));
        }
        if (action instanceof DropKey drop) {
            return constraint instanceof TableKey key
                    && Set.copyOf(drop.columns()).equals(columnsOf(key));
        }
        return action instanceof DropConstraint drop && drop.name().equals(constraint.name());
    }

    static Set<String> columnsOf(TableKey key) {
        return Set.copyOf(Lists.map(key.columns(), Column::name));
    }

    static CreateTable without(CreateTable table, Predicate<Constraint> isDropped) {
        return table.withElements(table.columns(), Lists.filter(table.constraints(), isDropped.negate()));
    }

    private static CreateTable withColumnRenamed(CreateTable table, RenameColumn rename) {
        UnaryOperator<String> now = name -> name.equals(rename.name()) ? rename.newName() : name;
        CreateTable changed = withColumnsChanged(
                table, column -> new Column(column.meta(), column.relation(), now.apply(column.name()), false));
        Layout layout = changed.layout();
        List<ColumnDefinition> columns = Lists.map(
                table.columns(),
                column -> new ColumnDefinition(
                        column.meta(),
                        now.apply(column.name()),
                        column.type(),
                        column.defaultValue(),
                        column.identity()));
        return changed.withElements(columns, changed.constraints())
                .withLayout(new Layout(
                        Meta.NONE, Lists.map(layout.distribution(), now), layout.unkeyed(), layout.partitioning()));
    }

    private static CreateTable withColumnsChanged(CreateTable table, UnaryOperator<Column> change) {
        Function<Node, @Nullable Node> each = node -> node instanceof Column column ? change.apply(column) : null;
        return table.withElements(table.columns(), Lists.map(table.constraints(), part -> Trees.replace(part, each)))
                .withLayout(Trees.replace(table.layout(), each));
    }
}
