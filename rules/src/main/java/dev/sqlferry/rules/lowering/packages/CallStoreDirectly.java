package dev.sqlferry.rules.lowering.packages;

import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.Return;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.rules.docs.RoutineDocs;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.ir.Steps;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets a package's own code go to the store for an element of its private array, and leaves out the routines that did only that. */
public final class CallStoreDirectly extends Rule {
    public CallStoreDirectly() {
        super(RoutineDocs.PACKAGE);
        on(
                RoutineCall.class,
                (call, context) ->
                        bodyOf(call.name(), context) instanceof Return read && read.value() instanceof Call part
                                ? part.withArgument(1, call.arguments().get(0).value())
                                : call);
        on(
                Invoke.class,
                (call, context) -> bodyOf(call.name(), context) instanceof Invoke set
                        ? Invoke.of(set.name(), Lists.prepend(set.arguments().get(0), call.arguments()))
                        : call);
        on(
                Routine.class,
                (routine, context) ->
                        bodyOf(routine.name(), context) == null ? routine : Steps.inPlaceOf(routine, List.of()));
    }

    /** Null for any other routine. Code that the user writes for the package may need them all. */
    private static @Nullable Statement bodyOf(ObjectName name, RuleContext context) {
        Statement access = StoredVariables.ALL.of(context).elementAccess(name);
        return access == null || HandWrittenCode.isFor(name, context) || HandWrittenCode.isNeededBy(name, context)
                ? null
                : access;
    }
}
