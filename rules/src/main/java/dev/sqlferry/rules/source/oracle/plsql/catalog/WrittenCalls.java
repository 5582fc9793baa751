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
import dev.sqlferry.translator.ir.NodeTable;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Whether a routine's own code ends its caller's transaction, and the names that it may call in that transaction. */
public record WrittenCalls(boolean endsTransaction, Set<ObjectName> names) {
    private static final NodeTable<ObjectName> NAME = new NodeTable<ObjectName>()
            .on(Invoke.class, Invoke::name)
            .on(RoutineCall.class, RoutineCall::name)
            .on(Call.class, call -> ObjectName.of(call.name()))
            .on(Identifier.class, path -> ObjectName.of(path.parts()));

    /** The routine that a node may call. */
    static @Nullable ObjectName nameIn(Node node) {
        return NAME.of(node);
    }

    /** {@code isAutonomous} recognises the pragma. */
    public static WrittenCalls in(Routine routine, Predicate<Node> isAutonomous) {
        if (Trees.any(routine.body(), isAutonomous)) {
            return new WrittenCalls(false, Set.of());
        }
        Set<ObjectName> names = new HashSet<>();
        // A function that SQL calls cannot commit.
        Trees.walk(routine.body(), node -> {
            ObjectName name = nameIn(node);
            if (name != null) {
                names.add(name);
            }
            return !(node instanceof Query || node instanceof Dml);
        });
        return new WrittenCalls(Trees.any(routine.body(), Transaction.class::isInstance), names);
    }
}
