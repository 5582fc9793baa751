package dev.sqlferry.rules.lowering.dbt;

import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.FreshNames;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.LakehouseStep.RefreshView;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Query.Cte;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.lowering.common.ScriptWords;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that tables and views have in a dbt project: a view is a model, and so is a table that a procedure changes. Any other table is a source. */
final class Relations {
    final DbtAdapter spelling;
    final Lineage lineage = new Lineage();
    /** For each table that several procedures change, the last model of each that does. */
    final Map<ObjectName, List<String>> writers = new LinkedHashMap<>();

    private final Set<String> modelNames = new HashSet<>();
    private final Map<ObjectName, String> models = new LinkedHashMap<>();
    private final Map<String, Source> sources = new TreeMap<>();
    private final Set<String> sourceNames = new HashSet<>();

    /** The tables of one database, with their names in the project. */
    record Source(@Nullable String database, String name, Map<String, String> tables, Set<String> taken) {}

    Relations(DbtAdapter spelling) {
        this.spelling = spelling;
    }

    String newModel(String wanted) {
        return FreshNames.claim(ScriptWords.plain(wanted, "model"), modelNames);
    }

    /** The model that stands for a table or view from now on. */
    String tableModel(ObjectName relation) {
        return models.computeIfAbsent(relation, name -> newModel(name.toString()));
    }

    void addWriter(ObjectName table, String model) {
        writers.computeIfAbsent(table, first -> new ArrayList<>()).add(model);
        lineage.follows(tableModel(table), model);
    }

    Map<ObjectName, String> models() {
        return models;
    }

    Collection<Source> sources() {
        return sources.values();
    }

    private static String ref(String model) {
        return "ref('" + model + "')";
    }

    /** The line that makes a model wait for one that its SQL does not name. */
    static String dependency(String model) {
        return "-- depends_on: {{ " + ref(model) + " }}\n";
    }

    /** The expression that names a view or a lasting table. */
    String reference(ObjectName name) {
        if (models.containsKey(name)) {
            return ref(models.get(name));
        }
        String database = requireNonNullElse(name.schema(), "");
        Source source = sources.computeIfAbsent(
                database,
                key -> new Source(
                        name.schema(),
                        FreshNames.claim(key.isEmpty() ? "default" : ScriptWords.plain(key, "database"), sourceNames),
                        new TreeMap<>(),
                        new HashSet<>()));
        return "source('" + source.name() + "', '"
                + source.tables()
                        .computeIfAbsent(
                                name.name(),
                                table -> FreshNames.claim(ScriptWords.plain(table, "table"), source.taken()))
                + "')";
    }

    /** The same, for use in a model. Where that cannot depend on the other, it only names its table. */
    String reference(ObjectName name, String reader) {
        String model = models.get(name);
        if (model == null || lineage.dependsOn(reader, model)) {
            return reference(name);
        }
        return model.equals(reader) ? "this" : "table_of('" + model + "')";
    }

    /** Notes which other models a model reads. {@code own} are the tables that its procedure changes. */
    void noteReads(String reader, Node statement, Set<ObjectName> own) {
        for (ObjectName name : namedIn(statement)) {
            String model = models.get(name);
            // To write to a shared table is no reason to wait for its other writers.
            if (model != null && !(own.contains(name) && writers.containsKey(name))) {
                lineage.reads(reader, model);
            }
        }
    }

    /** The tables and views that a statement reads, changes or creates. */
    static List<ObjectName> namedIn(Node statement) {
        Set<ObjectName> subqueries =
                Set.copyOf(Lists.map(Trees.all(statement, Cte.class), cte -> ObjectName.of(cte.name())));
        return Stream.of(
                        Lists.map(Trees.all(statement, Table.class), Table::name),
                        Lists.map(Trees.all(statement, RefreshView.class), RefreshView::name),
                        Lists.map(Trees.all(statement, CreateTable.class), CreateTable::name))
                .flatMap(List::stream)
                .filter(name -> !subqueries.contains(name))
                .distinct()
                .toList();
    }

    /** The settings of the model that stands for a table or view. */
    Map<String, String> standingFor(ObjectName name) {
        Map<String, String> settings = placed(name.schema());
        settings.put("alias", Jinja.quoted(spelling.stored(name.name()).replace("\"", "\"\"")));
        return settings;
    }

    /** The settings that put a model in the schema of a source database. */
    private Map<String, String> placed(@Nullable String database) {
        Map<String, String> settings = new LinkedHashMap<>();
        List<String> place = database == null ? List.of() : Lists.map(spelling.place(database), spelling::stored);
        if (place.size() == 2) {
            settings.put("database", Jinja.quoted(place.get(0)));
        }
        if (!place.isEmpty()) {
            settings.put("schema", Jinja.quoted(Lists.last(place)));
        }
        return settings;
    }
}
