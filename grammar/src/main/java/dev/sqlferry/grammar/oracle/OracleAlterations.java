package dev.sqlferry.grammar.oracle;

import dev.sqlferry.grammar.ast.Alteration;
import dev.sqlferry.grammar.ast.Alteration.AddColumn;
import dev.sqlferry.grammar.ast.Alteration.AddConstraint;
import dev.sqlferry.grammar.ast.Alteration.ChangeColumn;
import dev.sqlferry.grammar.ast.Alteration.DropColumn;
import dev.sqlferry.grammar.ast.Alteration.DropConstraint;
import dev.sqlferry.grammar.ast.Alteration.DropKey;
import dev.sqlferry.grammar.ast.Alteration.DropPrimaryKey;
import dev.sqlferry.grammar.ast.Alteration.RenameColumn;
import dev.sqlferry.grammar.ast.Alteration.RenameConstraint;
import dev.sqlferry.grammar.ast.Alteration.SwitchConstraint;
import dev.sqlferry.grammar.ast.Constraint;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Rename;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.SchemaObject.Cascading;
import dev.sqlferry.grammar.ast.SchemaObject.Maintenance;
import dev.sqlferry.grammar.ast.SchemaObject.SwitchTrigger;
import dev.sqlferry.grammar.ast.Script.UnsupportedStatement;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.parse.Names;
import dev.sqlferry.grammar.parse.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds ALTER TABLE. */
final class OracleAlterations {
    /** The first words of the forms that only change how a table is stored. */
    private static final Set<String> STORAGE_WORDS = Set.of(
            "ALLOCATE",
            "CACHE",
            "COMPRESS",
            "DEALLOCATE",
            "INITRANS",
            "INMEMORY",
            "LOGGING",
            "MINIMIZE",
            "MONITORING",
            "MOVE",
            "NOCACHE",
            "NOCOMPRESS",
            "NOLOGGING",
            "NOMONITORING",
            "NOPARALLEL",
            "PARALLEL",
            "PCTFREE",
            "PCTUSED",
            "ROW",
            "SHRINK",
            "STORAGE",
            "SUPPLEMENTAL",
            "LOB",
            "OVERFLOW");

    private final OracleColumns columns;

    private final OracleExpressions expressions;

    OracleAlterations(OracleExpressions expressions) {
        this.expressions = expressions;
        this.columns = new OracleColumns(expressions);
    }

    Statement alterTable(Syntax syntax) {
        Meta meta = syntax.meta();
        Table table = Names.table(syntax.get("qualifiedName"));
        if (syntax.has("RENAME")) {
            return new Rename(
                    meta, ObjectKind.TABLE, table.name(), table.name().withName(Names.name(syntax.get("name"))));
        }
        if (syntax.has("partitionChange")) {
            return new AlterTable(meta, table, new OraclePartitions(expressions).change(syntax.get("partitionChange")));
        }
        if (syntax.has("otherAlteration")) {
            return other(meta, table, syntax.get("otherAlteration"));
        }
        List<Alteration> actions = new ArrayList<>();
        boolean cascades = false;
        for (Syntax action : syntax.all("alterAction")) {
            String refusal = refusal(action);
            if (refusal != null) {
                return new UnsupportedStatement(meta, refusal);
            }
            cascades |= action.has("CASCADE");
            build(action, actions);
        }
        if (actions.isEmpty()) {
            return new Maintenance(meta, "ALTER TABLE");
        }
        Statement alter = new AlterTable(meta, table, List.copyOf(actions));
        return cascades ? new Cascading(meta, alter) : alter;
    }

    private static Statement other(Meta meta, Table table, Syntax syntax) {
        List<String> words = Lists.concat(
                syntax.words().subList(0, syntax.getChildCount() - 1),
                syntax.get("rest").words());
        if (words.size() == 3 && words.subList(1, 3).equals(List.of("ALL", "TRIGGERS"))) {
            return new SwitchTrigger(meta, ObjectKind.TABLE, table.name(), syntax.has("ENABLE"));
        }
        List<String> leading = words.subList(0, Math.min(2, words.size()));
        String what = "ALTER TABLE " + String.join(" ", leading);
        if (OracleTables.encrypts(syntax)) {
            return new UnsupportedStatement(meta, OracleTables.ENCRYPTED_STORAGE);
        }
        return Lists.any(leading, STORAGE_WORDS::contains)
                ? new Maintenance(meta, what)
                : new UnsupportedStatement(meta, what);
    }

