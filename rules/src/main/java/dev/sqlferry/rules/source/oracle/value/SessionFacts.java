package dev.sqlferry.rules.source.oracle.value;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.rules.source.oracle.function.OracleFunction;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** Reports what SYS_CONTEXT and USERENV are asked and the target cannot tell. */
public final class SessionFacts extends Rule {
    /** Those that the helper sys_context answers. */
    private static final Set<String> ANSWERED = Set.of(
            ("ACTION AUTHENTICATED_IDENTITY BG_JOB_ID CLIENT_IDENTIFIER CLIENT_INFO CON_NAME CURRENT_SCHEMA CURRENT_USER"
                            + " DB_NAME DB_UNIQUE_NAME FG_JOB_ID HOST INSTANCE INSTANCE_NAME IP_ADDRESS ISDBA LANG LANGUAGE MODULE"
                            + " PROXY_USER SERVER_HOST SERVICE_NAME SESSION_USER SESSIONID SID CLIENT_PROGRAM_NAME CURRENT_USERID"
                            + " SESSION_USERID DATABASE_ROLE NETWORK_PROTOCOL NLS_CALENDAR NLS_SORT PROXY_USERID SCHEDULER_JOB")
                    .split(" ", -1));

    private static final Set<String> ALWAYS_NULL =
            Set.of("OS_USER", "TERMINAL", "DB_DOMAIN", "EXTERNAL_NAME", "ENTERPRISE_IDENTITY");
    private static final Set<String> OWN_NAMESPACES = Set.of("SYS_SESSION_ROLES", "SYS_CLUSTER_PROPERTIES");

    public SessionFacts() {
        super(new RuleDoc(
                "session-fact",
                "SYS_CONTEXT and USERENV answer with the target's user, schema, database and session. What the target cannot tell is reported.",
                "It has no editions or containers, and a client does not say who runs it.",
                "Have the application pass the value, for example with DBMS_SESSION.SET_IDENTIFIER.",
                "-- from: oracle\nSELECT SYS_CONTEXT('USERENV', 'LANG') FROM dual;\n-- expect:\n-- US"));
        on(Call.class, (call, context) -> {
            if (call.is(OracleFunction.USERENV) && !call.arguments().isEmpty()) {
                check(call, "USERENV", word(call.argument(0)), context);
            } else if (call.is(OracleFunction.SYS_CONTEXT) && call.arguments().size() > 1) {
                check(call, word(call.argument(0)), word(call.argument(1)), context);
            }
            return call;
        });
    }

    private void check(Call call, String namespace, String parameter, RuleContext context) {
        if (OWN_NAMESPACES.contains(namespace)) {
            throw manual(call, "there is no translation for the context " + namespace);
        }
        if (!namespace.equals("USERENV") || parameter.isEmpty() || ANSWERED.contains(parameter)) {
            return;
        }
        if (!ALWAYS_NULL.contains(parameter)) {
            throw manual(call, "there is no translation for the USERENV parameter " + parameter);
        }
        context.review(doc(), call, parameter + " is NULL, since clients do not tell it to the target");
    }

    /** Empty unless it is a literal. */
    private static String word(Expr value) {
        return Objects.requireNonNullElse(Exprs.textValue(value), "").toUpperCase(Locale.ROOT);
    }
}
