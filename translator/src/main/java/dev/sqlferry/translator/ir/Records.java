package dev.sqlferry.translator.ir;

import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.cast;
import static dev.sqlferry.grammar.ast.Exprs.variable;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.SourceExpr.MemberOf;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TableShape.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds records, and reads their fields. */
public final class Records {
    private Records() {}

    public static Expr of(List<Expr> values, SqlType type) {
        return cast(call(BuiltIn.ROW_OF, type, values), type);
    }

    public static Expr field(Expr owner, String name, SqlType type) {
        Meta meta = Meta.of(type.withNullable(true));
        return owner instanceof Variable variable && variable.field() == null
                ? new Variable(meta, variable.name(), name)
                : new MemberOf(meta, owner, name);
    }

    /** The value that a variable of this type starts with; null for NULL. */
    public static @Nullable Expr initial(SqlType type) {
        SqlType.Elements collection = type.collection();
        if (collection != null) {
            return collection.key() == null ? null : CollectionValues.empty(type);
        }
        SqlType.Composite record = type.composite();
        return record == null
                        || Lists.all(
                                record.fields(), field -> field.defaultValue() == null && initial(field.type()) == null)
                ? null
                : of(Lists.map(record.fields(), field -> Conversions.as(firstValue(field), field.type())), type);
    }

    public static Expr initialOrNull(SqlType type) {
        return requireNonNullElse(initial(type), Exprs.NULL);
    }

    public static Expr firstValue(Field field) {
        return requireNonNullElse(field.defaultValue(), initialOrNull(field.type()));
    }

    /** A record as one of another type with the same fields. Any other value stays as it is. */
    public static Expr reshaped(Expr value, SqlType type) {
        SqlType.Composite from = value.type().composite();
        SqlType.Composite to = type.composite();
        if (from == null || to == null || to.name().name().isEmpty() || Conversions.isSameType(value.type(), type)) {
            return value;
        }
        return of(
                value instanceof Variable whole
                                && whole.field() == null
                                && (from.isOpen() || !from.name().name().isEmpty())
                        ? List.of(call(BuiltIn.ALL_FIELDS, SqlType.UNKNOWN, value))
                        : Lists.map(from.fields(), field -> field(value, field.name(), field.type())),
                type);
    }
}
