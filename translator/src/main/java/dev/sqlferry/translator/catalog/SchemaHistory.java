package dev.sqlferry.translator.catalog;

import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.CreateView;
import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.SchemaObject.Cascading;
import dev.sqlferry.grammar.ast.SchemaObject.ReadOnly;
import dev.sqlferry.grammar.ast.Statement;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@linkplain Migrations migrations} do to the catalog's tables and views, and in which order. */
final class SchemaHistory {
    private final Namespace relations;
    private final Map<ObjectName, List<AlterTable>> alterations;
    private final Map<String, Integer> places = new HashMap<>();
    private final IdentityHashMap<Statement, String> filesOfChanges = new IdentityHashMap<>();
    private final Set<ObjectName> dropped = new HashSet<>();

    SchemaHistory(Namespace relations, Map<ObjectName, List<AlterTable>> alterations) {
        this.relations = relations;
        this.alterations = alterations;
    }

    /** A migration may replace a view, or drop a table and create it afresh. Their old versions count only in their own files. */
    void follow(Statement written, String file, @Nullable String schema) {
        places.putIfAbsent(file, places.size());
        Statement statement = written instanceof ReadOnly fixed ? fixed.definition() : written;
        statement = statement instanceof Cascading cascading ? cascading.drop() : statement;
        if (statement instanceof AlterTable) {
            filesOfChanges.put(statement, file);
        } else if (statement instanceof Drop drop && drop.kind() == ObjectKind.TABLE) {
            dropped.add(drop.name().orIn(schema));
        } else if (statement instanceof CreateView view) {
            relations.everywhere(view.name().orIn(schema)).forEach(old -> relations.markPassing(old.statement()));
        } else if (statement instanceof CreateTable table
                && dropped.remove(table.name().orIn(schema))) {
            ObjectName name = table.name().orIn(schema);
            List<Definition> earlier =
                    Lists.filter(relations.everywhere(name), old -> !old.file().equals(file));
            earlier.forEach(old -> relations.markPassing(old.statement()));
            if (!earlier.isEmpty()) {
                alterations.remove(name);
            }
        }
    }

    /** If the file is a migration, without the changes of those in its series that have not run when it starts. */
    List<AlterTable> before(String file, List<AlterTable> changes) {
        Integer place = places.get(file);
        if (place == null) {
            return changes;
        }
        return Lists.filter(changes, change -> {
            String other = filesOfChanges.get(change);
            return other == null
                    || places.getOrDefault(other, -1) < place
                    || !Migrations.seriesOf(other).equals(Migrations.seriesOf(file));
        });
    }
}
