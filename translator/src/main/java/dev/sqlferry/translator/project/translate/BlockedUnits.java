package dev.sqlferry.translator.project.translate;

import dev.sqlferry.api.Severity;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.CreateView;
import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.SchemaObject.CreateMaterializedView;
import dev.sqlferry.grammar.ast.Script.Manual;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.bind.Reference;
import dev.sqlferry.translator.finding.CoreDocs;
import dev.sqlferry.translator.ir.Steps;
import dev.sqlferry.translator.unit.BoundUnit;
import dev.sqlferry.translator.unit.Subjects;
import dev.sqlferry.translator.unit.UnitGroup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reports the units that need an object which cannot be installed. They keep their translation, which runs once it is there. */
public final class BlockedUnits {
    /** The head of a statement that does not parse. */
    private static final Pattern UNPARSED_DEFINITION = Pattern.compile(
            "(?i)(?:create|replace)\\s+(?:\\w+\\s+){0,5}?(?:table|view)\\s+((?:\"?[\\w$#]+\"?\\.)?\"?[\\w$#]+\"?)");

    private final Map<ObjectName, List<BoundUnit>> definitions = new HashMap<>();

    /** Whether a unit's output, or its override, is more than a marker of manual work. */
    private final Predicate<BoundUnit> isCreated;

    private final Map<ObjectName, Optional<Cause>> causes = new HashMap<>();

    /** What keeps an object from being installed: one that is manual work, or one that the input lacks. */
    private record Cause(ObjectName object, boolean isMissing) {}

    /** Adds the findings to the translated units, and gives the names of the files that have any. */
    public static Set<String> report(
            List<List<BoundUnit>> files, List<List<UnitGroup>> translated, UnitTranslator translator) {
        IdentityHashMap<BoundUnit, Boolean> created = new IdentityHashMap<>();
        List<UnitGroup> groups = Lists.flatMap(translated, file -> file);
        groups.forEach(group -> group.outputs().forEach(output -> created.put(output.unit(), output.creates())));
        Set<List<Object>> overridden = groups.stream()
                .filter(group -> group.override() != null)
                .map(group -> placeOf(group.unit()))
                .collect(Collectors.toSet());
        // A definition in a file that is not wanted is translated only for this.
        BlockedUnits blocked = new BlockedUnits(
                files,
                unit -> overridden.contains(placeOf(unit))
                        || created.computeIfAbsent(
                                unit,
                                other -> translator
                                        .translate(other.withoutComments(), new HashMap<>())
                                        .creates()));
        Set<String> affected = new HashSet<>();
        for (UnitGroup group : groups) {
            if (group.override() == null && blocked.report(group.unit())) {
                affected.add(group.file());
            }
        }
        return affected;
    }

    private static List<Object> placeOf(BoundUnit unit) {
        return List.of(unit.source().name(), unit.span());
    }

    private BlockedUnits(List<List<BoundUnit>> files, Predicate<BoundUnit> isCreated) {
        this.isCreated = isCreated;
        for (List<BoundUnit> file : files) {
            for (BoundUnit unit : file) {
                ObjectName name = definedBy(unit);
                if (name != null) {
                    definitions.computeIfAbsent(name, key -> new ArrayList<>()).add(unit);
                }
            }
        }
    }

    private static @Nullable ObjectName definedBy(BoundUnit unit) {
        if (unit.parsed().statement() == null && unit.parsed().error() != null) {
            Matcher head = UNPARSED_DEFINITION.matcher(unit.source().quote(unit.span()));
            return head.lookingAt() ? ObjectName.written(head.group(1).replace("\"", "")) : null;
        }
        boolean tellsNothing = unit.statement() instanceof Manual || unit.statement() instanceof Sequence;
        Statement statement = tellsNothing ? Subjects.of(unit.parsed()) : unit.subject();
        return statement instanceof Trigger ? null : Subjects.created(statement);
    }

