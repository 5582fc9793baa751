package dev.sqlferry.rules.target.trino.engine;

import static dev.sqlferry.grammar.ast.Exprs.bool;
import static dev.sqlferry.grammar.ast.Exprs.item;
import static java.util.Objects.requireNonNull;

import dev.sqlferry.api.Options;
import dev.sqlferry.grammar.ast.Dml.Delete;
import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Dml.MergeInsert;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.FreshNames;
import dev.sqlferry.grammar.ast.From.Derived;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.LakehouseStep.Caption;
import dev.sqlferry.grammar.ast.LakehouseStep.ConditionalMerge;
import dev.sqlferry.grammar.ast.LakehouseStep.MergeAction;
import dev.sqlferry.grammar.ast.LakehouseStep.PlacedSchema;
import dev.sqlferry.grammar.ast.LakehouseStep.ProcedureScript;
import dev.sqlferry.grammar.ast.LakehouseStep.StepList;
import dev.sqlferry.grammar.ast.LakehouseStep.StoredTable;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Query.Cte;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.SetOperation;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.lowering.common.Definitions;
import dev.sqlferry.rules.lowering.common.ScriptSteps;
import dev.sqlferry.rules.lowering.common.ScriptWords;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.Queries;
import dev.sqlferry.translator.ir.Template;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes a DELETE and the INSERT that refills its table one MERGE, so that a bad row leaves the old rows in place. */
public final class ReplaceSlices extends Rule {
    public ReplaceSlices(RuleDoc doc) {
        super(doc);
        on(StepList.class, (list, context) -> {
            List<Statement> steps = context.parent() == null ? joined(list.steps(), context) : null;
            return steps == null ? list : new StepList(list.meta(), steps);
        });
        on(ProcedureScript.class, (script, context) -> {
            List<Statement> steps = joined(script.steps(), context);
            return steps == null
                    ? script
                    : new ProcedureScript(script.meta(), script.name(), script.file(), script.parameters(), steps);
        });
    }

    /** Null if no DELETE is followed by its refill. */
    private static @Nullable List<Statement> joined(List<Statement> written, RuleContext context) {
        Options.MergeStyle style = context.options().mergeStyle();
        List<Statement> steps = ScriptSteps.flat(written);
        boolean isChanged = false;
        for (int i = 0; i < steps.size() && (style == null || style == Options.MergeStyle.NATIVE); i++) {
            if (steps.get(i) instanceof Delete delete
                    && !ScriptWords.isWorkTable(delete.table().name())) {
                List<Statement> rest = steps.subList(i + 1, steps.size());
                int refill = refill(delete, rest, context);
                if (refill >= 0) {
                    rest.subList(0, refill + 1).replaceAll(step -> seeingDeletion(step, delete));
                    rest.set(refill, merge(delete, (Insert) rest.get(refill)));
                    steps.remove(i--);
                    isChanged = true;
                }
            }
        }
        return isChanged ? steps : null;
    }

    /** Where the INSERT is, or -1. The DELETE can wait only for steps that change nothing lasting, and nothing that it reads. */
    private static int refill(Delete delete, List<Statement> rest, RuleContext context) {
        ObjectName table = delete.table().name();
        for (int i = 0; i < rest.size() && !mayReadThroughView(rest.get(i), table, context); i++) {
            Statement step = rest.get(i);
            if (step instanceof Insert insert && insert.table().name().equals(table)) {
                return insert.columns().isEmpty() ? -1 : i;
            }
            ObjectName work = changedWorkTable(step);
            boolean isHarmless = work == null
                    ? step instanceof Caption || step instanceof PlacedSchema
                    : !Trees.any(delete, Table.class, read -> read.name().equals(work));
            if (!isHarmless) {
                return -1;
            }
        }
        return -1;
    }

