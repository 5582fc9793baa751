package dev.sqlferry.rules.lowering.handlers;

import static dev.sqlferry.grammar.ast.Exprs.call;

import dev.sqlferry.grammar.ast.Condition;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Dynamic;
import dev.sqlferry.grammar.ast.ErrorId;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.Binary;
import dev.sqlferry.grammar.ast.Expr.ErrorInfo;
import dev.sqlferry.grammar.ast.Expr.InList;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Expr.Status;
import dev.sqlferry.grammar.ast.Expr.StatusItem;
import dev.sqlferry.grammar.ast.Expr.Subquery;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Branch;
import dev.sqlferry.grammar.ast.Procedural.Catch;
import dev.sqlferry.grammar.ast.Procedural.Fetch;
import dev.sqlferry.grammar.ast.Procedural.Handler;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.Signal;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.analysis.CallGraph;
import dev.sqlferry.translator.analysis.FailureAnalysis;
import dev.sqlferry.translator.analysis.Project;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.ir.ErrorKind;
import dev.sqlferry.translator.ir.Errors;
import dev.sqlferry.translator.ir.Queries;
import dev.sqlferry.translator.ir.RuntimeFunction;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Builds catch clauses. Where the source has several codes for one state of the target, and a handler can tell, the
 * state is first made exact from the place where the error arose.
 */
final class CatchClauses {

    private static final Condition BAD_VALUE = Errors.condition(ErrorKind.TEXT_TOO_LONG);
    private static final Condition TOO_MANY_ROWS = Errors.condition(ErrorKind.TOO_MANY_ROWS);
    private static final Condition SUBQUERY_ROWS = Errors.condition(ErrorKind.MORE_THAN_ONE_MATCH);

    private final RuleContext context;
    private final Temporaries temporaries;
    private final Map<ErrorId, List<ErrorKind>> byPlace;

    /** A handler, and how to get to it. */
    record Route(Handler handler, Function<RaisedCondition, List<Statement>> steps) {}

    /** The routines whose errors may reach a handler that can tell. */
    private record Watched(Set<ObjectName> routines) {
        static Watched of(Project project, Predicate<Handler> needsExactState) {
            CallGraph graph = CallGraph.of(project);
            Set<ObjectName> reading =
                    graph.all().reaching(node -> node instanceof Routine routine && readsCode(routine.body()));
            return new Watched(graph.under(handler -> needsExactState.test(handler)
                    || readsCode(handler)
                    || CallGraph.calledIn(handler).stream().anyMatch(reading::contains)));
        }
    }

    CatchClauses(RuleContext context, Temporaries temporaries) {
        this.context = context;
        this.temporaries = temporaries;
        this.byPlace = context.project().errors().byPlace();
    }

    static List<Condition> errors(Handler handler) {
        return handler.catchesAll()
                ? List.of(Errors.ANY)
                : Lists.filter(handler.conditions(), condition -> condition.error() != null);
    }

    static Expr matches(Expr state, Handler handler) {
        return new InList(
                Meta.NONE, state, Lists.map(errors(handler), condition -> Errors.state(Errors.of(condition))), false);
    }

    /** {@code holder} gives the variable for the exact state, if one is needed. */
    List<Catch> around(List<Statement> body, List<Route> routes, Supplier<Expr> holder) {
        if (byPlace.isEmpty()) {
            return Lists.map(routes, route -> plain(route, errors(route.handler())));
        }
        Statement guarded = Steps.sequence(body);
        if (!Lists.any(routes, route -> canTell(route.handler(), guarded))) {
            return Lists.map(routes, route -> plain(route, withRaised(errors(route.handler()))));
        }
        int first = 0;
        while (!routes.get(first).handler().catchesAll()
                && !needsExactState(routes.get(first).handler())) {
            first++;
        }
        return Lists.append(
                Lists.map(routes.subList(0, first), route -> plain(route, errors(route.handler()))),
                exact(routes.subList(first, routes.size()), holder));
    }

    private static Catch plain(Route route, List<Condition> conditions) {
        return new Catch(Meta.NONE, conditions, route.steps().apply(RaisedCondition.CAUGHT));
    }

    private Catch exact(List<Route> routes, Supplier<Expr> holder) {
        Variable place = temporaries.shared("error_context", SqlType.TEXT);
        Expr state = holder.get();
        RaisedCondition failure = new RaisedCondition(state, RaisedCondition.CAUGHT.message(), null);
        List<Branch> branches = new ArrayList<>();
        List<Statement> otherwise = List.of(Errors.reraise());
        for (Route route : routes) {
            if (route.handler().catchesAll()) {
                otherwise = route.steps().apply(failure);
            } else {
                branches.add(new Branch(
                        Meta.NONE,
                        matches(state, route.handler()),
                        route.steps().apply(failure)));
            }
        }
        List<Condition> all = routes.stream()
                .flatMap(route -> errors(route.handler()).stream())
                .toList();
        return new Catch(
                Meta.NONE,
                all.contains(Errors.ANY) ? List.of(Errors.ANY) : withRaised(all),
                Lists.concat(
                        List.of(
                                Steps.assign(place, new Status(Meta.NONE, StatusItem.CONTEXT)),
                                Steps.assign(
                                        state,
                                        call(
                                                RuntimeFunction.EXACT_STATE,
                                                SqlType.TEXT,
                                                RaisedCondition.CAUGHT.state(),
                                                RaisedCondition.CAUGHT.message(),
                                                place))),
                        Steps.choose(branches, otherwise)));
    }