    /** Adds the unit's findings, and says whether its output has to show any. */
    private boolean report(BoundUnit unit) {
        if (unit.subject() instanceof Drop || !isCreated.test(unit)) {
            return false;
        }
        ObjectName own = Subjects.created(unit.statement());
        Cause waiting = own == null
                ? null
                : causeFor(own, unit).filter(Cause::isMissing).orElse(null);
        boolean isBlocked = false;
        for (Reference use : unit.references()) {
            Cause cause = use.name().equals(own) ? null : causeFor(use);
            if (cause != null && !cause.isMissing()) {
                isBlocked = true;
                String why = cause.object().name().equals(use.name().name()) ? "" : ", which needs " + cause.object();
                String message = "this needs " + use.name() + why + ", which is manual work and is not installed";
                unit.diagnostics().add(CoreDocs.BLOCKED, Severity.MANUAL, useOf(use.name(), unit), message, null);
            } else if (waiting == null && use.defined()) {
                waiting = cause;
            }
        }
        if (waiting != null && !isBlocked) {
            String message = waiting.object()
                    + " is not in the input. Until the target has it, the views, triggers and routines that are built on it cannot be installed, and what uses them fails";
            unit.diagnostics().add(CoreDocs.BLOCKED, Severity.REVIEW, Span.NONE, message, message);
        }
        return isBlocked;
    }

    private static Span useOf(ObjectName object, BoundUnit unit) {
        Table table = Lists.find(
                Trees.all(unit.statement(), Table.class), used -> used.name().equals(object));
        if (table != null && table.span().isKnown()) {
            return table.span();
        }
        Statement first = unit.subject() instanceof Routine routine
                ? Lists.find(
                        Trees.steps(routine.body(), Statement.class),
                        step -> step.span().isKnown() && !Steps.isControl(step))
                : null;
        return first == null ? unit.span() : first.span();
    }

    /** A definition that could not be bound has its name as it is written, without the default schema. */
    private @Nullable Cause causeFor(Reference use) {
        ObjectName name = use.defined() && !definitions.containsKey(use.name())
                ? ObjectName.of(use.name().name())
                : use.name();
        if (!use.defined() && !definitions.containsKey(name)) {
            return new Cause(name, true);
        }
        // Definitions that need each other meet this entry.
        Optional<Cause> cause = causes.putIfAbsent(name, Optional.empty());
        if (cause == null) {
            List<Optional<Cause>> each =
                    Lists.map(definitions.getOrDefault(name, List.of()), unit -> causeFor(name, unit));
            cause = !each.isEmpty() && Lists.all(each, Optional::isPresent) ? each.get(0) : Optional.empty();
            causes.put(name, cause);
        }
        return cause.orElse(null);
    }

    private Optional<Cause> causeFor(ObjectName name, BoundUnit definition) {
        Statement statement = definition.subject();
        if (!(statement instanceof Routine) && !isCreated.test(definition)) {
            return Optional.of(new Cause(name, false));
        }
        if (statement instanceof Trigger trigger) {
            ObjectName table = trigger.table().name();
            return Optional.ofNullable(causeFor(new Reference(table, ObjectKind.TABLE, !lacks(definition, table))));
        }
        // A routine's statements are not resolved until they run, and a foreign key is added after its table.
        Stream<Reference> needs = statement instanceof CreateView
                        || statement instanceof CreateMaterializedView
                        || (statement instanceof CreateTable table && table.query() != null)
                ? definition.references().stream()
                : typesNeeded(statement).stream()
                        .map(type -> new Reference(type, ObjectKind.TYPE, !lacks(definition, type)));
        // A table that a job fills is made when the job runs.
        return needs.map(this::causeFor)
                .filter(cause -> cause != null && !(cause.isMissing() && statement instanceof CreateTable))
                .min(Comparator.comparing(Cause::isMissing));
    }

    private static boolean lacks(BoundUnit unit, ObjectName object) {
        return unit.references().stream()
                .anyMatch(use -> !use.defined() && use.name().equals(object));
    }

    private static Set<ObjectName> typesNeeded(Statement definition) {
        return Subjects.typesUsed(
                definition instanceof Routine routine ? routine.withBody(Steps.nothing()) : definition);
    }
}
