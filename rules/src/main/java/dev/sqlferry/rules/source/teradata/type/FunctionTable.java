package dev.sqlferry.rules.source.teradata.type;

import static dev.sqlferry.grammar.ast.Exprs.intValue;
import static dev.sqlferry.grammar.ast.Exprs.isNullLiteral;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Case;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TimeField;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.rules.source.common.FunctionForms;
import dev.sqlferry.rules.source.common.FunctionForms.Signature;
import dev.sqlferry.translator.ir.BuiltIn;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Teradata's built-in functions, read from functions.txt, which explains its columns. */
public final class FunctionTable {
    private static final FunctionForms FORMS = new FunctionForms(FunctionTable.class);

    private FunctionTable() {}

    static boolean isKnown(String name) {
        return FORMS.has(name) || name.startsWith("td_") || name.startsWith("translate_");
    }

    public static @Nullable Signature signature(Call call) {
        return FORMS.signature(call);
    }

    static SqlType resultType(Call call) {
        Signature signature = signature(call);
        if (signature == null) {
            return SqlType.UNKNOWN;
        }
        String result = signature.result();
        SqlType type = baseType(result.replace("!", "").replace("?", ""), call);
        return type.withNullable(!result.endsWith("!")
                && (result.endsWith("?")
                        || (result.equals("first")
                                ? Lists.all(call.arguments(), FunctionTable::isNullable)
                                : Lists.any(call.arguments(), FunctionTable::isNullable))));
    }

    private static boolean isNullable(Expr value) {
        return value.type().nullable();
    }

    private static SqlType baseType(String result, Call call) {
        List<Expr> arguments = call.arguments();
        SqlType first = arguments.isEmpty() ? SqlType.UNKNOWN : arguments.get(0).type();
        return switch (result) {
            case "same" -> first;
            case "middle" ->
                first.kind().isDateTime() ? first : Types.asNumber(first).withFormat(null);
            case "numeric" -> Types.asNumber(first).withFormat(null);
            case "sum" ->
                first.is(TypeKind.INTERVAL) ? Types.arithmetic(Operator.ADD, first, first) : sum(arguments.get(0));

            case "average" -> first.is(TypeKind.NUMBER) || first.is(TypeKind.INTERVAL) ? first : SqlType.FLOAT;
            case "exact" ->
                Lists.any(arguments, value -> value.type().is(TypeKind.FLOAT)) ? SqlType.FLOAT : SqlType.NUMBER;
            case "common", "first" -> Types.common(arguments);
            case "rest" -> Types.common(arguments.subList(1, arguments.size()));
            case "decode" -> Types.common(Types.decodeResults(arguments));
            case "ordered" ->
                call.aggregation() == null || call.aggregation().orderBy().isEmpty()
                        ? SqlType.UNKNOWN
                        : call.aggregation().orderBy().get(0).value().type();
            case "modulo" ->
                Types.arithmetic(Operator.MODULO, first, arguments.get(1).type());
            case "rounded" -> first.kind().isDateTime() ? SqlType.DATE : withCarry(first);
            case "whole" -> withCarry(first);
            case "day", "start", "finish" ->
                first.is(TypeKind.DATE) ? SqlType.DATE : Implicit.asMoment(arguments.get(0));
            case "days" -> SqlType.interval(TimeField.DAY, TimeField.SECOND).withSize(Types.MAX_INTERVAL_DIGITS, 6);
            case "months" -> SqlType.interval(TimeField.YEAR, TimeField.MONTH).withSize(Types.MAX_INTERVAL_DIGITS, 0);

            case "recased" -> first.isText() ? first.withCasing(Types.casing(first, first)) : Types.asText(first);
            case "shorter" -> Types.asText(first);
            case "part" -> sized(Types.asText(first), intValue(Lists.last(arguments)), true);
            case "padded" -> sized(Types.varchar(SqlType.ANY), intValue(arguments.get(1)), false);
            case "joined" ->
                arguments.stream().map(Expr::type).reduce(Types::concatenation).orElseThrow();
            case "period" ->
                SqlType.period(
                        first.isText() ? SqlType.DATE : first.withNullable(true).withFormat(null));
            case "member" ->
                first.collection() == null ? SqlType.TEXT : first.collection().element();
            case "array" -> SqlType.of(TypeKind.NAMED).with(new SqlType.Elements(first, null, SqlType.ANY, false));
            case "bound" -> first.isUnknown() ? first : first.element();
            case "zoned" -> first.withKind(TypeKind.TIMESTAMP_TZ);
            case "count" -> Types.COUNT;
            case "clock" -> SqlType.FLOAT.withFormat("99:99:99");
            case "text" -> SqlType.TEXT;
            case "now" -> clock(call);
            case "timestamp" -> SqlType.of(TypeKind.TIMESTAMP, SqlType.ANY, 6);
            default -> SqlType.of(TypeKind.valueOf(result.toUpperCase(Locale.ROOT)));
        };
    }

    private static SqlType clock(Call call) {
        boolean hasDate = call.is(BuiltIn.CURRENT_TIMESTAMP);
        int unstated = hasDate ? 6 : 0;
        int digits = call.arguments().isEmpty() ? unstated : requireNonNullElse(intValue(call.argument(0)), 6);
        return SqlType.of(hasDate ? TypeKind.TIMESTAMP_TZ : TypeKind.TIME_TZ, SqlType.ANY, digits);
    }

    /** Rounding may add a digit. */
    private static SqlType withCarry(SqlType value) {
        SqlType number = Types.asNumber(value);
        return number.is(TypeKind.DECIMAL) ? Types.decimal(number.length() + 1, number.scale()) : number;
    }

    /** A sum of ones and zeros is a count, whose limit depends on a setting of the system. */
    private static SqlType sum(Expr value) {
        SqlType term = value.type();
        if (term.is(TypeKind.BIGINT)) {
            return term;
        }
        if (term.isInteger()) {
            return isOneOrZero(value) ? Types.COUNT : SqlType.INTEGER;
        }
        return term.is(TypeKind.DECIMAL) ? Types.arithmetic(Operator.ADD, term, SqlType.INTEGER) : Types.asNumber(term);
    }

    private static boolean isOneOrZero(Expr value) {
        if (value instanceof Case choice) {
            return Lists.all(choice.whens(), when -> isOneOrZero(when.result()))
                    && (choice.otherwise() == null || isOneOrZero(choice.otherwise()));
        }
        Integer constant = intValue(value);
        return isNullLiteral(value) || (constant != null && Math.abs(constant) <= 1);
    }

    private static SqlType sized(SqlType text, @Nullable Integer length, boolean onlyShrinks) {
        return length == null || length < 0 || (onlyShrinks && text.length() != SqlType.ANY && text.length() < length)
                ? text
                : text.withSize(length, SqlType.ANY);
    }
}
