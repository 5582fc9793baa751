package dev.sqlferry.rules.source.oracle.plsql.catalog;

import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Dml;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Script.Transaction;
import dev.sqlferry.grammar.ast.Trees;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/** Whether a routine's own code ends its caller's transaction, and the names that it may call in that transaction. */
public record WrittenCalls(boolean endsTransaction, Set<ObjectName> names) {
    /** {@code isAutonomous} recognises the pragma. */
    public static WrittenCalls in(Routine routine, Predicate<Node> isAutonomous) {
        if (Trees.any(routine.body(), isAutonomous)) {
            return new WrittenCalls(false, Set.of());
        }
        Set<ObjectName> names = new HashSet<>();
        // A function that SQL calls cannot commit.
        Trees.walk(routine.body(), node -> {
            if (node instanceof Invoke call) {
                names.add(call.name());
            } else if (node instanceof RoutineCall call) {
                names.add(call.name());
            } else if (node instanceof Call call) {
                names.add(ObjectName.of(call.name()));
            } else if (node instanceof Identifier path) {
                names.add(ObjectName.of(path.parts()));
            }
            return !(node instanceof Query || node instanceof Dml);
        });
        return new WrittenCalls(Trees.any(routine.body(), Transaction.class::isInstance), names);
    }
}
