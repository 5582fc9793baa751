package dev.sqlferry.rules.source.teradata.value;

import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.intValue;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.IntervalLiteral;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.LiteralKind;
import dev.sqlferry.grammar.ast.Expr.Negate;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.ValueFlows;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.ir.BuiltIn;
import java.util.regex.Pattern;

/** An end of the calendar. A sum that passes it fails, where the targets count on. */
enum CalendarEnd implements ValueFlows.Kind {
    FIRST("0001"),
    LAST("9999");

    /** Fewer months than this take no day of our time out of the calendar. */
    private static final int MANY_MONTHS = 24_000;

    private final String year;
    private final Pattern date;

    CalendarEnd(String year) {
        this.year = year;
        this.date = Pattern.compile(year + "\\D?\\d\\d.*|\\d\\d\\D?\\w{2,3}\\D?" + year + ".*");
    }

    /** The end that a shift moves towards. An amount that is no constant is taken to be positive. */
    static CalendarEnd towards(Expr amount, boolean subtracts) {
        boolean isNegative = amount instanceof IntervalLiteral span
                ? span.value().startsWith("-")
                : amount instanceof Negate || requireNonNullElse(intValue(amount), 0) < 0;
        return isNegative == subtracts ? LAST : FIRST;
    }

    /** Days are added so often that only a sum is checked whose date the input shows to be at this end. */
    Expr afterDays(Expr sum, Expr start, RuleContext context) {
        boolean isNear = Trees.any(
                start,
                node -> isWritten(node)
                        || (isHolder(node) && ValueFlows.of(context).reaches(this, (Expr) node)));
        return isNear ? checked(sum) : sum;
    }

    /** Any stored date may be the last that there is, which stands for "no end". */
    Expr afterMonths(Expr sum, Expr start, Expr amount, RuleContext context) {
        boolean mayPass = Math.abs(requireNonNullElse(intValue(amount), 0)) >= MANY_MONTHS
                || (this == LAST && Trees.any(start, this::isHolder));
        return mayPass ? checked(sum) : afterDays(sum, start, context);
    }

    private boolean isHolder(Node node) {
        return node instanceof Expr value && fits(value.type()) && ValueFlows.nameOf(value) != null;
    }

    private static Expr checked(Expr sum) {
        return sum.type().kind().isTime() ? sum : call(BuiltIn.DATE_IN_RANGE, sum.type(), sum);
    }

    @Override
    public boolean fits(SqlType type) {
        return type.kind().isDateTime() || type.isText();
    }

    @Override
    public boolean isWritten(Node node) {
        return node instanceof Literal literal
                && literal.kind() != LiteralKind.NUMBER
                && literal.value().contains(year)
                && date.matcher(literal.value()).matches();
    }
}
