package dev.sqlferry.rules.source.teradata.value;

import static dev.sqlferry.grammar.ast.Exprs.binary;
import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.cast;
import static dev.sqlferry.grammar.ast.Exprs.number;
import static dev.sqlferry.grammar.ast.Exprs.typed;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Binary;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.LiteralKind;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TimeField;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.rules.source.common.MonthShifts;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.ErrorKind;
import java.util.List;

/** Gives arithmetic Teradata's scale, width and dates. */
public final class Arithmetic extends Rule {
    private static final int BIGINT_DIGITS = 18;

    public Arithmetic() {
        super(new RuleDoc(
                "arithmetic",
                "Decimal division is rounded to the larger scale of its operands, small integers are widened, and date arithmetic is made explicit. A date plus an interval of months fails if that month has no such day. A sum fails outside the years 1 to 9999, where the input gives its date a value in one of the two.",
                "The targets keep more digits of a quotient, overflow on SMALLINT, and turn a date plus an interval into a timestamp.",
                "Rewrite the calculation by hand.",
                """
                SELECT 10.00 / 3 * 3, DATE '2024-02-28' + 2;
                -- expect:
                -- 9.99|2024-03-01"""));
        on(Binary.class, (binary, context) -> binary.operator().isArithmetic() ? lower(binary, context) : binary);
        on(
                Literal.class,
                (literal, context) ->
                        literal.kind() == LiteralKind.NUMBER && literal.type().is(TypeKind.FLOAT)
                                ? cast(literal, SqlType.FLOAT)
                                : literal);
    }

    private Expr lower(Binary binary, RuleContext context) {
        Expr left = binary.left();
        Expr right = binary.right();
        Operator operator = binary.operator();
        SqlType type = binary.type();
        if (type.isUnknown()) {
            if (!left.type().isUnknown() && !right.type().isUnknown()) {
                throw manual(
                        binary,
                        "there is no translation for " + left.type().kind() + " " + operator.symbol() + " "
                                + right.type().kind());
            }
            if (operator == Operator.DIVIDE) {
                context.assumed(binary, type, "this quotient is not rounded to a scale");
            }
            return binary;
        }
        if (type.kind().isDateTime()) {
            return moment(binary, context);
        }

        if (type.is(TypeKind.INTERVAL)) {
            return scaled(binary);
        }
        if (left.type().is(TypeKind.DATE)) {
            return call(BuiltIn.DAYS_BETWEEN, type, left, right);
        }
        if (operator == Operator.DIVIDE && type.is(TypeKind.DECIMAL)) {
            return call(BuiltIn.DIVIDE, type, left, right, number(type.scale()));
        }
        if (operator == Operator.MODULO && type.is(TypeKind.FLOAT)) {
            return cast(
                    binary(cast(left, SqlType.NUMBER), operator, cast(right, SqlType.NUMBER), SqlType.NUMBER), type);
        }
        // A whole number that is NUMBER here may be an integer on the target.
        if (operator == Operator.DIVIDE
                && type.is(TypeKind.NUMBER)
                && left instanceof Literal
                && right instanceof Literal) {
            return binary(cast(left, type), operator, right, type);
        }
        // The targets take such a literal for a BIGINT, which this result may not fit.
        if (type.is(TypeKind.DECIMAL)
                && type.length() > BIGINT_DIGITS
                && Lists.all(List.of(left, right), Arithmetic::isWholeOnTarget)) {
            return binary.withOperands(cast(left, SqlType.NUMBER), right);
        }
        return isShort(left) && isShort(right) && operator != Operator.MODULO
                ? new Binary(binary.meta(), operator, cast(left, SqlType.INTEGER), right)
                : binary;
    }

    /** A product or a quotient loses what is smaller than its last field. */
    private static Expr scaled(Binary binary) {
        SqlType type = binary.type();
        boolean isWhole = binary.operator() != Operator.DIVIDE
                && Lists.all(
                        List.of(binary.left(), binary.right()),
                        value -> !value.type().isNumeric() || value.type().isInteger());
        if (isWhole || type.fields().to() == TimeField.SECOND) {
            return binary;
        }
        TimeField finest = type.fields().to().countsMonths() ? TimeField.MONTH : TimeField.SECOND;
        return IntervalCasts.withoutSmallerFields(
                typed(binary, SqlType.interval(type.fields().from(), finest)), type);
    }

    private static boolean isWholeOnTarget(Expr value) {
        return value.type().isInteger()
                || (value instanceof Literal literal
                        && !literal.value().contains(".")
                        && literal.type().length() <= BIGINT_DIGITS + 1);
    }

    private static boolean isShort(Expr value) {
        return (value.type().is(TypeKind.TINYINT) || value.type().is(TypeKind.SMALLINT)) && !(value instanceof Literal);
    }

    private Expr moment(Binary binary, RuleContext context) {
        boolean momentFirst = binary.left().type().kind().isDateTime();
        Expr moment = momentFirst ? binary.left() : binary.right();
        Expr amount = momentFirst ? binary.right() : binary.left();
        boolean subtracts = binary.operator() == Operator.SUBTRACT;
        if (subtracts && !momentFirst) {
            throw manual(binary, "there is no translation for subtracting a date from a number");
        }
        if (amount.type().is(TypeKind.INTERVAL)) {
            Expr shifted = MonthShifts.checked(binary, ErrorKind.DATE_OUT_OF_RANGE);
            Expr sum = binary.type().is(TypeKind.DATE) ? cast(shifted, SqlType.DATE) : shifted;
            return CalendarEnd.towards(amount, subtracts).afterDays(sum, moment, context);
        }
        if (!binary.type().is(TypeKind.DATE)) {
            throw manual(binary, "there is no translation for adding a number to a time");
        }
        Expr sum = call(subtracts ? BuiltIn.SUBTRACT_DAYS : BuiltIn.ADD_DAYS, binary.type(), moment, amount);
        return CalendarEnd.towards(amount, subtracts).afterDays(sum, moment, context);
    }
}
