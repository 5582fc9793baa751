package dev.sqlferry.rules.target.greenplum.routine;

import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static dev.sqlferry.grammar.ast.Exprs.when;

import dev.sqlferry.grammar.ast.Ddl;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.From;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.From.TableFunction;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Modifier.ForUpdate;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.ast.Query.SortKey;
import dev.sqlferry.grammar.ast.SchemaObject.TriggerTiming;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.target.greenplum.table.Placements;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.engine.SourceNames;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Aggregates;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.ir.Outputs;
import dev.sqlferry.translator.ir.RuntimeFunction;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps the calls that need the coordinator away from the segments. */
public final class SegmentCalls extends Rule {
    public SegmentCalls() {
        super(new RuleDoc(
                "segment-call",
                "On Greenplum a function that reads tables or session state is called once, in a subquery, if its arguments allow. Otherwise package state is carried to the segments, or a query's rows are brought to the coordinator. The rows of a table function are collected first. What is left is reported, as are triggers that a segment cannot run.",
                "SQL runs on segments. There a function can neither write nor read a distributed table, and sees none of the session's state. Statement triggers never fire.",
                "Join the table instead, name it in greenplum.replicated if it is small, or call the function from a loop. Move a trigger's work into the code that changes the table.",
                """
            -- from: oracle
            -- to: greenplum6
            CREATE TABLE trip (km NUMBER);
            CREATE PACKAGE tariff IS rate NUMBER := 3; FUNCTION price (km NUMBER) RETURN NUMBER; END;
            /
            CREATE PACKAGE BODY tariff IS FUNCTION price (km NUMBER) RETURN NUMBER IS BEGIN RETURN km * rate; END; END;
            /
            INSERT INTO trip VALUES (5);
            SELECT tariff.price(km) FROM trip;
            -- expect:
            -- 15"""));
        on(
                RoutineCall.class,
                (call, context) -> context.parent() instanceof TableFunction
                        ? call
                        : placed(call, SegmentNeeds.of(context).of(call.name()), context));
        on(
                Call.class,
                (call, context) ->
                        placed(call, new SegmentNeeds.Footprint(SegmentNeeds.ofStep(call), Set.of()), context));
        on(TableFunction.class, this::collected);
        on(Select.class, this::gathered);
        on(Trigger.class, this::trigger);
    }

    /** Where procedures are functions, calling one is no obstacle. */
    private static Set<SegmentNeeds.Need> needsHere(Set<SegmentNeeds.Need> needs, RuleContext context) {
        return needs.stream()
                .filter(need -> context.has(Capability.PROCEDURES) || need != SegmentNeeds.Need.CALLS)
                .collect(Collectors.toSet());
    }

    private Expr placed(Expr call, SegmentNeeds.Footprint footprint, RuleContext context) {
        Set<SegmentNeeds.Need> needs = needsHere(footprint.needs(), context);
        Node sql = needs.isEmpty() ? null : CallLocation.sqlAround(context);
        if (sql == null || CallLocation.isOnCoordinator(sql) || CallLocation.isHoisted(context)) {
            return call;
        }
        boolean isInDefinition = context.enclosing(Query.class) == null && sql instanceof Ddl;
        boolean isOneRow = sql instanceof Insert insert
                && !Trees.any(insert.source(), node -> node instanceof Table || node instanceof TableFunction);
        boolean isSteady = !needs.contains(SegmentNeeds.Need.WRITES) || isOneRow;
        if (!isInDefinition && isSteady && !Lists.any(arguments(call), CallLocation::dependsOnRow)) {
            return CallLocation.hoisted(call);
        }
        if (!isInDefinition && needs.equals(Set.of(SegmentNeeds.Need.READS_SESSION))) {
            Expr[] initialisers = footprint.initialisers().stream()
                    .map(name -> text(context.nameInText(name)))
                    .toArray(Expr[]::new);
            return when(
                    call(
                            RuntimeFunction.CARRY_STATE,
                            SqlType.BOOLEAN,
                            CallLocation.hoisted(call(RuntimeFunction.SESSION_STATE, SqlType.TEXT, initialisers))),
                    call,
                    null);
        }
        if (sql instanceof Select select && !isInDefinition && canGather(select, context)) {
            return call;
        }
        throw manual(
                call,
                nameOf(call, context) + " " + describe(needs)
                        + ", which it cannot do on a segment, where this SQL calls it for each row");
    }

    private static List<? extends Node> arguments(Expr call) {
        return call instanceof RoutineCall routine ? routine.arguments() : ((Call) call).arguments();
    }

    private static String nameOf(Node call, RuleContext context) {
        return call instanceof RoutineCall routine && !RuntimeFunction.includes(routine.name())
                ? routine.name().toString()
                : SourceNames.of(call, context);
    }

