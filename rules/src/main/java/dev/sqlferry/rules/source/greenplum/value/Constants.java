package dev.sqlferry.rules.source.greenplum.value;

import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.LiteralKind;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.rules.source.greenplum.type.ExpressionTypes;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a quoted literal as a value of another type. */
final class Constants {
    private static final Pattern MOMENT = Pattern.compile(
            "(\\d{4})(?:[-/.](\\d\\d?)[-/.](\\d\\d?)|(\\d\\d)(\\d\\d))(?:[ T]+(\\d\\d?):(\\d\\d?)(?::(\\d\\d?)(\\.\\d{1,6})?)?)? ?(Z|[-+]\\d\\d(?::?\\d\\d)?)?");
    private static final Pattern ELEMENT =
            Pattern.compile("\\G\\s*(?:\"((?:[^\"\\\\]|\\\\.)*+)\"|([^\",{}\\\\]+?))\\s*(?:,|$)");

    private Constants() {}

    /** Null if the text is in no form that is known here. */
    static @Nullable Expr read(String written, SqlType type) {
        String text = written.strip();
        if (type.isInteger()) {
            return text.matches("[-+]?\\d{1,18}") ? numeral(new BigDecimal(text)) : null;
        }
        return switch (type.kind()) {
            case DECIMAL, NUMBER, FLOAT ->
                text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?") ? numeral(new BigDecimal(text)) : null;
            case BOOLEAN ->
                text.matches("(?i)t|true|y|yes|on|1|f|false|n|no|off|0")
                        ? Exprs.bool(text.matches("(?i)t.*|y.*|on|1"))
                        : null;
            case DATE, TIMESTAMP, TIMESTAMP_TZ -> moment(text, type);
            case TIME ->
                text.matches("([01]?\\d|2[0-3]):[0-5]\\d(:[0-5]\\d(\\.\\d{1,6})?)?")
                        ? new Literal(Meta.of(SqlType.of(TypeKind.TIME).notNull()), LiteralKind.TIME, text)
                        : null;
            case BLOB ->
                written.matches("\\\\x(\\p{XDigit}{2})*")
                        ? new Literal(Meta.of(type), LiteralKind.BYTES, written.substring(2))
                        : null;
            default -> null;
        };
    }

    private static Expr numeral(BigDecimal value) {
        Literal literal = new Literal(Meta.NONE, LiteralKind.NUMBER, value.toPlainString());
        return Exprs.typed(literal, ExpressionTypes.of(literal));
    }

    private static @Nullable Expr moment(String text, SqlType type) {
        Matcher parts = MOMENT.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        boolean isCompact = parts.group(2) == null;
        try {
            LocalDate day =
                    LocalDate.of(number(parts, 1), number(parts, isCompact ? 4 : 2), number(parts, isCompact ? 5 : 3));
            LocalTime time = LocalTime.of(number(parts, 6), number(parts, 7), number(parts, 8));
            if (type.is(TypeKind.DATE)) {
                return new Literal(Meta.of(SqlType.DATE.notNull()), LiteralKind.DATE, day.toString());
            }
            String fraction = requireNonNullElse(parts.group(9), "");
            String local = day + " " + time + (time.getSecond() == 0 ? ":00" : "") + fraction;
            SqlType read = SqlType.of(TypeKind.TIMESTAMP, SqlType.ANY, Math.max(0, fraction.length() - 1))
                    .notNull();
            String zone = parts.group(10);
            return zone == null || type.is(TypeKind.TIMESTAMP)
                    ? new Literal(Meta.of(read), LiteralKind.TIMESTAMP, local)
                    : new Literal(
                            Meta.of(read.withKind(TypeKind.TIMESTAMP_TZ)),
                            LiteralKind.TIMESTAMP,
                            local + java.time.ZoneOffset.of(zone).getId().replace("Z", "+00:00"));
        } catch (DateTimeException e) {
            return null;
        }
    }

    private static int number(Matcher parts, int group) {
        return parts.group(group) == null ? 0 : Integer.parseInt(parts.group(group));
    }

    /** The elements of an array of one dimension, as quoted literals; null for any other text. */
    static @Nullable List<Expr> elements(String written) {
        String text = written.strip();
        if (!text.startsWith("{") || !text.endsWith("}")) {
            return null;
        }
        String inner = text.substring(1, text.length() - 1).strip();
        List<Expr> values = new ArrayList<>();
        Matcher element = ELEMENT.matcher(inner);
        int end = 0;
        while (end < inner.length() && element.find()) {
            end = element.end();
            if (element.group(1) != null) {
                values.add(Exprs.text(element.group(1).replaceAll("\\\\(.)", "$1")));
            } else {
                values.add(element.group(2).equalsIgnoreCase("null") ? Exprs.NULL : Exprs.text(element.group(2)));
            }
        }
        return end == inner.length() ? values : null;
    }
}