    private static @Nullable String refusal(Syntax action) {
        Syntax constraint = action.find("constraintName");
        if (constraint != null && !action.nameAt(0).equals("DROP")) {
            boolean switches = OracleColumns.states(action, "ENABLE") || OracleColumns.states(action, "DISABLE");
            boolean isPlain = switches
                    && !Lists.any(
                            List.of("INITIALLY", "DEFERRABLE", "EXCEPTIONS"),
                            word -> OracleColumns.states(action, word));
            return isPlain ? null : "this change to the state of a constraint";
        }
        return elements(action).stream()
                .map(OracleColumns::refusal)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** The {@code tableElement} and {@code columnDefinition} nodes of an action. */
    private static List<Syntax> elements(Syntax action) {
        Syntax owner = action.has("tableElements") ? action.get("tableElements") : action;
        return Lists.concat(owner.all("tableElement"), owner.all("columnDefinition"));
    }

    private void build(Syntax action, List<Alteration> actions) {
        Meta meta = action.meta();
        List<String> names = Lists.concat(Names.nameList(action), Names.listed(action));
        if (action.has("constraintName")) {
            actions.add(onConstraint(action, action.get("constraintName")));
        } else if (action.has("RENAME")) {
            actions.add(
                    action.has("COLUMN")
                            ? new RenameColumn(meta, names.get(0), names.get(1))
                            : new RenameConstraint(meta, names.get(0), names.get(1)));
        } else if (action.has("ADD") || action.has("MODIFY")) {
            elements(action).forEach(element -> define(element, action.has("ADD"), actions));
        } else {
            names.forEach(name -> actions.add(new DropColumn(meta, name)));
        }
    }

    private static Alteration onConstraint(Syntax action, Syntax constraint) {
        Meta meta = action.meta();
        if (action.nameAt(0).equals("DROP") && !constraint.has("name")) {
            return constraint.has("PRIMARY") ? new DropPrimaryKey(meta) : new DropKey(meta, Names.listed(constraint));
        }
        String name = constraint.has("name")
                ? Names.name(constraint.get("name"))
                : SwitchConstraint.nameOfKey(Names.listed(constraint));
        if (action.nameAt(0).equals("DROP")) {
            return new DropConstraint(meta, name);
        }
        boolean enabled = OracleColumns.states(action, "ENABLE");
        return new SwitchConstraint(
                meta,
                name,
                enabled,
                enabled ? !OracleColumns.states(action, "NOVALIDATE") : OracleColumns.states(action, "VALIDATE"));
    }

    private void define(Syntax element, boolean isNew, List<Alteration> actions) {
        Syntax syntax = element.ruleName().equals("tableElement") ? element.ruleAt(0) : element;
        List<Constraint> constraints = new ArrayList<>();
        if (syntax.ruleName().equals("tableConstraint")) {
            constraints.addAll(element.map("tableConstraint", columns::tableConstraint));
        } else if (syntax.ruleName().equals("columnDefinition")) {
            ColumnDefinition column = columns.definition(syntax, constraints);
            boolean statesNull = Lists.any(syntax.all("columnAttribute"), attribute -> attribute.has("NULL"));
            boolean changes =
                    statesNull || syntax.has("dataType") || column.defaultValue() != null || column.identity() != null;
            if (isNew) {
                actions.add(new AddColumn(syntax.meta(), column));
            } else if (changes) {
                actions.add(new ChangeColumn(
                        syntax.meta(), column, statesNull ? column.type().nullable() : null));
            }
        }
        constraints.forEach(constraint -> actions.add(new AddConstraint(constraint.meta(), constraint)));
    }
}
