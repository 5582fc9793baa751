package dev.sqlferry.rules.target.trino.value;

import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.FunctionSymbol;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.RuntimeFunction;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Answers the questions about a session that Trino can: those for its schema and its user. */
public final class SessionNames extends Rule {
    private static final FunctionSymbol ASKING = RuntimeFunction.named("sys_context");
    private static final Map<String, String> ANSWERS =
            Map.of("CURRENT_SCHEMA", "current_schema", "CURRENT_USER", "current_user", "SESSION_USER", "current_user");

    public SessionNames(RuleDoc doc) {
        super(doc);
        on(Call.class, (call, context) -> {
            boolean isOfSession =
                    call.is(ASKING) && Exprs.textOrEmpty(call.argument(0)).equalsIgnoreCase("USERENV");
            String answer = isOfSession
                    ? ANSWERS.get(Exprs.textOrEmpty(call.argument(1)).toUpperCase(Locale.ROOT))
                    : null;
            return answer == null ? call : Exprs.verbatim(SqlType.TEXT, "upper(" + answer, List.of(), ")");
        });
    }
}
