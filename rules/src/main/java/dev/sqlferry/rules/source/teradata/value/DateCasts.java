package dev.sqlferry.rules.source.teradata.value;

import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.cast;
import static dev.sqlferry.grammar.ast.Exprs.number;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static dev.sqlferry.grammar.ast.Exprs.textOrEmpty;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.Conversion;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.LiteralKind;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.rules.source.teradata.type.DateForm;
import dev.sqlferry.rules.source.teradata.type.DateFormats;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.finding.Untranslatable;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.notation.DateMask;
import dev.sqlferry.translator.ir.notation.DateMask.Field;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A conversion to a date, a time or a timestamp. */
record DateCasts(RuleDoc doc, Conversion conversion, RuleContext context) {

    private static final Pattern ISO_DATE = Pattern.compile("\\d{4}[-/]\\d\\d[-/]\\d\\d");

    /** The targets take 24:00 for a time. */
    private static final String BEFORE_MIDNIGHT = "^ *([^2 ]|2[^4])";

    private static final Set<Field> MONTHS = Set.of(Field.MONTH, Field.MONTH_NAME, Field.SHORT_MONTH_NAME);

    @Nullable
    Expr convert() {
        Expr value = conversion.value();
        SqlType from = value.type();
        SqlType target = conversion.type();
        if (from.isText()) {
            return fromText(value, target);
        }
        if (from.isNumeric()) {
            return target.is(TypeKind.DATE) ? call(BuiltIn.INTEGER_TO_DATE, target, Intervals.whole(value)) : null;
        }
        if (from.kind().isTime() && target.kind().isTimestamp()) {
            return cast(TextCasts.today(value), target);
        }
        if (conversion.span().isKnown()
                && value instanceof Column
                && from.kind() == target.kind()
                && from.scale() > target.scale()) {
            context.review(doc, conversion, "this rounds the seconds, where the source refuses a cast to fewer digits");
        }
        if (from.is(TypeKind.DATE) ? target.is(TypeKind.DATE) : from.holdsSameAs(target)) {
            return value;
        }
        boolean isPossible = from.kind().isTimestamp()
                || (from.kind().isDateTime()
                        && from.kind().isTime() == target.kind().isTime());
        return isPossible || from.isUnknown() ? cast(value, target) : null;
    }

    private Expr fromText(Expr value, SqlType target) {
        String constant = textOrEmpty(value).strip();
        if (target.is(TypeKind.DATE) && ISO_DATE.matcher(constant).matches() && takesIsoLiteral(target)) {
            return new Literal(Meta.of(target), LiteralKind.DATE, constant.replace('/', '-'));
        }
        boolean mayHaveZone = constant.isEmpty()
                || constant.contains(" 24:")
                || Marks.in(constant)
                || constant.matches(".*:.*[-+].*");
        if (target.kind().isTimestamp() && target.format() != null && DateFormats.isDefaultWithZone(target.format())) {
            return fromText(value, target.withFormat(null));
        }
        if (target.is(TypeKind.TIMESTAMP) && target.format() == null && mayHaveZone) {
            return cast(call(BuiltIn.TEXT_TO_TIMESTAMP, target, value), target);
        }
        if (target.format() == null && target.kind().isTime()) {
            return cast(DateTexts.checked(value, BEFORE_MIDNIGHT), target);
        }
        if (target.format() == null && (!target.is(TypeKind.DATE) || constant.contains(":"))) {
            return cast(value, target);
        }
        DateMask mask = DateFormats.mask(DateForm.of(context).applied(target));
        if (mask == null) {
            throw new Untranslatable(
                    doc, conversion.span(), "there is no translation for the date format '" + target.format() + "'");
        }
        if (target.is(TypeKind.DATE) && DateFormats.isYearFirst(mask, Field.YEAR)) {
            return call(BuiltIn.TEXT_TO_DATE, target, value);
        }
        if (target.is(TypeKind.DATE) && DateFormats.isYearFirst(mask, Field.YEAR_IN_TWO)) {
            // This is the default format, and nearly all text for it has four digits for the year.
            return call(BuiltIn.TEXT_TO_DATE, target, value, centuryBreak(constant.matches("\\d\\d\\W.*")));
        }
        Expr written = DateTexts.checked(value, DateTexts.exact(mask));
        String pattern = mask.text();
        if (mask.has(Field.YEAR_IN_TWO) && !mask.has(Field.YEAR)) {
            written = withCentury(written, mask);
            pattern = mask.render(element -> element.field() == Field.YEAR_IN_TWO ? "YYYY" : element.text());
        }
        return target.is(TypeKind.DATE)
                ? call(BuiltIn.PARSE_DATE, target, written, text(pattern))
                : cast(call(BuiltIn.PARSE_TIMESTAMP, target, written, text(pattern)), target);
    }

    /** A column takes such a literal whatever its format, from the drivers that run most scripts. */
    private boolean takesIsoLiteral(SqlType target) {
        DateMask mask = conversion.span().isKnown() ? DateFormats.mask(target) : null;
        int day = mask == null ? -1 : mask.fields().indexOf(Field.DAY);
        return mask == null
                || day < 0
                || !Lists.any(mask.fields().subList(day, mask.elements().size()), MONTHS::contains);
    }

    private Expr withCentury(Expr written, DateMask mask) {
        int width = DateFormats.width(mask);
        if (width == SqlType.ANY) {
            throw new Untranslatable(
                    doc, conversion.span(), "there is no translation for reading a two-digit year beside a full name");
        }
        int before = DateFormats.width(mask.upTo(mask.fields().indexOf(Field.YEAR_IN_TWO)));
        return call(
                BuiltIn.WITH_CENTURY,
                SqlType.TEXT,
                call(BuiltIn.TRIM, SqlType.TEXT, written),
                number(before),
                number(width),
                centuryBreak(true));
    }

    private Expr centuryBreak(boolean matters) {
        Integer stated = DateForm.centuryBreak(context);
        if (stated == null && matters) {
            context.review(
                    doc,
                    conversion,
                    "a two-digit year is read as 19YY; set teradata.century-break if the system's CenturyBreak is not 0");
        }
        return number(requireNonNullElse(stated, 0));
    }
}
