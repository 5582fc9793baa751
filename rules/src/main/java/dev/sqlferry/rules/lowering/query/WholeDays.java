package dev.sqlferry.rules.lowering.query;

import static dev.sqlferry.grammar.ast.Exprs.cast;
import static dev.sqlferry.grammar.ast.Exprs.text;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.LiteralKind;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.translator.ir.BuiltIn;
import org.jspecify.annotations.Nullable;

/** Recognises the moments that are sure to be at midnight, so that their difference needs no fraction. */
public final class WholeDays {
    private WholeDays() {}

    /** Null for any other moment. */
    public static @Nullable Expr dateOf(Expr moment) {
        if (moment instanceof Literal literal
                && (literal.kind() == LiteralKind.DATE || literal.kind() == LiteralKind.TIMESTAMP)
                && !literal.value().contains(":")) {
            return new Literal(Meta.of(SqlType.DATE.notNull()), LiteralKind.DATE, literal.value());
        }
        return moment instanceof Call call
                        && call.is(BuiltIn.DATE_TRUNC)
                        && call.argument(0).equals(text("day"))
                ? cast(call.argument(1), SqlType.DATE)
                : null;
    }
}
