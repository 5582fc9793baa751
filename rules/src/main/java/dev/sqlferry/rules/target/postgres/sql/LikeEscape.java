package dev.sqlferry.rules.target.postgres.sql;

import static dev.sqlferry.grammar.ast.Exprs.text;
import static dev.sqlferry.grammar.ast.Exprs.textValue;
import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Expr.Like;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.finding.RuleDoc;

/** Switches off PostgreSQL's default escape character. */
public final class LikeEscape extends Rule {
    public LikeEscape() {
        super(new RuleDoc(
                "like-escape",
                "LIKE gets ESCAPE '' where its pattern may hold a backslash.",
                "Only PostgreSQL gives the backslash a meaning by default.",
                "",
                """
                SELECT CASE WHEN 'in\\gl.csv' LIKE 'in\\%' THEN 'match' END;
                -- expect:
                -- match"""));
        on(Like.class, (like, context) -> {
            if (text("\\").equals(like.escape())
                    && !requireNonNull(like.escape()).span().isKnown()) {
                return new Like(like.meta(), like.value(), like.pattern(), null, like.negated());
            }
            String pattern = textValue(like.pattern());
            return like.escape() != null || (pattern != null && !pattern.contains("\\"))
                    ? like
                    : new Like(like.meta(), like.value(), like.pattern(), text(""), like.negated());
        });
    }
}
