package dev.sqlferry.rules.lowering.dbt;

import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.api.TranslatedFile;
import dev.sqlferry.grammar.ast.Alteration.AddConstraint;
import dev.sqlferry.grammar.ast.Constraint;
import dev.sqlferry.grammar.ast.Constraint.ForeignKey;
import dev.sqlferry.grammar.ast.Constraint.KeyKind;
import dev.sqlferry.grammar.ast.Constraint.QualifiedConstraint;
import dev.sqlferry.grammar.ast.Constraint.TableKey;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Ddl.CommentOn;
import dev.sqlferry.grammar.ast.Ddl.CreateIndex;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Script.Manual;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.SqlType.Casing;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape.Persistence;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.dialect.TranslatedDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The sources and descriptions of a project, and the tests that stand for its tables' keys. */
final class Properties {
    private final Relations relations;
    private final Map<ObjectName, CreateTable> tables = new LinkedHashMap<>();
    private final Map<ObjectName, List<Constraint>> keys = new HashMap<>();

    /** By column; that of the table or view itself is under the empty name. */
    private final Map<ObjectName, Map<String, String>> descriptions = new HashMap<>();

    private final List<TranslatedFile> tests = new ArrayList<>();

    Properties(List<TranslatedDefinition> definitions, Relations relations) {
        this.relations = relations;
        for (TranslatedDefinition definition : definitions) {
            Statement bound = definition.bound();
            if (bound instanceof CreateTable table
                    && table.options().persistence() == Persistence.PERMANENT
                    && !(definition.translated() instanceof Manual)) {
                tables.put(table.name(), table);
                relations.reference(table.name());
                addKeys(table.name(), table.constraints());
            } else if (bound instanceof AlterTable alter) {
                addKeys(
                        alter.table().name(),
                        Lists.map(Trees.all(alter, AddConstraint.class), AddConstraint::constraint));
            } else if (bound instanceof CreateIndex index
                    && index.unique()
                    && Lists.all(index.keys(), Column.class::isInstance)) {
                addKeys(
                        index.table().name(),
                        List.of(new TableKey(
                                Meta.NONE, null, KeyKind.UNIQUE, Lists.map(index.keys(), Column.class::cast))));
            } else if (bound instanceof CommentOn comment && comment.kind() != ObjectKind.SCHEMA) {
                descriptions
                        .computeIfAbsent(comment.name(), name -> new LinkedHashMap<>())
                        .put(requireNonNullElse(comment.column(), ""), comment.text());
            }
        }
    }

    private void addKeys(ObjectName table, List<Constraint> constraints) {
        for (Constraint stated : constraints) {
            Constraint constraint = stated instanceof QualifiedConstraint qualified && qualified.enabled()
                    ? qualified.constraint()
                    : stated;
            if ((constraint instanceof TableKey key && key.kind() != KeyKind.INDEX)
                    || (constraint instanceof ForeignKey reference && reference.enforced())) {
                keys.computeIfAbsent(table, name -> new ArrayList<>()).add(constraint);
            }
        }
    }

    /** To be called once all models have been written, since they add sources. */
    List<TranslatedFile> files() {
        tables.keySet().forEach(table -> keys.getOrDefault(table, List.of()).forEach(key -> addTest(table, key)));
        StringBuilder yaml = new StringBuilder("version: 2\n");
        yaml.append(relations.sources().isEmpty() ? "" : "\nsources:\n");
        relations.sources().forEach(source -> addSource(source, yaml));
        yaml.append(relations.models().isEmpty() ? "" : "\nmodels:\n");
        relations.models().forEach((relation, model) -> {
            yaml.append("  - name: ").append(Jinja.yaml(model)).append('\n');
            describe(relation, yaml, "    ");
        });
        return Lists.append(tests, new TranslatedFile(DbtProject.MODELS + "properties.yml", yaml.toString()));
    }

    private void addSource(Relations.Source source, StringBuilder yaml) {
        List<String> place = source.database() == null
                ? List.of()
                : Lists.map(relations.spelling.place(source.database()), relations.spelling::stored);
        yaml.append("  - name: ").append(Jinja.yaml(source.name())).append('\n');
        yaml.append(place.size() == 2 ? "    database: " + Jinja.yaml(place.get(0)) + "\n" : "");
        yaml.append("    schema: ")
                .append(place.isEmpty() ? "\"{{ target.schema }}\"" : Jinja.yaml(Lists.last(place)))
                .append("\n    tables:\n");
        source.tables().forEach((table, name) -> {
            yaml.append("      - name: ").append(Jinja.yaml(name)).append('\n');
            yaml.append(
                    name.equals(table)
                            ? ""
                            : "        identifier: "
                                    + Jinja.yaml(
                                            relations.spelling.stored(table).replace("\"", "\"\"")) + "\n");
            describe(new ObjectName(source.database(), table), yaml, "        ");
        });
    }

