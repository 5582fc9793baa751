package dev.sqlferry.rules.target.greenplum.table;

import static dev.sqlferry.grammar.ast.Exprs.text;

import dev.sqlferry.grammar.ast.Alteration;
import dev.sqlferry.grammar.ast.Alteration.ChangeColumn;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.List;

/** Leaves a column's new type to a helper, since only the server knows all the indexes that stand in its way. */
public final class RetypeColumns extends Rule {
    public RetypeColumns() {
        super(PlaceTables.DOC);
        on(AlterTable.class, (alter, context) -> {
            List<Statement> steps = new ArrayList<>();
            List<Alteration> others = new ArrayList<>();
            for (Alteration action : alter.actions()) {
                if (!(action instanceof ChangeColumn change)
                        || change.column().type().isUnknown()) {
                    others.add(action);
                    continue;
                }
                ColumnDefinition column = change.column();
                steps.add(Steps.helper(
                        "retype_column",
                        List.of(
                                text(context.nameInText(alter.table().name())),
                                text(column.name()),
                                text(context.spelling().type(column.type())))));
                if (column.defaultValue() != null || change.nullable() != null) {
                    others.add(new ChangeColumn(change.meta(), column.withType(SqlType.UNKNOWN), change.nullable()));
                }
            }
            if (steps.isEmpty()) {
                return alter;
            }
            if (!others.isEmpty()) {
                steps.add(new AlterTable(Meta.NONE, alter.table(), others));
            }
            return Steps.inPlaceOf(alter, steps);
        });
    }
}
