package dev.sqlferry.rules.source.greenplum.value;

import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Conversion;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TimeField;
import dev.sqlferry.grammar.ast.TypeKind;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A constant interval. The source adds its months first, then its days, then its time. */
record IntervalValue(long months, long days, BigDecimal seconds) {
    private static final Pattern PART = Pattern.compile(
            "\\G\\s*(?:([-+]?)(\\d+):(\\d\\d)(?::(\\d\\d(?:\\.\\d+)?))?|([-+]?\\d{1,9}(?:\\.\\d+)?)\\s*([a-z]*))\\s*");
    private static final IntervalValue ZERO = new IntervalValue(0, 0, BigDecimal.ZERO);
    private static final Map<String, IntervalValue> UNITS = Map.of(
            "y(ears?|rs?)?", new IntervalValue(12, 0, BigDecimal.ZERO),
            "mon(th)?s?", new IntervalValue(1, 0, BigDecimal.ZERO),
            "w(eeks?)?", new IntervalValue(0, 7, BigDecimal.ZERO),
            "d(ays?)?", new IntervalValue(0, 1, BigDecimal.ZERO),
            "h(ours?|rs?)?", new IntervalValue(0, 0, BigDecimal.valueOf(3600)),
            "m(in(ute)?s?)?", new IntervalValue(0, 0, BigDecimal.valueOf(60)),
            "(s(ec(ond)?s?)?)?", new IntervalValue(0, 0, BigDecimal.ONE),
            "ms|milliseconds?", new IntervalValue(0, 0, new BigDecimal("0.001")));

    /** The value of a quoted literal, bare or cast to an interval; null for anything else. */
    static @Nullable IntervalValue of(Expr value) {
        Expr literal = value instanceof Conversion cast && cast.target().is(TypeKind.INTERVAL) ? cast.value() : value;
        String text = Exprs.textValue(literal);
        if (text == null) {
            return null;
        }
        if (!(value.type().detail() instanceof SqlType.Fields fields)) {
            return parse(text);
        }
        return text.strip().matches("[-+]?\\d+") ? parse(text + " " + fields.to()) : null;
    }

    static @Nullable IntervalValue parse(String written) {
        String text = written.strip().toLowerCase(Locale.ROOT).replaceAll("([-+]) +(?=\\d)", "$1");
        IntervalValue sum = ZERO;
        Matcher part = PART.matcher(text);
        int end = 0;
        while (end < text.length() && part.find()) {
            IntervalValue next =
                    part.group(2) != null ? time(part) : counted(new BigDecimal(part.group(5)), part.group(6));
            // A number with no unit is seconds only at the end.
            if (next == null || ("".equals(part.group(6)) && part.end() < text.length())) {
                return null;
            }
            sum = new IntervalValue(sum.months + next.months, sum.days + next.days, sum.seconds.add(next.seconds));
            end = part.end();
        }
        return end == text.length() && end > 0 ? sum : null;
    }

    private static IntervalValue time(Matcher part) {
        BigDecimal seconds = BigDecimal.valueOf(
                        Long.parseLong(part.group(2)) * 3600 + Long.parseLong(part.group(3)) * 60)
                .add(new BigDecimal(requireNonNullElse(part.group(4), "0")));
        return new IntervalValue(0, 0, part.group(1).equals("-") ? seconds.negate() : seconds);
    }

    private static @Nullable IntervalValue counted(BigDecimal count, String name) {
        IntervalValue unit = UNITS.entrySet().stream()
                .filter(entry -> name.matches(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
        if (unit == null || (count.scale() > 0 && unit.seconds.signum() == 0)) {
            return null;
        }
        return new IntervalValue(
                unit.months * count.longValue(), unit.days * count.longValue(), unit.seconds.multiply(count));
    }

    /** Its parts that are not zero, each as a count of its unit. */
    Map<TimeField, BigDecimal> parts() {
        Map<TimeField, BigDecimal> parts = new LinkedHashMap<>();
        parts.put(TimeField.MONTH, BigDecimal.valueOf(months));
        parts.put(TimeField.DAY, BigDecimal.valueOf(days));
        BigDecimal[] hours = seconds.divideAndRemainder(BigDecimal.valueOf(3600));
        parts.put(
                hours[1].signum() == 0 ? TimeField.HOUR : TimeField.SECOND,
                hours[1].signum() == 0 ? hours[0].setScale(0, RoundingMode.DOWN) : seconds);
        parts.values().removeIf(count -> count.signum() == 0);
        return parts;
    }

    BigDecimal totalSeconds() {
        return seconds.add(BigDecimal.valueOf(days * 86_400));
    }
}