    private void describe(ObjectName relation, StringBuilder yaml, String margin) {
        Map<String, String> texts = descriptions.getOrDefault(relation, Map.of());
        yaml.append(texts.containsKey("") ? margin + "description: " + Jinja.yaml(texts.get("")) + "\n" : "");
        Map<String, List<String>> columns = new LinkedHashMap<>();
        for (ColumnDefinition column :
                tables.containsKey(relation) ? tables.get(relation).columns() : List.<ColumnDefinition>of()) {
            List<String> checks = new ArrayList<>(
                    column.type().nullable() || !isPlain(column.name()) ? List.of() : List.of("not_null"));
            if (Lists.any(
                    keys.getOrDefault(relation, List.of()),
                    key -> isOfOneColumn(key)
                            && ((TableKey) key).columns().get(0).name().equals(column.name()))) {
                checks.add("unique");
            }
            columns.put(column.name(), checks);
        }
        texts.keySet().stream()
                .filter(column -> !column.isEmpty())
                .forEach(column -> columns.putIfAbsent(column, List.of()));
        columns.entrySet().removeIf(column -> column.getValue().isEmpty() && !texts.containsKey(column.getKey()));
        yaml.append(columns.isEmpty() ? "" : margin + "columns:\n");
        columns.forEach((column, checks) -> {
            yaml.append(margin)
                    .append("  - name: ")
                    .append(Jinja.yaml(relations.spelling.stored(column)))
                    .append('\n');
            yaml.append(
                    texts.containsKey(column)
                            ? margin + "    description: " + Jinja.yaml(texts.get(column)) + "\n"
                            : "");
            yaml.append(checks.isEmpty() ? "" : margin + "    data_tests: [" + String.join(", ", checks) + "]\n");
        });
    }

    /** dbt writes a column's name into its own tests as it stands. */
    private boolean isPlain(String column) {
        return relations.spelling.name(column).equals(column);
    }

    /** Whether dbt's own test of uniqueness stands for it. */
    private boolean isOfOneColumn(Constraint constraint) {
        return constraint instanceof TableKey key
                && key.columns().size() == 1
                && isPlain(key.columns().get(0).name())
                && compared(key.columns().get(0), "")
                        .equals(key.columns().get(0).name());
    }

    /** A column as its key compares it. Text with a stated case rule ignores trailing blanks too. */
    private String compared(Column column, String table) {
        return compared(table + relations.spelling.name(column.name()), column.type());
    }

    private static String compared(String column, SqlType type) {
        String trimmed = "rtrim(" + column + ", ' ')";
        if (!type.isText() || type.casing() == Casing.UNSTATED) {
            return column;
        }
        return type.casing() == Casing.SPECIFIC ? trimmed : "upper(" + trimmed + ")";
    }

    private void addTest(ObjectName table, Constraint constraint) {
        String rows = "FROM {{ " + relations.reference(table) + " }}";
        if (constraint instanceof TableKey key && !isOfOneColumn(key)) {
            String values = Jinja.inert(String.join(", ", Lists.map(key.columns(), column -> compared(column, ""))));
            String known = Lists.any(key.columns(), column -> !column.type().nullable())
                    ? ""
                    : "WHERE " + present(key.columns(), "", " OR ") + "\n";
            String labels = String.join(
                    ", ",
                    Lists.generate(
                            key.columns().size(),
                            i -> Jinja.inert(compared(key.columns().get(i), "")) + " AS key_" + (i + 1)));
            addTest(
                    table,
                    "unique",
                    "SELECT " + labels + "\n" + rows + "\n" + known + "GROUP BY " + values + "\nHAVING count(*) > 1\n");
        } else if (constraint instanceof ForeignKey key) {
            List<String> parents = !key.parentColumns().isEmpty()
                    ? key.parentColumns()
                    : keys.getOrDefault(key.parent().name(), List.of()).stream()
                            .filter(other -> other instanceof TableKey primary && primary.kind() == KeyKind.PRIMARY)
                            .flatMap(primary -> ((TableKey) primary).columns().stream())
                            .map(Column::name)
                            .toList();
            if (parents.size() == key.columns().size()) {
                String matches = Jinja.inert(String.join(
                        " AND ",
                        Lists.generate(
                                parents.size(),
                                i -> compared(
                                                "parent." + relations.spelling.name(parents.get(i)),
                                                key.columns().get(i).type())
                                        + " = " + compared(key.columns().get(i), "child."))));
                addTest(
                        table,
                        "refers_to_" + key.parent().name().name(),
                        "SELECT child.*\n" + rows + " AS child\nWHERE " + present(key.columns(), "child.", " AND ")
                                + "\n    AND NOT EXISTS (SELECT 1 FROM {{ "
                                + relations.reference(key.parent().name()) + " }} AS parent WHERE " + matches + ")\n");
            }
        }
    }

    private String present(List<Column> columns, String table, String operator) {
        return Jinja.inert(String.join(
                operator,
                Lists.map(columns, column -> table + relations.spelling.name(column.name()) + " IS NOT NULL")));
    }

    private void addTest(ObjectName table, String what, String sql) {
        tests.add(new TranslatedFile("dbt/tests/" + relations.newModel(table + "_" + what) + ".sql", sql));
    }
}