    private static @Nullable ObjectName changedWorkTable(Statement step) {
        Table changed = step instanceof StoredTable stored && stored.table().model() == null
                ? Table.named(stored.table().name())
                : ScriptSteps.changedTable(step);
        return changed != null && ScriptWords.isWorkTable(changed.name()) ? changed.name() : null;
    }

    /** What the input does not define may be a view of the table. */
    private static boolean mayReadThroughView(Statement step, ObjectName table, RuleContext context) {
        List<ObjectName> subqueries = Lists.map(Trees.all(step, Cte.class), cte -> ObjectName.of(cte.name()));
        Predicate<Node> isTable =
                node -> node instanceof Table read && read.name().equals(table);
        return subqueries.contains(table)
                || Trees.any(
                        step,
                        Table.class,
                        read -> !isTable.test(read)
                                && !ScriptWords.isWorkTable(read.name())
                                && !subqueries.contains(read.name())
                                && (read.shape() == null
                                        || Definitions.of(context).reaches(read, isTable)));
    }

    /** The step now runs before the rows are deleted, so it must leave them out itself. */
    private static Statement seeingDeletion(Statement step, Delete delete) {
        Expr where = delete.where();
        Expr stays = where == null
                ? bool(false)
                : Exprs.not(Exprs.call(BuiltIn.COALESCE, SqlType.BOOLEAN, where, bool(false)));
        Query kept = Queries.selectAll(delete.table()).withWhere(stays);
        UnaryOperator<Node> leaveOut = part -> Trees.replace(
                part,
                node -> node instanceof Table read
                                && read.name().equals(delete.table().name())
                        ? Derived.of(kept, read.label())
                        : null);
        return Trees.mapChildren(
                step, part -> part.equals(ScriptSteps.changedTable(step)) ? part : leaveOut.apply(part));
    }

    /** One more row of the source matches all the old rows. It is joined on a value of theirs, since any other join would compare each pair. */
    private static Statement merge(Delete delete, Insert insert) {
        Set<String> taken = new HashSet<>(FreshNames.usedIn(delete));
        String alias = FreshNames.claim("fresh", taken);
        Column deletes = Exprs.column(alias, FreshNames.claim("deletes", taken), SqlType.INTEGER);
        List<Column> values = Lists.map(
                insert.columns(),
                column -> Exprs.column(alias, FreshNames.claim("new_" + column.name(), taken), column.type()));
        Derived given = new Derived(Meta.NONE, insert.source(), "given", Lists.map(values, Column::name), false);
        Select all = Queries.selectAll(given);
        Query rows = SetOperation.unionAll(
                Select.of(Lists.prepend(item(Exprs.number(0), deletes.name()), all.items()), all.from(), null),
                Select.of(
                        Lists.prepend(item(Exprs.number(1)), Lists.map(values, value -> item(Exprs.NULL))),
                        List.of(),
                        null));

        Column own = insert.columns().get(0);
        Expr one = Template.fill(
                "cardinality(array_of(a))",
                List.of(Exprs.column(delete.table().label(), own.name(), own.type())),
                TrinoFunction.CATALOG);
        List<Expr> conditions = Exprs.conjuncts(delete.where());
        // Trino plans no correlated subquery in the condition of an outer join.
        Predicate<Expr> hasQuery = condition -> Trees.any(condition, Query.class::isInstance);
        Expr on = Exprs.joined(
                Operator.AND, Lists.prepend(Exprs.equal(deletes, one), Lists.filter(conditions, hasQuery.negate())));
        return new ConditionalMerge(
                insert.meta(),
                delete.table(),
                Derived.of(rows, alias),
                requireNonNull(on),
                List.of(
                        new MergeAction(
                                Meta.NONE,
                                Exprs.joined(Operator.AND, Lists.filter(conditions, hasQuery)),
                                List.of(),
                                null),
                        new MergeAction(
                                Meta.NONE,
                                Exprs.equal(deletes, Exprs.number(0)),
                                List.of(),
                                new MergeInsert(Meta.NONE, insert.columns(), insert.listed(), List.copyOf(values)))));
    }
}
