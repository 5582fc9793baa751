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

/** Makes a sum fail past the year 9999, where the targets count on. */
final class LateDates implements ValueFlows.Kind {
    private static final LateDates KIND = new LateDates();
    private static final Pattern LAST_YEAR = Pattern.compile("9999\\D?\\d\\d.*|\\d\\d\\D?\\w{2,3}\\D?9999.*");
    /** Fewer months than this take no day of our time past the year 9999. */
    private static final int MANY_MONTHS = 90_000;

    private LateDates() {}

    /** Days are added so often that only a sum is checked whose date the input shows to be that late. */
    static Expr afterDays(Expr sum, Expr start, Expr amount, RuleContext context) {
        boolean isLate = !isBackwards(amount)
                && Trees.any(
                        start,
                        node -> KIND.isWritten(node)
                                || (node instanceof Expr holder
                                        && ValueFlows.nameOf(holder) != null
                                        && KIND.fits(holder.type())
                                        && ValueFlows.of(context).reaches(KIND, holder)));
        return isLate ? checked(sum) : sum;
    }

    /** Any stored date may be the last that there is, which stands for "no end". */
    static Expr afterMonths(Expr sum, Expr start, Expr amount) {
        boolean mayBeLate = requireNonNullElse(intValue(amount), 0) >= MANY_MONTHS
                || Trees.any(
                        start,
                        node -> KIND.isWritten(node)
                                || (node instanceof Expr holder
                                        && ValueFlows.nameOf(holder) != null
                                        && KIND.fits(holder.type())));
        return mayBeLate && !isBackwards(amount) ? checked(sum) : sum;
    }

    private static boolean isBackwards(Expr amount) {
        if (amount instanceof IntervalLiteral span) {
            return span.value().startsWith("-");
        }
        return amount instanceof Negate || requireNonNullElse(intValue(amount), 1) <= 0;
    }

    private static Expr checked(Expr sum) {
        return sum.type().kind().isTime() ? sum : call(BuiltIn.DATE_IN_RANGE, sum.type(), sum);
    }

    @Override
    public boolean fits(SqlType type) {
        return type.kind().isDateTime();
    }

    @Override
    public boolean isWritten(Node node) {
        return node instanceof Literal literal
                && literal.kind() != LiteralKind.NUMBER
                && literal.value().contains("9999")
                && LAST_YEAR.matcher(literal.value()).matches();
    }
}
