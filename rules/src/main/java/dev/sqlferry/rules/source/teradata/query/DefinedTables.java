package dev.sqlferry.rules.source.teradata.query;

import dev.sqlferry.grammar.ast.Alteration.ChangeRanges;
import dev.sqlferry.grammar.ast.Alteration.DropConstraint;
import dev.sqlferry.grammar.ast.Constraint;
import dev.sqlferry.grammar.ast.Constraint.TableKey;
import dev.sqlferry.grammar.ast.Ddl;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Rename;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.Project;
import dev.sqlferry.translator.engine.RuleContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The input's tables as it first defines them, and the statements that change their names, keys and ranges. */
final class DefinedTables {
    private final Map<ObjectName, CreateTable> definitions = new HashMap<>();
    private final Set<ObjectName> changed = new HashSet<>();
    private final Set<List<Object>> besideDefinitions = new HashSet<>();

    private final Map<ObjectName, Set<ObjectName>> formerNames = new HashMap<>();
    private final Map<ObjectName, List<TableKey>> namedKeys = new HashMap<>();
    private final Set<String> droppedConstraints = new HashSet<>();

    private DefinedTables(Project project) {
        project.files().forEach(file -> add(file, project));
        for (ObjectName table : List.copyOf(changed)) {
            CreateTable original = definition(table);
            if (original != null) {
                changed.add(original.name());
            }
        }
    }

    static DefinedTables in(RuleContext context) {
        return of(context.project());
    }

    static DefinedTables of(Project project) {
        return project.summary(DefinedTables.class, DefinedTables::new);
    }

    private void add(List<Statement> file, Project project) {
        Set<ObjectName> own = new HashSet<>();
        for (Statement unit : file) {
            for (Ddl step : project.steps(unit, Ddl.class)) {
                noteNames(step);
                if (step instanceof CreateTable table && definitions.putIfAbsent(table.name(), table) == null) {
                    own.add(table.name());
                } else if (step instanceof AlterTable alter
                        && Lists.any(alter.actions(), ChangeRanges.class::isInstance)) {
                    changed.add(alter.table().name());
                    if (!(unit instanceof Routine) && own.contains(alter.table().name())) {
                        besideDefinitions.add(key(alter));
                    }
                }
            }
        }
    }

    private void noteNames(Ddl step) {
        if (step instanceof Rename rename && rename.kind() == ObjectKind.TABLE) {
            formerNames
                    .computeIfAbsent(rename.newName(), name -> new LinkedHashSet<>())
                    .add(rename.name());
        } else if (step instanceof CreateTable table) {
            noteKeys(table.name(), table.constraints());
        } else if (step instanceof AlterTable alter) {
            noteKeys(alter.table().name(), Trees.all(alter, TableKey.class));
            Trees.all(alter, DropConstraint.class).forEach(drop -> droppedConstraints.add(drop.name()));
        }
    }

    private void noteKeys(ObjectName table, List<? extends Constraint> constraints) {
        for (Constraint constraint : constraints) {
            if (constraint instanceof TableKey key && key.name() != null) {
                namedKeys.computeIfAbsent(table, name -> new ArrayList<>()).add(key);
            }
        }
    }

    /** This name, and each that its table may have had before. */
    List<ObjectName> namesOf(ObjectName table) {
        List<ObjectName> names = new ArrayList<>(List.of(table));
        for (int i = 0; i < names.size(); i++) {
            names.addAll(Lists.filter(
                    List.copyOf(formerNames.getOrDefault(names.get(i), Set.of())), name -> !names.contains(name)));
        }
        return names;
    }

    /** The keys and indexes that a table was given under this name, and that have names themselves. */
    List<TableKey> namedKeys(ObjectName table) {
        return namedKeys.getOrDefault(table, List.of());
    }

    boolean dropsConstraint(String name) {
        return droppedConstraints.contains(name);
    }

    private static List<Object> key(AlterTable alter) {
        return List.of(alter.table().name(), alter.span());
    }

    /** For a copy that states no layout, it is its model's. */
    @Nullable
    CreateTable definition(ObjectName name) {
        Set<ObjectName> seen = new HashSet<>();
        CreateTable table = definitions.get(name);
        while (table != null
                && table.model() != null
                && table.layout().distribution().isEmpty()
                && !table.layout().unkeyed()
                && table.layout().partitioning().isEmpty()
                && seen.add(table.name())) {
            table = definitions.get(table.model().name());
        }
        return table;
    }

    boolean changesRanges(ObjectName table) {
        return changed.contains(table);
    }

    /** Whether it stands in the file that defines its table, outside any routine. */
    boolean isBesideDefinition(AlterTable alter) {
        return besideDefinitions.contains(key(alter));
    }
}
