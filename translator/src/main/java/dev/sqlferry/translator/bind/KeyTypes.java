package dev.sqlferry.translator.bind;

import dev.sqlferry.grammar.ast.Constraint.ForeignKey;
import dev.sqlferry.grammar.ast.Constraint.KeyKind;
import dev.sqlferry.grammar.ast.Constraint.TableKey;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableExpr.VirtualValue;
import dev.sqlferry.grammar.ast.TableShape;
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.finding.CoreDocs;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Gives a column of a foreign key that states no type the type of its parent. Keys may form circles, and be added
 * later, so where a parent has no shape yet its statements are read as they are written.
 */
record KeyTypes(Binder binder, UnaryOperator<SqlType> declared) {
    private record Place(ObjectName table, String column) {}

    /** {@code statement} creates or alters {@code table}. */
    ColumnDefinition typed(ColumnDefinition column, ObjectName table, Statement statement) {
        if (!column.type().isUnknown() || column.defaultValue() instanceof VirtualValue) {
            return column;
        }
        List<Statement> own = Lists.prepend(statement, binder.session.statementsOf(table));
        ForeignKey key = keyOn(column.name(), own);
        if (key == null) {
            return column;
        }
        SqlType type = referenced(key, column.name(), table, own, new HashSet<>());
        if (type == null) {
            binder.problem(
                    CoreDocs.UNKNOWN_TYPE,
                    column,
                    "the key of " + key.parent().name() + " must be known to give this column its type");
            return column;
        }
        return column.withType(type.withNullable(column.type().nullable()));
    }

    private @Nullable SqlType referenced(
            ForeignKey key, String column, ObjectName table, List<Statement> own, Set<Place> passed) {
        ObjectName parent = key.parent().name();
        boolean isOwn = binder.session.qualify(parent).equals(binder.session.qualify(table));
        List<Statement> statements = isOwn ? own : binder.session.statementsOf(parent);
        TableShape shape = isOwn ? null : binder.session.table(parent).shape();
        List<String> names = key.parentColumns().isEmpty() ? primaryKey(statements, shape) : key.parentColumns();
        int position = Lists.map(key.columns(), Column::name).indexOf(column);
        if (position >= names.size() || !passed.add(new Place(parent, names.get(position)))) {
            return null;
        }
        String name = names.get(position);
        Field field = shape == null ? null : shape.field(name);
        if (field != null && !field.type().isUnknown()) {
            return field.type();
        }
        ColumnDefinition written = Lists.find(
                all(statements, ColumnDefinition.class),
                other -> other.name().equals(name) && !other.type().isUnknown());
        if (written != null) {
            return declared.apply(written.type());
        }
        ForeignKey next = keyOn(name, statements);
        return next == null ? null : referenced(next, name, parent, statements, passed);
    }

    private static List<String> primaryKey(List<Statement> statements, @Nullable TableShape shape) {
        TableKey written = Lists.find(all(statements, TableKey.class), key -> key.kind() == KeyKind.PRIMARY);
        if (written != null) {
            return Lists.map(written.columns(), Column::name);
        }
        return shape == null || shape.uniqueKeys().isEmpty()
                ? List.of()
                : shape.uniqueKeys().get(0);
    }

    private static @Nullable ForeignKey keyOn(String column, List<Statement> statements) {
        return Lists.find(
                all(statements, ForeignKey.class),
                key -> Lists.any(key.columns(), part -> part.name().equals(column)));
    }

    private static <N> List<N> all(List<Statement> statements, Class<N> type) {
        return Lists.flatMap(statements, statement -> Trees.all(statement, type));
    }
}
