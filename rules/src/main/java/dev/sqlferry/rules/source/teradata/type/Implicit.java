package dev.sqlferry.rules.source.teradata.type;

import static dev.sqlferry.grammar.ast.Exprs.cast;
import static dev.sqlferry.grammar.ast.Exprs.isNullLiteral;
import static dev.sqlferry.grammar.ast.Exprs.textOrEmpty;
import static dev.sqlferry.grammar.ast.Exprs.typed;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Conversion;
import dev.sqlferry.grammar.ast.Expr.ConversionStyle;
import dev.sqlferry.grammar.ast.Expr.DefaultValue;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.SqlType.Casing;
import dev.sqlferry.grammar.ast.TypeKind;

/** Writes down the conversions that Teradata makes unasked. {@code Casts} translates them with the written ones. */
public final class Implicit {
    private Implicit() {}

    /** The value as a column or variable of type {@code target} holds it. */
    public static Expr to(Expr value, SqlType target) {
        SqlType from = value.type();
        if (isNullLiteral(value)) {
            return target.isUnknown() ? value : typed(value, target.withNullable(true));
        }
        return value instanceof DefaultValue || target.isUnknown() || target.is(TypeKind.NULL) || fits(from, target)
                ? value
                : conversion(value, target, ConversionStyle.POSTFIX);
    }

    private static boolean fits(SqlType from, SqlType target) {
        if (from.isUnknown()) {
            return !target.isText();
        }
        if (from.is(TypeKind.INTERVAL) && target.is(TypeKind.INTERVAL)) {
            return from.fields().to().compareTo(target.fields().to()) <= 0 && Types.span(from) <= Types.span(target);
        }
        if (target.is(TypeKind.TINYINT)) {
            return from.is(TypeKind.TINYINT);
        }
        if (from.isNumeric() && target.isNumeric()) {
            return target.isInteger()
                    ? from.isInteger()
                    : target.scale() == SqlType.ANY
                            || (Types.scale(from) != SqlType.ANY && Types.scale(from) <= target.scale());
        }
        if (from.isText() && target.isText()) {
            boolean keepsPadding = from.is(TypeKind.CHAR) && !target.is(TypeKind.CHAR) && from.length() > 0;
            return !keepsPadding
                    && isShortEnough(from, target)
                    && (target.casing() != Casing.UPPERCASE || from.casing() == Casing.UPPERCASE);
        }
        if (from.kind().isBinary() && target.kind().isBinary()) {
            return target.is(TypeKind.BYTE) ? from.holdsSameAs(target) : isShortEnough(from, target);
        }
        return from.kind() == target.kind()
                && (!from.is(TypeKind.PERIOD)
                        || from.element().kind() == target.element().kind())
                && (!from.kind().isDateTime() || from.scale() <= target.scale());
    }

    public static boolean isShortEnough(SqlType from, SqlType target) {
        return target.length() == SqlType.ANY || (from.length() != SqlType.ANY && from.length() <= target.length());
    }

    /** Text with all its blanks: a CHAR value's padding, and a number's leading blanks. */
    public static Expr text(Expr value) {
        return value.type().isUnknown() ? value : to(value, Types.asText(value.type()));
    }

    /** Text for a use to which blanks at its ends do not matter. */
    public static Expr trimmedText(Expr value) {
        SqlType from = value.type();
        return from.isText() || from.isUnknown() || from.kind().isBinary() || isNullLiteral(value)
                ? value
                : conversion(value, Types.asText(from), ConversionStyle.CAST);
    }

    public static Expr number(Expr value) {
        return value.type().isText() || value.type().is(TypeKind.DATE)
                ? to(value, Types.asNumber(value.type()))
                : value;
    }

    /** The type that a value has where a date or a timestamp is wanted. */
    static SqlType asMoment(Expr value) {
        if (value.type().kind().isDateTime() || value.type().isUnknown()) {
            return value.type();
        }
        return textOrEmpty(value).contains(":") ? SqlType.TIMESTAMP.withSize(SqlType.ANY, 6) : SqlType.DATE;
    }

    /** A value of exactly the type INTEGER or less, as the targets' functions want it. */
    public static Expr integer(Expr value) {
        return value.type().is(TypeKind.BIGINT) ? cast(value, SqlType.INTEGER) : to(value, SqlType.INTEGER);
    }

    /** The value in the form in which it is compared with one of type {@code other}. */
    public static Expr comparedWith(Expr value, SqlType other) {
        SqlType own = value.type();
        if (own.isText() && other.isNumeric()) {
            return to(value, SqlType.NUMBER);
        }
        if (own.isText() && other.is(TypeKind.INTERVAL)) {
            return to(value, other.withSize(Types.MAX_INTERVAL_DIGITS, other.scale()));
        }
        if (own.isText() && other.kind().isDateTime()) {
            return to(value, other);
        }
        // Bytes are compared as if the shorter ended in zeros.
        if (value instanceof Literal bytes
                && own.kind().isBinary()
                && other.is(TypeKind.BYTE)
                && own.length() > other.length()
                && bytes.value().substring(2 * other.length()).matches("0*")) {
            return new Literal(
                    bytes.meta().typed(other.notNull()),
                    bytes.kind(),
                    bytes.value().substring(0, 2 * other.length()));
        }
        if (own.kind().isBinary() && other.is(TypeKind.BYTE) && isShortEnough(own, other)) {
            return to(value, other);
        }
        if (own.is(TypeKind.INTERVAL) && other.isNumeric()) {
            return to(value, SqlType.NUMBER);
        }
        if (own.is(TypeKind.DATE) && other.isNumeric()) {
            return to(value, SqlType.INTEGER);
        }
        return own.kind().isTimestamp() && other.is(TypeKind.DATE) ? to(value, SqlType.DATE) : value;
    }

    private static Expr conversion(Expr value, SqlType target, ConversionStyle style) {
        return new Conversion(Meta.of(target.withNullable(value.type().nullable())), value, target, style);
    }
}
