package dev.sqlferry.rules.source.oracle.routine;

import static dev.sqlferry.grammar.ast.Exprs.call;

import dev.sqlferry.grammar.ast.Ddl.ParameterMode;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.Status;
import dev.sqlferry.grammar.ast.Expr.StatusItem;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Branch;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.Return;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.CallGraph;
import dev.sqlferry.translator.analysis.Project;
import dev.sqlferry.translator.analysis.StatusLiveness;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.ir.RuntimeFunction;
import dev.sqlferry.translator.ir.RuntimeProcedure;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The routines whose SQL%ROWCOUNT a caller reads, or that read their caller's. They hand it over in a setting. */
final class SharedRowCounts {
    private static final Expr COUNT = new Status(Meta.of(SqlType.BIGINT), StatusItem.ROW_COUNT);
    private static final Statement KEEP = new Invoke(
            Meta.NONE,
            RuntimeProcedure.KEEP_ROW_COUNT.objectName(),
            List.of(new Argument(Meta.of(SqlType.BIGINT), null, COUNT, ParameterMode.IN)));

    private final CallGraph graph;
    private final Set<ObjectName> counting;
    private final Set<ObjectName> givers = new HashSet<>();
    private final Set<ObjectName> takers = new HashSet<>();

    private SharedRowCounts(Project project) {
        graph = CallGraph.of(project);
        counting = graph.all().reaching(node -> node instanceof Statement step && ImplicitCursor.setsCount(step));
        for (Statement unit : graph.units()) {
            if (unit instanceof Routine routine
                    && graph.isCalled(routine.name())
                    && Lists.any(graph.landmarks(unit), ImplicitCursor::isCount)
                    && readsOnEntry(routine.body())) {
                takers.add(routine.name());
            }
        }
        Deque<Statement> waiting = new ArrayDeque<>();
        for (Statement unit : graph.units()) {
            if (Lists.any(
                    graph.landmarks(unit),
                    node -> ImplicitCursor.isCount(node) || takers.contains(CallGraph.calleeOf(node)))) {
                waiting.add(ImplicitCursor.bodyOf(unit));
            }
        }
        while (!waiting.isEmpty()) {
            for (Statement call : callsBeforeReading(tellingTakers(waiting.pop()))) {
                for (ObjectName callee : CallGraph.calledIn(call)) {
                    if (counting.contains(callee) && givers.add(callee)) {
                        graph.overloads(callee).forEach(routine -> waiting.add(giving(routine)));
                    }
                }
            }
        }
    }

    static SharedRowCounts of(RuleContext context) {
        return context.project().summary(SharedRowCounts.class, SharedRowCounts::new);
    }

    private static boolean readsOnEntry(Statement body) {
        Statement start = Steps.nothing();
        return new StatusLiveness(Steps.sequence(List.of(start, body)), ImplicitCursor::setsCount)
                .after(start)
                .contains(StatusItem.ROW_COUNT);
    }

    private Set<Statement> callsBeforeReading(Statement body) {
        StatusLiveness liveness = new StatusLiveness(body, ImplicitCursor::setsCount);
        Set<Statement> calls = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Statement step : Trees.steps(body, Statement.class)) {
            if (isCall(step, counting) && liveness.after(step).contains(StatusItem.ROW_COUNT)) {
                calls.add(step);
            }
        }
        return calls;
    }

    private static boolean isCall(Node step, Set<ObjectName> routines) {
        return (step instanceof Invoke || step instanceof Assign)
                && !Collections.disjoint(CallGraph.calledIn(step), routines);
    }

    private static Statement giving(Routine routine) {
        Statement body = Trees.replace(
                routine.body(), node -> node instanceof Return done ? Steps.sequence(List.of(KEEP, done)) : null);
        return routine.returns() != null ? body : Block.of(List.of(), List.of(body, KEEP));
    }

    private Statement tellingTakers(Statement body) {
        return Trees.replace(
                body,
                node -> !(body instanceof Invoke) && isCall(node, takers)
                        ? Steps.sequence(List.of(KEEP, (Statement) node))
                        : null);
    }

    private static Statement take() {
        return Steps.assign(COUNT, call(RuntimeFunction.KEPT_ROW_COUNT, SqlType.BIGINT));
    }

    /** The unit's body, with the statements that hand the count over. */
    Statement bodyOf(Statement unit) {
        Statement written = ImplicitCursor.bodyOf(unit);
        if (givers.isEmpty() && takers.isEmpty()) {
            return written;
        }
        Statement body = tellingTakers(
                unit instanceof Routine routine && givers.contains(routine.name()) ? giving(routine) : written);
        Set<Statement> read = callsBeforeReading(body);
        Statement sharing = Trees.replace(
                body,
                node -> node instanceof Statement step && read.contains(step) && isCall(step, givers)
                        ? Steps.sequence(List.of(KEEP, step, take()))
                        : null);
        boolean takes =
                unit instanceof Routine routine && (givers.contains(routine.name()) || takers.contains(routine.name()));
        return takes && readsOnEntry(sharing) ? Block.of(List.of(), List.of(take(), sharing)) : sharing;
    }

    /** The conditions that call a function whose count may be read next. No statement there can take the count over. */
    List<Expr> conditionsThatCount(Statement body) {
        StatusLiveness liveness = new StatusLiveness(body, ImplicitCursor::setsCount);
        List<Expr> conditions = new ArrayList<>();
        for (If choice : Trees.steps(body, If.class)) {
            for (Branch branch : choice.branches()) {
                if (!Collections.disjoint(CallGraph.calledIn(branch.condition()), counting)
                        && (liveness.after(choice).contains(StatusItem.ROW_COUNT)
                                || readsOnEntry(Steps.sequence(branch.body())))) {
                    conditions.add(branch.condition());
                }
            }
        }
        return conditions;
    }
}