    private List<Condition> withRaised(List<Condition> conditions) {
        return Stream.concat(conditions.stream(), conditions.stream().flatMap(this::raisedAs))
                .distinct()
                .toList();
    }

    private Stream<Condition> raisedAs(Condition condition) {
        return condition.equals(SUBQUERY_ROWS) && !context.has(Capability.CARDINALITY_ERRORS)
                ? Stream.of(TOO_MANY_ROWS)
                : byPlace.getOrDefault(Errors.of(condition), List.of()).stream().map(Errors::condition);
    }

    private boolean canTell(Handler handler, Statement guarded) {
        boolean confusesRows =
                !context.has(Capability.CARDINALITY_ERRORS) && Trees.any(guarded, CatchClauses::mayRunSubquery);
        if (confusesRows && catchesSeveralRows(handler)) {
            return true;
        }
        boolean hasManyCodes = Trees.any(
                guarded,
                node -> Steps.isWrite(node)
                        || node instanceof RoutineCall
                        || node instanceof Dynamic
                        || (node instanceof Assign set
                                && set.target().type().is(TypeKind.INTEGER)
                                && set.value().type().isNumeric()
                                && !set.value().type().is(TypeKind.INTEGER))
                        || (node instanceof Binary sum && sum.type().isInteger() && sum.operator() != Operator.DIVIDE)
                        || (node instanceof Invoke call && !RuntimeFunction.includes(call.name())));
        boolean converts = Trees.any(guarded, FailureAnalysis::readsNumber);
        if (isAmbiguous(handler)) {
            // Outside SQL, text that is no number is a bad value like any other.
            boolean readsRows = Trees.any(
                    guarded,
                    node -> node instanceof Fetch
                            || (node instanceof Query && Trees.any(node, FailureAnalysis::readsNumber)));
            boolean takesBoth = errors(handler).contains(BAD_VALUE) && !readsCode(handler);
            return hasManyCodes
                    || readsRows
                    || (converts && !takesBoth)
                    || Trees.any(guarded, node -> Errors.raises(node, ErrorKind.INVALID_TEXT));
        }
        return handler.catchesAll()
                && (hasManyCodes || converts || confusesRows)
                && (readsCode(handler) || passesOn(handler));
    }

    /** Whether it hands the error to code that can tell: a routine that it calls, or a handler further out. */
    private boolean passesOn(Handler handler) {
        if (Trees.any(
                handler,
                node -> node instanceof Argument argument
                        && argument.value().type().collection() != null
                        && Trees.any(argument, RaisedCondition.CAUGHT.state()::equals))) {
            return true;
        }
        boolean rethrows =
                handler.resumes() || Trees.any(handler, node -> node instanceof Signal signal && signal.again());
        return rethrows
                && (Lists.any(
                                Trees.steps(context.boundUnit(), Handler.class),
                                other -> needsExactState(other) || readsCode(other))
                        || (context.boundUnit() instanceof Routine routine
                                && context.project()
                                        .summary(Watched.class, project -> Watched.of(project, this::needsExactState))
                                        .routines()
                                        .contains(routine.name())));
    }

    /** Whether it is, or may hide, a subquery that has to give one row and can give several. */
    private static boolean mayRunSubquery(Node node) {
        return (node instanceof Subquery value && !Queries.givesOneRow(value.query()))
                || (node instanceof Table table && table.isView())
                || (node instanceof Invoke call && !RuntimeFunction.includes(call.name()))
                || node instanceof RoutineCall
                || node instanceof Dynamic;
    }

    private boolean needsExactState(Handler handler) {
        return isAmbiguous(handler) || (!context.has(Capability.CARDINALITY_ERRORS) && catchesSeveralRows(handler));
    }

    private static boolean catchesSeveralRows(Handler handler) {
        return handler.conditions().contains(TOO_MANY_ROWS)
                || handler.conditions().contains(SUBQUERY_ROWS);
    }

    private boolean isAmbiguous(Handler handler) {
        return Lists.any(
                handler.conditions(), condition -> condition.error() != null && byPlace.containsKey(condition.error()));
    }

    private static boolean readsCode(Node root) {
        return Trees.any(root, ErrorInfo.class::isInstance);
    }
}
