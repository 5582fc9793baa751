package dev.sqlferry.rules.source.teradata.routine;

import dev.sqlferry.grammar.ast.Constraint.KeyKind;
import dev.sqlferry.grammar.ast.Constraint.TableKey;
import dev.sqlferry.grammar.ast.Ddl;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Duplicates;
import dev.sqlferry.grammar.ast.Ddl.Layout;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Dml.Delete;
import dev.sqlferry.grammar.ast.Dml.Write;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.CallGraph;
import dev.sqlferry.translator.analysis.Project;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What tells a duplicate row or secondary index from a duplicate primary index, which the target reports alike.
 *
 * @param entries for each table that can refuse either: its name, a colon, and the columns of its unique primary index,
 *     or a star if it only refuses whole rows
 */
record DuplicateKeys(Map<ObjectName, String> entries) {
    /** The entries of the tables that a unit or its callees write. */
    static List<String> writtenBy(Statement unit, Project project) {
        Map<ObjectName, String> entries =
                project.summary(DuplicateKeys.class, DuplicateKeys::of).entries();
        Stream<Routine> callees = CallGraph.of(project)
                .procedures()
                .definitionsFrom(Lists.map(project.steps(unit, Invoke.class), Invoke::name));
        return Stream.concat(Stream.of(unit), callees)
                .flatMap(code -> project.steps(code, Write.class).stream())
                .filter(write -> !(write instanceof Delete))
                .map(write -> entries.get(write.table().name()))
                .filter(Objects::nonNull)
                .distinct()
                .sorted()
                .toList();
    }

    private static DuplicateKeys of(Project project) {
        Map<ObjectName, CreateTable> tables = new HashMap<>();
        Map<ObjectName, List<TableKey>> keys = new HashMap<>();
        for (Statement unit : project.units()) {
            for (Ddl step : project.steps(unit, Ddl.class)) {
                if (step instanceof CreateTable table) {
                    tables.put(table.name(), table);
                    keys.put(table.name(), uniqueKeys(table));
                } else if (step instanceof AlterTable alter) {
                    keys.merge(alter.table().name(), uniqueKeys(alter), Lists::concat);
                }
            }
        }
        Map<ObjectName, String> entries = new HashMap<>();
        tables.forEach((name, table) -> {
            String columns = entry(table, keys.getOrDefault(name, List.of()));
            if (columns != null) {
                entries.put(name, name.name() + ":" + columns);
            }
        });
        return new DuplicateKeys(entries);
    }

    private static List<TableKey> uniqueKeys(Ddl definition) {
        return Lists.filter(Trees.steps(definition, TableKey.class), key -> key.kind() != KeyKind.INDEX);
    }

    private static @Nullable String entry(CreateTable table, List<TableKey> keys) {
        if (keys.isEmpty()) {
            return table.options().duplicates() == Duplicates.REFUSED ? "*" : null;
        }
        List<Set<String>> all = Lists.map(keys, key -> new TreeSet<>(Lists.map(key.columns(), Column::name)));
        Layout layout = table.layout();
        Set<String> primary = layout.distribution().isEmpty() && !layout.unkeyed()
                ? all.get(0)
                : new TreeSet<>(layout.distribution());
        return Lists.all(all, primary::equals) ? null : String.join(",", primary);
    }
}
