package dev.sqlferry.rules.lowering.table;

import dev.sqlferry.grammar.ast.Alteration;
import dev.sqlferry.grammar.ast.Alteration.AddColumn;
import dev.sqlferry.grammar.ast.Alteration.AddConstraint;
import dev.sqlferry.grammar.ast.Alteration.ChangeColumn;
import dev.sqlferry.grammar.ast.Constraint;
import dev.sqlferry.grammar.ast.Constraint.Check;
import dev.sqlferry.grammar.ast.Constraint.ForeignKey;
import dev.sqlferry.grammar.ast.Constraint.QualifiedConstraint;
import dev.sqlferry.grammar.ast.Constraint.TableKey;
import dev.sqlferry.grammar.ast.Ddl.CreateIndex;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.SchemaObject.PartialIndex;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.Project;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.unit.Subjects;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The keys, checks and foreign keys that the input gives each table, with the source's meaning spelled out. */
final class TableRules {
    /** Each rule is a constraint or a unique index. {@code changes} says that it is not the same throughout. */
    record Rules(List<Node> all, boolean changes) {}

    private final Map<ObjectName, List<Statement>> definitions = new HashMap<>();
    private final Map<ObjectName, Set<ObjectName>> children = new HashMap<>();
    private final Map<ObjectName, Rules> known = new ConcurrentHashMap<>();

    private TableRules(Project project) {
        project.steps(Statement.class).forEach(step -> {
            ObjectName table = step instanceof CreateTable created ? created.name() : Subjects.altered(step);
            if (table != null) {
                definitions.computeIfAbsent(table, key -> new ArrayList<>()).add(step);
                Trees.all(step, ForeignKey.class)
                        .forEach(key -> children.computeIfAbsent(key.parent().name(), parent -> new LinkedHashSet<>())
                                .add(table));
            }
        });
    }

    static TableRules of(RuleContext context) {
        return context.project().summary(TableRules.class, TableRules::new);
    }

    Set<ObjectName> childrenOf(ObjectName parent) {
        return children.getOrDefault(parent, Set.of());
    }

    Rules of(ObjectName table, RuleContext context) {
        Rules rules = known.get(table);
        if (rules == null) {
            List<Statement> steps = definitions.getOrDefault(table, List.of()).stream()
                    .distinct()
                    .map(context::afterSourceRules)
                    .toList();
            List<Node> all = Lists.flatMap(steps, TableRules::rulesIn);
            boolean changes = Lists.filter(steps, step -> Trees.any(step, CreateTable.class::isInstance))
                                    .size()
                            > 1
                    || Lists.any(steps, step -> Trees.any(step, TableRules::loosens));
            rules = new Rules(all, changes && !all.isEmpty());
            known.put(table, rules);
        }
        return rules;
    }

    private static boolean loosens(Node node) {
        return (node instanceof Alteration
                        && !(node instanceof AddConstraint
                                || node instanceof AddColumn
                                || node instanceof ChangeColumn))
                || (node instanceof QualifiedConstraint state
                        && (state.deferral() != Constraint.Deferral.NOT_DEFERRABLE || !state.validated()));
    }

    private static List<Node> rulesIn(Statement definition) {
        List<Node> rules = new ArrayList<>();
        Trees.walk(Trees.detached(definition), node -> {
            if (node instanceof QualifiedConstraint state && !state.enabled()) {
                return false;
            }
            boolean isRule = node instanceof Check
                    || node instanceof QualifiedConstraint
                    || (node instanceof TableKey key && key.kind() != Constraint.KeyKind.INDEX)
                    || (node instanceof ForeignKey reference && reference.enforced())
                    || (node instanceof CreateIndex index && index.unique())
                    || (node instanceof PartialIndex partial && partial.index().unique());
            if (isRule) {
                rules.add(node);
            }
            return !isRule;
        });
        return rules;
    }
}
