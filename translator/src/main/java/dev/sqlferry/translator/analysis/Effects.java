package dev.sqlferry.translator.analysis;

import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Parameter;
import dev.sqlferry.grammar.ast.Ddl.ParameterMode;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.Script.Transaction;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.ir.RoutineEffect;
import dev.sqlferry.translator.ir.RuntimeFunction;
import dev.sqlferry.translator.ir.SourceTrait;
import dev.sqlferry.translator.ir.Steps;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;

/** The effects of each routine, and the circumstances in which it is called. Each effect is worked out when it is first asked for. */
public final class Effects {
    private final Project project;
    private final CallGraph graph;
    private final Map<Effect, Set<ObjectName>> routines = new ConcurrentHashMap<>();
    private final Set<ObjectName> underHandler;
    private final Set<ObjectName> inTransaction;

    private Effects(Project project) {
        this.project = project;
        this.graph = CallGraph.of(project);
        this.underHandler = graph.under(Steps::catchesErrors);
        this.inTransaction = graph.procedures().withCallees(calledInTransaction(project));
    }

    private static Set<ObjectName> calledInTransaction(Project project) {
        Set<ObjectName> called = new HashSet<>();
        BiFunction<Statement, Integer, Statement> noteCall = (statement, depth) -> {
            if (depth > 0 && statement instanceof Invoke call) {
                called.add(call.name());
            }
            return statement;
        };
        project.files().forEach(file -> new TransactionDepth(noteCall).visit(new Sequence(Meta.NONE, file)));
        project.routines().forEach(routine -> new TransactionDepth(noteCall).visit(routine.body()));
        // A trigger or a macro is one statement, so what it calls is inside that statement's transaction.
        project.units().stream()
                .filter(unit -> (unit instanceof Trigger && project.has(SourceTrait.COMMITS_EACH_STATEMENT))
                        || (unit instanceof Routine routine && routine.kind() == ObjectKind.MACRO))
                .forEach(unit -> project.steps(unit, Invoke.class).forEach(call -> called.add(call.name())));
        return called;
    }

    public boolean has(ObjectName routine, Effect effect) {
        return routines.computeIfAbsent(effect, this::routinesWith).contains(routine);
    }

    private Set<ObjectName> routinesWith(Effect effect) {
        CallGraph.Calls calls = effect.passesThroughFunctions() ? graph.all() : graph.procedures();
        return calls.reaching(node -> effect.isOwn(node, project));
    }

    /** Whether this one node has the effect, by itself or as a call. */
    public boolean has(Node node, Effect effect) {
        ObjectName callee = CallGraph.calleeOf(node);
        return effect.isOwn(node, project)
                || (callee != null
                        && (node instanceof Invoke || effect.passesThroughFunctions())
                        && has(callee, effect));
    }

    /** Whether a call of it may end the transaction. Inside a transaction that a caller began, it leaves that to the caller. */
    public boolean commits(ObjectName routine) {
        return has(routine, Effect.ENDS_TRANSACTION) && !inTransaction.contains(routine);
    }

    public boolean isCallThatCommits(Node node) {
        return node instanceof Invoke call && commits(call.name());
    }

    /** Whether any part of the code may end the transaction. */
    public boolean commitsIn(Node code) {
        return Trees.any(code, node -> node instanceof Transaction || isCallThatCommits(node));
    }

    public boolean runsUnderHandler(ObjectName routine) {
        return underHandler.contains(routine);
    }

    public boolean runsInTransaction(ObjectName routine) {
        return inTransaction.contains(routine);
    }

    public static Effects of(AnalysisContext context) {
        return of(context.project());
    }

    public static Effects of(Project project) {
        return project.summary(Effects.class, Effects::new);
    }

    public static boolean mayWrite(Node node) {
        return Steps.isWrite(node) || node instanceof Invoke;
    }

    /** Whether it calls a procedure that may do anything. Of the runtime's, only a refresh and those that run a text change a table. */
    public static boolean isUnknown(Invoke call, Project project) {
        return project.routine(call.name()) == null
                && (!RuntimeFunction.includes(call.name())
                        || RoutineEffect.of(call).is(RoutineEffect.VIEW_REFRESH, RoutineEffect.RUNS_TEXT));
    }

    /** Whether a parameter is a variable of the routine around a nested one. The binder has made it, so it has no place in the source. */
    public static boolean isOuterVariable(Parameter parameter, Routine routine, Project project) {
        return parameter.mode() == ParameterMode.INOUT && !parameter.span().isKnown() && project.isHoisted(routine);
    }
}