    private static String describe(Set<SegmentNeeds.Need> needs) {
        if (needs.contains(SegmentNeeds.Need.WRITES)) {
            return "changes tables or session state";
        }
        if (needs.contains(SegmentNeeds.Need.READS_TABLES)) {
            return "reads tables";
        }
        return needs.contains(SegmentNeeds.Need.CALLS) ? "calls a procedure" : "reads session state";
    }

    /** Whether the present call belongs to the outermost SELECT, at a place that comes after its joins and grouping. */
    private static boolean canGather(Select select, RuleContext context) {
        List<Node> above = context.ancestors();
        List<Node> path =
                above.subList(Lists.map(above, Select.class::isInstance).indexOf(true) + 1, above.size());
        boolean isInResult = !path.isEmpty() && (path.get(0) instanceof SelectItem || path.get(0) instanceof SortKey);
        return Outputs.missing(select) == null
                && select.modifier(ForUpdate.class) == null
                && !Lists.any(
                        path,
                        node -> node instanceof Query
                                || node instanceof From
                                || Aggregates.isAggregate(node)
                                || Aggregates.isWindow(node)
                                || select.groupBy().contains(node))
                && (Aggregates.isGrouped(select)
                        ? isInResult
                                && !Lists.any(select.groupBy(), key -> Trees.any(key, RoutineCall.class::isInstance))
                        : isInResult || !Aggregates.hasWindow(select));
    }

    /** The calls that {@link #placed} has left are made on rows that have been brought to the coordinator. */
    private Query gathered(Select select, RuleContext context) {
        if (CallLocation.sqlAround(context) != null || CallLocation.isOnCoordinator(select)) {
            return select;
        }
        SegmentNeeds footprints = SegmentNeeds.of(context);
        List<Node> calls = Aggregates.ownNodes(
                select,
                node -> node instanceof RoutineCall call
                        && !Set.of(SegmentNeeds.Need.READS_SESSION)
                                .containsAll(
                                        needsHere(footprints.of(call.name()).needs(), context)));
        if (calls.isEmpty()) {
            return select;
        }
        context.review(
                doc(),
                calls.get(0),
                nameOf(calls.get(0), context)
                        + " cannot run on a segment, so each row comes to the coordinator for it, which is slow for many rows");
        return new GatheredRows(
                        calls,
                        context,
                        () -> manual(
                                calls.get(0),
                                "the types of this query's columns must be known to bring its rows to the coordinator, for a function that cannot run on a segment"))
                .afterGrouping(select);
    }

    /** A function in FROM runs on the coordinator only if it is all that the statement reads. */
    private From collected(TableFunction source, RuleContext context) {
        Node sql = CallLocation.sqlAround(context);
        if (!(source.call() instanceof RoutineCall call)
                || CallLocation.isOnCoordinator(sql)
                || needsHere(SegmentNeeds.of(context).of(call.name()).needs(), context)
                        .isEmpty()) {
            return source;
        }
        if (CallLocation.dependsOnRow(call)) {
            throw manual(
                    call,
                    call.name() + " "
                            + describe(SegmentNeeds.of(context).of(call.name()).needs())
                            + ", which it cannot do on a segment, where this join calls it for each row");
        }
        Expr rows = GatheredRows.elements(
                new Column(Meta.NONE, null, "returned", false),
                new TableFunction(Meta.NONE, call, "returned", List.of()),
                call.type());
        return new TableFunction(source.meta(), rows, source.alias(), source.columns());
    }

    private Statement trigger(Trigger trigger, RuleContext context) {
        if (!trigger.event().eachRow() || trigger.event().timing() == TriggerTiming.INSTEAD_OF) {
            throw manual(
                    trigger,
                    trigger.event().eachRow()
                            ? "Greenplum has no INSTEAD OF triggers"
                            : "Greenplum does not fire statement triggers");
        }
        Set<SegmentNeeds.Need> needs = EnumSet.noneOf(SegmentNeeds.Need.class);
        Trees.walk(trigger.body(), node -> {
            needs.addAll(SegmentNeeds.ofStep(node));
            if (node instanceof Invoke) {
                needs.add(SegmentNeeds.Need.CALLS);
            }
            if (node instanceof Table table && !Placements.isReplicated(table.name(), context.options())) {
                needs.add(SegmentNeeds.Need.READS_TABLES);
            } else if (node instanceof RoutineCall || node instanceof Invoke) {
                needs.addAll(SegmentNeeds.of(context)
                        .of(node instanceof RoutineCall call ? call.name() : ((Invoke) node).name())
                        .needs());
            }
            return true;
        });
        if (!needsHere(needs, context).isEmpty()) {
            throw manual(trigger, "this trigger " + describe(needs) + ", which it cannot do on a segment");
        }
        return trigger;
    }
}
