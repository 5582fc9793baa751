package dev.sqlferry.rules.lowering.table;

import dev.sqlferry.grammar.ast.DataChange.Truncate;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.Analyze;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.CreateView;
import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.TableOptions;
import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.Star;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.LakehouseStep.StoredTable;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.SchemaObject.CreateMaterializedView;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape;
import dev.sqlferry.grammar.ast.TableShape.Persistence;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.lowering.common.Definitions;
import dev.sqlferry.rules.lowering.common.ScriptSteps;
import dev.sqlferry.rules.lowering.common.ScriptWords;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.ir.Steps;
import java.util.List;
import java.util.function.Predicate;

/** Under a host, makes each temporary table a work table of the run. The host's session drops them at its end. */
public final class WorkTables extends Rule {
    public WorkTables(RuleDoc doc) {
        super(doc);
        onlyWithout(Capability.TEMPORARY_TABLES);
        on(
                Statement.class,
                (unit, context) -> context.parent() != null
                        ? unit
                        : Steps.sequence(Lists.map(ScriptSteps.flat(List.of(unit)), step -> step(step, context))));
    }

    private Statement step(Statement step, RuleContext context) {
        Predicate<ObjectName> isTemporary = Definitions.of(context)::isOnlyTemporary;
        Predicate<Table> isWorkTable =
                table -> table.shape() == null ? isTemporary.test(table.name()) : isTemporary(table.shape());
        if (step instanceof StoredTable stored && stored.table().options().persistence() != Persistence.PERMANENT) {
            CreateTable table = stored.table();
            CreateTable filled =
                    table.query() == null ? table : table.withSource(renamed(table.query(), isWorkTable), null);
            TableOptions options = new TableOptions(
                    Persistence.PERMANENT,
                    table.options().duplicates(),
                    true,
                    table.options().withData(),
                    table.options().ifAbsent());
            return new StoredTable(
                    stored.meta(),
                    filled.with(ScriptWords.workTable(table.name()), options),
                    stored.replaces(),
                    List.of());
        }
        if (step instanceof Drop drop && drop.kind() == ObjectKind.TABLE) {
            boolean isOfSession = ScriptWords.WORK_SCHEMA.equals(drop.name().schema());
            ObjectName name = isOfSession ? ObjectName.of(drop.name().name()) : drop.name();
            return isOfSession || isTemporary.test(name)
                    ? new Drop(drop.meta(), drop.kind(), ScriptWords.workTable(name), drop.ifExists())
                    : step;
        }
        if (step instanceof Analyze analyze && isWorkTable.test(analyze.table())) {
            return Steps.nothing();
        }
        if ((step instanceof CreateView || step instanceof CreateMaterializedView)
                && Lists.any(Trees.all(step, Table.class), isWorkTable)) {
            throw manual(step, "a view cannot read a work table");
        }
        return renamed(step, isWorkTable);
    }

    static boolean isTemporary(TableShape shape) {
        return shape.persistence() == Persistence.TEMPORARY || shape.persistence() == Persistence.GLOBAL_TEMPORARY;
    }

    /** The tree with a work table for each table that passes the test. */
    static <N extends Node> N renamed(N root, Predicate<Table> isTemporary) {
        boolean[] isTarget = {root instanceof Insert || root instanceof Truncate || root instanceof AlterTable};
        return Trees.replace(root, node -> {
            if (!(node instanceof Table table)) {
                return null;
            }
            boolean takesNoAlias = isTarget[0];
            isTarget[0] = false;
            if (!isTemporary.test(table)) {
                return table;
            }
            boolean isNamed = table.alias() != null
                    || Trees.any(
                            root,
                            part -> (part instanceof Column column
                                            && column.qualified()
                                            && table.label().equals(column.relation()))
                                    || (part instanceof Star star
                                            && table.label().equals(star.relation())));
            return new Table(
                    table.meta(),
                    ScriptWords.workTable(table.name()),
                    isNamed && !takesNoAlias ? table.label() : null,
                    table.shape());
        });
    }
}
