package dev.sqlferry.rules.target.postgres.session;

import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Script.Transaction;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.lowering.handlers.Handlers;
import dev.sqlferry.translator.analysis.Effect;
import dev.sqlferry.translator.analysis.Effects;
import dev.sqlferry.translator.analysis.Project;

/** Finds the translated routines that may end the transaction. */
final class TransactionEnds {

    private TransactionEnds() {}

    /** A procedure that is not in the input may do anything. */
    static boolean mayHappenIn(Routine routine, Project project) {
        return routine.returns() == null
                && routine.returnsRows().isEmpty()
                && Lists.any(
                        Trees.steps(routine.body(), Statement.class),
                        step -> step instanceof Transaction || (step instanceof Invoke call && mayEnd(call, project)));
    }

    private static boolean mayEnd(Invoke call, Project project) {
        ObjectName written = Handlers.procedureOf(call.name(), project);
        return project.routine(written) == null
                ? Effects.isUnknown(call, project)
                : Effects.of(project).has(written, Effect.ENDS_TRANSACTION)
                        || Effects.of(project).has(written, Effect.CALLS_UNKNOWN);
    }
}
