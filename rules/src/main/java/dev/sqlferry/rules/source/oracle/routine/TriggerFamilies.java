package dev.sqlferry.rules.source.oracle.routine;

import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Alteration.SwitchTableTriggers;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.SchemaObject.TriggerTiming;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.CallGraph;
import dev.sqlferry.translator.analysis.Project;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps the parts of a compound trigger together, and triggers in their order. */
public final class TriggerFamilies extends Rule {
    private static final List<String> SECTIONS =
            List.of("_before", "_before_row", "_after_row", "_after", "_instead_of_row");

    /** The triggers by their names, which are unique in a schema, and by their tables. {@code wholes} names the compound trigger of each part. */
    private record Known(
            Map<String, Trigger> byName, Map<ObjectName, List<Trigger>> byTable, Map<String, String> wholes) {
        static Known of(Project project) {
            Known known = new Known(new HashMap<>(), new HashMap<>(), new HashMap<>());
            for (Statement unit : project.units()) {
                if (unit instanceof Trigger trigger) {
                    String name = trigger.name().name();
                    known.byName().put(name, trigger);
                    known.byTable()
                            .computeIfAbsent(trigger.table().name(), table -> new ArrayList<>())
                            .add(trigger);
                    SECTIONS.stream()
                            .filter(suffix -> project.isHoisted(unit) && name.endsWith(suffix))
                            .forEach(suffix ->
                                    known.wholes().put(name, name.substring(0, name.length() - suffix.length())));
                }
            }
            return known;
        }

        List<String> family(String name) {
            return Lists.map(
                    Lists.concat(
                            List.of(name),
                            Lists.filter(Lists.map(SECTIONS, suffix -> name + suffix), wholes::containsKey)),
                    part -> inOrder(part, 0));
        }

        /** A name that sorts behind those of the triggers that it follows, and behind their parts. */
        String inOrder(String name, int depth) {
            Trigger trigger = byName.get(name);
            if (trigger == null || depth > byName.size()) {
                return name;
            }
            String behind = trigger.event().follows().stream()
                    .map(leader -> inOrder(leader.name(), depth + 1) + "_then_")
                    .max(Comparator.naturalOrder())
                    .orElse("");
            return name.compareTo(behind) > 0 ? name : behind + name;
        }
    }

    public TriggerFamilies() {
        super(new RuleDoc(
                "trigger-family",
                "A trigger that FOLLOWS another is named so that it sorts behind it. DROP and ALTER reach each section of a compound trigger.",
                "PostgreSQL fires triggers in the order of their names. It fires AFTER row triggers only once all rows have changed.",
                "Check that the BEFORE trigger does not depend on what the AFTER trigger did for earlier rows.",
                """
                -- from: oracle
                CREATE TABLE tag (word VARCHAR2(5));
                CREATE TRIGGER one BEFORE INSERT ON tag FOR EACH ROW BEGIN :new.word := :new.word || '1'; END;
                /
                CREATE TRIGGER another BEFORE INSERT ON tag FOR EACH ROW FOLLOWS one BEGIN :new.word := :new.word || '2'; END;
                /
                INSERT INTO tag VALUES ('a');
                SELECT word FROM tag;
                -- expect:
                -- a12"""));
        on(Trigger.class, (trigger, context) -> {
            TableShape shape = trigger.table().shape();
            if (shape != null
                    && shape.persistence() == TableShape.Persistence.VIRTUAL
                    && trigger.event().timing() != TriggerTiming.INSTEAD_OF) {
                throw manual(
                        trigger,
                        "there is no translation for a trigger on an editioning view; put it on the view's table");
            }
            reportLateRows(trigger, context);
            ObjectName name = trigger.name()
                    .withName(known(context).inOrder(trigger.name().name(), 0));
            return trigger.withName(name);
        });
        on(
                Drop.class,
                (drop, context) -> drop.kind() != ObjectKind.TRIGGER
                        ? drop
                        : Steps.sequence(Lists.map(
                                known(context).family(drop.name().name()),
                                part -> new Drop(
                                        Meta.NONE, drop.kind(), drop.name().withName(part), drop.ifExists()))));
        on(
                AlterTable.class,
                (alter, context) -> alter.actions().size() == 1
                                && alter.actions().get(0) instanceof SwitchTableTriggers change
                                && change.trigger() != null
                        ? new AlterTable(
                                alter.meta(),
                                alter.table(),
                                Lists.map(
                                        known(context).family(change.trigger()),
                                        part -> new SwitchTableTriggers(Meta.NONE, part, change.enabled())))
                        : alter);
    }

    private static Known known(RuleContext context) {
        return context.project().summary(Known.class, Known::of);
    }

    private void reportLateRows(Trigger after, RuleContext context) {
        if (!firesForRows(after, TriggerTiming.AFTER)) {
            return;
        }
        known(context).byTable().getOrDefault(after.table().name(), List.of()).stream()
                .filter(before -> firesForRows(before, TriggerTiming.BEFORE)
                        && Lists.any(
                                List.of("INSERT", "UPDATE", "DELETE"),
                                operation -> before.event().operation().contains(operation)
                                        && after.event().operation().contains(operation))
                        && !Collections.disjoint(touched(before), touched(after)))
                .findFirst()
                .ifPresent(before -> context.review(
                        doc(),
                        after,
                        "if a statement changes several rows, this runs only after "
                                + before.name().name() + " has run for all of them"));
    }

    private static boolean firesForRows(Trigger trigger, TriggerTiming timing) {
        return trigger.event().eachRow() && trigger.event().timing() == timing;
    }

    /** The tables, packages and routines through which it could meet another trigger. */
    private static Set<String> touched(Trigger trigger) {
        Set<String> names = new HashSet<>();
        CallGraph.calledIn(trigger.body())
                .forEach(callee -> names.add(requireNonNullElse(callee.schema(), callee.name())));
        Trees.all(trigger.body(), Table.class)
                .forEach(table -> names.add(table.name().toString()));
        names.remove("dual");
        return names;
    }
}
