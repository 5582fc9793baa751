package dev.sqlferry.rules.lowering.packages;

import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.rules.docs.RoutineDocs;
import dev.sqlferry.translator.analysis.CallGraph;
import dev.sqlferry.translator.analysis.Project;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.ir.Steps;
import java.util.List;

/** Leaves out the routines for a package's private variable that nothing calls. */
public final class DropUnusedAccessors extends Rule {

    public DropUnusedAccessors() {
        super(RoutineDocs.PACKAGE);
        on(
                Routine.class,
                (routine, context) -> isUnused(routine, context) ? Steps.inPlaceOf(routine, List.of()) : routine);
    }

    private static boolean isUnused(Routine routine, RuleContext context) {
        Project project = context.project();
        // No other private routine has a body that the source did not write.
        return routine.traits().isPrivate()
                && project.isHoisted(context.boundUnit())
                && !routine.body().span().isKnown()
                && !CallGraph.of(project).isCalled(routine.name())
                && !HandWrittenCode.isNeededBy(routine.name(), context);
    }
}
