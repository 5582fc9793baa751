package dev.sqlferry.rules.source.greenplum.value;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Like;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.CoreDocs;
import dev.sqlferry.translator.finding.Untranslatable;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.Notation;
import dev.sqlferry.translator.ir.notation.Regex;
import java.util.Locale;
import java.util.regex.Pattern;

/** LIKE and regular expressions. */
final class Patterns {
    private Patterns() {}

    /** A literal pattern keeps its escape only where that protects a wildcard. */
    static Expr like(Like like, Casts casts) {
        String escape = like.escape() == null ? "" : Exprs.textValue(like.escape());
        String pattern = Exprs.textValue(like.pattern());
        Expr value = like.value().type().is(TypeKind.CHAR) ? casts.shown(like.value()) : like.value();
        if (escape == null || escape.isEmpty() || (pattern != null && !pattern.contains(escape))) {
            return new Like(like.meta(), value, like.pattern(), escape == null ? like.escape() : null, like.negated());
        }
        String idle =
                "(?s)(" + Pattern.quote(escape) + "[%_" + Pattern.quote(escape) + "])|" + Pattern.quote(escape) + "(.)";
        Expr strict = pattern == null ? like.pattern() : Exprs.text(pattern.replaceAll(idle, "$1$2"));
        return new Like(
                like.meta(),
                value,
                pattern == null && escape.equals("\\")
                        ? Casts.neutral("without_idle_escapes", SqlType.TEXT, strict)
                        : strict,
                like.escape(),
                like.negated());
    }

    static Expr caseBlind(Expr value, Expr written, boolean negated, Casts casts) {
        if (Notation.of(written) == Notation.WITH_ESCAPE) {
            throw new Untranslatable(
                    CoreDocs.UNSUPPORTED,
                    written.span(),
                    "ILIKE with ESCAPE is not translated for " + casts.context().targetTitle());
        }
        String constant = Exprs.textValue(written);
        Expr pattern = constant != null
                ? Exprs.text(constant.toLowerCase(Locale.ROOT))
                : Exprs.call(BuiltIn.LOWER, SqlType.TEXT, written);
        return like(
                new Like(
                        Meta.of(SqlType.BOOLEAN),
                        Exprs.call(BuiltIn.LOWER, SqlType.TEXT, casts.shown(value)),
                        pattern,
                        Exprs.text("\\"),
                        negated),
                casts);
    }

    static Expr matches(Expr value, Expr pattern, boolean ignoresCase, RuleContext context) {
        return Exprs.call(
                BuiltIn.REGEXP_LIKE,
                SqlType.BOOLEAN,
                new Casts(context).shown(value),
                neutral(pattern, false, context),
                Exprs.text(ignoresCase ? "in" : "n"));
    }

    /** The first group's text or, if the pattern has none, the whole match. */
    static Expr part(Expr value, Expr pattern, RuleContext context) {
        String constant = Exprs.textValue(pattern);
        if (constant == null) {
            throw new Untranslatable(
                    GreenplumCalls.DOC,
                    pattern.span(),
                    "for " + context.targetTitle() + ", the pattern of substring must be a literal");
        }
        boolean hasGroup = Regex.parse(constant, Regex.Syntax.PERL)
                .has(piece -> piece.text().equals("("));
        return Exprs.call(
                BuiltIn.REGEXP_SUBSTR,
                SqlType.TEXT,
                value,
                neutral(pattern, true, context),
                Exprs.number(1),
                Exprs.number(1),
                Exprs.text("n"),
                Exprs.number(hasGroup ? 1 : 0));
    }

    static Expr replaced(Call call, RuleContext context) {
        String flags = call.arguments().size() > 3 ? Exprs.textValue(call.argument(3)) : "";
        if (flags == null
                || !flags.matches("[gic]*")
                || call.arguments().size() > 4
                || Exprs.textOrEmpty(call.argument(2)).contains("\\&")) {
            throw new Untranslatable(
                    GreenplumCalls.DOC,
                    call.span(),
                    "this form of regexp_replace is not translated for " + context.targetTitle());
        }
        return Exprs.call(
                BuiltIn.REGEXP_REPLACE,
                SqlType.TEXT,
                call.argument(0),
                neutral(call.argument(1), true, context),
                call.argument(2),
                Exprs.text(flags + "n"));
    }

    /** A pattern in the neutral notation. Where the {@code extent} of its match counts, the source takes the longest of its alternatives. */
    static Expr neutral(Expr pattern, boolean extent, RuleContext context) {
        String constant = Exprs.textValue(pattern);
        if (constant == null) {
            context.review(
                    GreenplumCalls.DOC,
                    pattern,
                    "this pattern is not a literal, so it is read in the target's own syntax");
            return pattern;
        }
        Regex regex = Regex.parse(constant, Regex.Syntax.PERL);
        if (constant.startsWith("***")
                || regex.has(
                        piece -> piece.escapes("bBcuU") || piece.text().matches("\\[\\[:[<>]:]]|\\(\\?[^i)]+\\)"))) {
            throw new Untranslatable(
                    GreenplumCalls.DOC,
                    pattern.span(),
                    "this pattern has an escape or an option that is not translated for " + context.targetTitle());
        }
        if (extent
                && (regex.has(Regex.Kind.OR) || (regex.has(Regex.Piece::isLazy) && regex.has(Regex.Piece::isGreedy)))) {
            context.review(
                    GreenplumCalls.DOC,
                    pattern,
                    "where alternatives or repeats of this pattern overlap, the first that fits is taken, and not the longest or the shortest");
        }
        return Exprs.text(regex.render(piece -> switch (piece.text()) {
            case "$", "\\Z" -> "\\z";
            case "\\m" -> "\\y(?=\\w)";
            case "\\M" -> "\\y(?!\\w)";
            default -> piece.text();
        }));
    }
}
