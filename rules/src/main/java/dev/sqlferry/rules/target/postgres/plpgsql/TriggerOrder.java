package dev.sqlferry.rules.target.postgres.plpgsql;

import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Alteration.SwitchTableTriggers;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Ddl.TriggerEvent;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.translator.analysis.Project;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Names triggers so that they fire in the source's order. */
public final class TriggerOrder extends Rule {
    /** The triggers whose names would sort wrongly, and the names that they get. */
    private record Names(Map<ObjectName, ObjectName> renamed) {
        static Names of(Project project) {
            Map<ObjectName, Trigger> byName = new LinkedHashMap<>();
            for (Statement unit : project.units()) {
                if (unit instanceof Trigger trigger && trigger.event().position() != null) {
                    byName.put(trigger.name(), trigger);
                }
            }
            Map<ObjectName, ObjectName> renamed = new HashMap<>();
            byName.values().stream()
                    .sorted(Comparator.comparing(
                            trigger -> requireNonNull(trigger.event().position())))
                    .collect(Collectors.groupingBy(
                            Names::occasion, Collectors.mapping(Trigger::name, Collectors.toList())))
                    .values()
                    .forEach(names -> number(names, renamed));
            return new Names(renamed);
        }

        private static List<Object> occasion(Trigger trigger) {
            TriggerEvent event = trigger.event();
            return List.of(trigger.table().name(), event.timing(), event.operation(), event.eachRow());
        }

        private static void number(List<ObjectName> inOrder, Map<ObjectName, ObjectName> renamed) {
            if (inOrder.equals(inOrder.stream()
                    .sorted(Comparator.comparing(ObjectName::name))
                    .toList())) {
                return;
            }
            for (int i = 0; i < inOrder.size(); i++) {
                ObjectName name = inOrder.get(i);
                renamed.put(name, name.withName(String.format(Locale.ROOT, "t%02d_%s", i + 1, name.name())));
            }
        }
    }

    public TriggerOrder() {
        super(new RuleDoc(
                "trigger-order",
                "Triggers whose names do not sort in the order in which they fired are numbered: t01_NAME, t02_NAME. One that has the name of a routine becomes NAME_trigger.",
                "Teradata fires them by ORDER and then by age, and PostgreSQL by name. A trigger's function has the trigger's name.",
                "",
                """
                CREATE MULTISET TABLE tag (word VARCHAR(5));
                CREATE TRIGGER one BEFORE INSERT ON tag REFERENCING NEW AS n FOR EACH ROW (SET n.word = n.word || '1';);
                CREATE TRIGGER early BEFORE INSERT ON tag ORDER 9 REFERENCING NEW AS n FOR EACH ROW (SET n.word = n.word || '0';);
                CREATE TRIGGER another BEFORE INSERT ON tag REFERENCING NEW AS n FOR EACH ROW (SET n.word = n.word || '2';);
                INSERT INTO tag VALUES ('a');
                SELECT word FROM tag;
                -- expect:
                -- a012"""));
        on(Trigger.class, (trigger, context) -> trigger.withName(renamed(trigger.name(), context)));
        on(
                Drop.class,
                (drop, context) -> drop.kind() == ObjectKind.TRIGGER
                        ? new Drop(drop.meta(), drop.kind(), renamed(drop.name(), context), drop.ifExists())
                        : drop);
        on(
                SwitchTableTriggers.class,
                (change, context) -> change.trigger() != null && context.parent() instanceof AlterTable alter
                        ? new SwitchTableTriggers(
                                change.meta(),
                                renamed(alter.table().name().withName(change.trigger()), context)
                                        .name(),
                                change.enabled())
                        : change);
    }

    private static ObjectName renamed(ObjectName trigger, RuleContext context) {
        Project project = context.project();
        ObjectName name = project.summary(Names.class, Names::of).renamed().getOrDefault(trigger, trigger);
        return project.routine(name) == null
                ? name
                : name.withName(project.names().unused(name.name() + "_trigger"));
    }
}
