package dev.sqlferry.rules.lowering.dbt;

import static dev.sqlferry.grammar.ast.Exprs.isCall;

import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Dml.Read;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.LakehouseStep.Caption;
import dev.sqlferry.grammar.ast.LakehouseStep.ConditionalMerge;
import dev.sqlferry.grammar.ast.LakehouseStep.ProcedureScript;
import dev.sqlferry.grammar.ast.LakehouseStep.SetProperty;
import dev.sqlferry.grammar.ast.LakehouseStep.StoredTable;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.lowering.common.ScriptSteps;
import dev.sqlferry.rules.lowering.common.ScriptWords;
import dev.sqlferry.translator.dialect.TranslatedDefinition;
import dev.sqlferry.translator.ir.BuiltIn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Cuts a procedure into a chain of models. Each ends with the last change of a lasting table, and has the steps that lead to it. */
final class ProcedurePlan {
    enum Kind {
        STEPS,
        INCREMENTAL,
        /** A macro's query, or the OUT parameters. */
        RESULT,
        CLEAN_UP
    }

    /** {@code table} is the one that it stands for in the project, if any. */
    record Model(
            String name,
            Kind kind,
            @Nullable ObjectName table,
            List<Statement> steps,
            @Nullable Incremental upsert) {}

    final TranslatedDefinition definition;
    final ProcedureScript script;
    /** Its folder and its tag. */
    final String name;
    /** Those that it creates. */
    final Set<ObjectName> workTables = new LinkedHashSet<>();

    final List<Model> models = new ArrayList<>();

    private final Relations relations;
    private final List<Statement> steps;
    private final Map<ObjectName, Integer> lastChanges = new LinkedHashMap<>();
    private final List<Statement> pending = new ArrayList<>();

    ProcedurePlan(TranslatedDefinition definition, ProcedureScript script, Relations relations) {
        this.definition = definition;
        this.script = script;
        this.relations = relations;
        this.name = relations.newModel(script.name().toString());
        // The last model drops the work tables.
        this.steps = Lists.filter(
                ScriptSteps.flat(script.steps()),
                step -> !(step instanceof Drop drop && ScriptWords.isWorkTable(drop.name())));
        for (int i = 0; i < steps.size(); i++) {
            Table changed = ScriptSteps.changedTable(steps.get(i));
            if (changed != null && !ScriptWords.isWorkTable(changed.name())) {
                lastChanges.put(changed.name(), i);
            } else if (steps.get(i) instanceof StoredTable stored
                    && ScriptWords.isWorkTable(stored.table().name())) {
                workTables.add(stored.table().name());
            }
        }
    }

    Set<ObjectName> changedTables() {
        return lastChanges.keySet();
    }

    /** A table that other procedures change too {@code isShared}, and has a model of its own. */
    void cut(Predicate<ObjectName> isShared, Map<ObjectName, List<ColumnDefinition>> columns) {
        for (int i = 0; i < steps.size(); i++) {
            Statement step = steps.get(i);
            Table changed = ScriptSteps.changedTable(step);
            if (changed != null && lastChanges.getOrDefault(changed.name(), -1) == i) {
                addLastChange(step, changed.name(), isShared.test(changed.name()), columns);
            } else if (step instanceof Read read && !Trees.any(read, node -> isCall(node, BuiltIn.FAIL))) {
                addQuery(relations.newModel(name + "_result"), Kind.RESULT, null, step, null);
            } else {
                pending.add(step);
            }
        }
        flush();
        if (!workTables.isEmpty()) {
            add(relations.newModel(name + "_clean_up"), Kind.CLEAN_UP, null, null);
        }
    }

    private void addLastChange(
            Statement step, ObjectName table, boolean isShared, Map<ObjectName, List<ColumnDefinition>> columns) {
        Incremental upsert = !isShared && step instanceof ConditionalMerge merge
                ? Incremental.of(merge, columns.getOrDefault(table, List.of()), relations.spelling)
                : null;
        String model = isShared ? relations.newModel(name + "_" + table.name()) : relations.tableModel(table);
        if (upsert != null) {
            addQuery(model, Kind.INCREMENTAL, table, step, upsert);
        } else {
            pending.add(step);
            add(model, Kind.STEPS, isShared ? null : table, null);
        }
        if (isShared) {
            relations.addWriter(table, model);
        }
    }

    /** dbt's own materializations take one query, so only its captions and properties go with it. */
    private void addQuery(
            String model, Kind kind, @Nullable ObjectName table, Statement step, @Nullable Incremental upsert) {
        List<Statement> preamble = flush();
        pending.addAll(Lists.append(preamble, step));
        add(model, kind, table, upsert);
    }

    /** Puts the pending steps at the end of the chain, and gives the captions and properties behind them. */
    private List<Statement> flush() {
        List<Statement> preamble = new ArrayList<>();
        while (!pending.isEmpty()
                && (Lists.last(pending) instanceof Caption || Lists.last(pending) instanceof SetProperty)) {
            preamble.add(0, pending.remove(pending.size() - 1));
        }
        if (!models.isEmpty() && Lists.last(models).kind() == Kind.STEPS) {
            Lists.last(models).steps().addAll(pending);
            pending.clear();
        } else if (!pending.isEmpty()) {
            add(relations.newModel(name + "_steps"), Kind.STEPS, null, null);
        }
        return preamble;
    }

    private void add(String model, Kind kind, @Nullable ObjectName table, @Nullable Incremental upsert) {
        if (!models.isEmpty()) {
            relations.lineage.follows(model, Lists.last(models).name());
        }
        models.add(new Model(model, kind, table, new ArrayList<>(pending), upsert));
        pending.clear();
    }
}
