package dev.sqlferry.translator.ir;

import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import java.util.List;
import java.util.stream.Stream;

/** What a supplied routine of the runtime library is for, so that no rule needs to know its name. */
public enum RoutineEffect {
    CLIENT_OUTPUT("dbms_output_"),
    /** Tells monitors what the session is doing. */
    MONITORING("dbms_application_info_set"),
    /** Reads or sets other facts of the session. */
    SESSION("dbms_session_", "dbms_application_info_"),
    STATISTICS("dbms_stats_"),
    VIEW_REFRESH("dbms_mview_refresh"),
    RANDOM_NUMBER("dbms_random_value"),
    /** Runs a statement that it is given, and so may change anything. */
    RUNS_TEXT("dbms_sql_parse", "dbms_sql_execute", "dbms_errlog_create"),
    /** Reads or sets a variable that lasts for the session. */
    SESSION_VARIABLE("state", "set_state"),
    OTHER;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> prefixes;

    RoutineEffect(String... prefixes) {
        this.prefixes = Lists.map(List.of(prefixes), prefix -> RuntimeFunction.SCHEMA + "." + prefix);
    }

    /** OTHER for a node that is no call of such a routine. */
    public static RoutineEffect of(Node node) {
        String name = calledName(node);
        return Stream.of(values())
                .filter(effect -> Lists.any(effect.prefixes, name::startsWith))
                .findFirst()
                .orElse(OTHER);
    }

    private static String calledName(Node node) {
        if (node instanceof Invoke call) {
            return call.name().toString();
        }
        if (node instanceof RoutineCall call) {
            return call.name().toString();
        }
        return node instanceof Call call ? call.name() : "";
    }

    public boolean is(RoutineEffect... effects) {
        return List.of(effects).contains(this);
    }
}
