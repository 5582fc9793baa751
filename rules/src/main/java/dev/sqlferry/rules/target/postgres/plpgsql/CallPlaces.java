package dev.sqlferry.rules.target.postgres.plpgsql;

import static java.util.stream.Collectors.toSet;

import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Dml;
import dev.sqlferry.grammar.ast.Dml.Write;
import dev.sqlferry.grammar.ast.Expr.Binary;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Case;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.CallGraph;
import dev.sqlferry.translator.analysis.Effect;
import dev.sqlferry.translator.analysis.Effects;
import dev.sqlferry.translator.analysis.Project;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The places of calls that would behave differently if the planner knew more of the function. */
final class CallPlaces {
    private final Set<ObjectName> conditionalOnConstants = new HashSet<>();
    private final Set<ObjectName> besideWrites;

    CallPlaces(Project project) {
        Effects effects = Effects.of(project);
        Set<ObjectName> triggered = project.steps(Trigger.class)
                .map(trigger -> trigger.table().name())
                .collect(toSet());
        Set<ObjectName> beside = new HashSet<>();
        project.steps(Statement.class).forEach(step -> {
            List<ObjectName> called = new ArrayList<>();
            Trees.forEachChild(step, part -> noteCalls(part, step instanceof Dml, called));
            if (mayFire(step, triggered) || Lists.any(called, callee -> effects.has(callee, Effect.WRITES))) {
                beside.addAll(called);
            }
        });
        CallGraph graph = CallGraph.of(project);
        besideWrites = graph.all().withCallees(beside);
    }

    /** A view passes its changes on to other tables. */
    private static boolean mayFire(Statement step, Set<ObjectName> triggered) {
        if (step instanceof Write write && !write.table().isView()) {
            return triggered.contains(write.table().name());
        }
        return Steps.isWrite(step) && !triggered.isEmpty();
    }

    private void noteCalls(Node node, boolean isConditional, List<ObjectName> called) {
        if (node instanceof Statement) {
            return;
        }
        if (node instanceof RoutineCall call) {
            called.add(call.name());
            if (isConditional && !Trees.any(call, Column.class::isInstance)) {
                conditionalOnConstants.add(call.name());
            }
        }
        boolean chooses = node instanceof Query
                || node instanceof Case
                || node instanceof Call
                || (node instanceof Binary test && (test.operator() == Operator.AND || test.operator() == Operator.OR));
        Trees.forEachChild(node, child -> noteCalls(child, isConditional || chooses, called));
    }

    /** Whether a call takes nothing from a row, and stands where it may never be reached. */
    boolean isConditionalOnConstants(ObjectName function) {
        return conditionalOnConstants.contains(function);
    }

    /** Whether a statement calls it and also lets a function or a trigger write. A stable function would not see those rows. */
    boolean isBesideWrites(ObjectName function) {
        return besideWrites.contains(function);
    }
}
