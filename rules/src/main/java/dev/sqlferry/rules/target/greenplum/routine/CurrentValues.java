package dev.sqlferry.rules.target.greenplum.routine;

import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.item;
import static dev.sqlferry.grammar.ast.Exprs.text;

import dev.sqlferry.grammar.ast.DataChange.FilteredMerge;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Dml.Merge;
import dev.sqlferry.grammar.ast.Dml.Update;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.Subquery;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.From.TableFunction;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.QueryExpr.SequenceValue;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.RuntimeFunction;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Replaces currval. */
public final class CurrentValues extends Rule {
    /** Of the sequences whose current value is read: those that only ever give one number at a time. */
    private record Remembered(Set<ObjectName> sequences) {
        static Remembered of(RuleContext context) {
            List<Statement> units = context.project().files().stream()
                    .flatMap(List::stream)
                    .filter(unit -> Trees.any(unit, SequenceValue.class::isInstance))
                    .toList();
            Set<ObjectName> read = new HashSet<>();
            units.forEach(unit -> Trees.all(unit, SequenceValue.class).stream()
                    .filter(value -> !value.advance())
                    .forEach(value -> read.add(value.sequence())));
            for (Statement unit : read.isEmpty() ? List.<Statement>of() : units) {
                Trees.walk(context.afterSourceRules(unit), node -> {
                    if (coversManyRows(node)) {
                        Trees.all(node, SequenceValue.class).stream()
                                .filter(SequenceValue::advance)
                                .forEach(value -> read.remove(value.sequence()));
                    }
                    return true;
                });
            }
            return new Remembered(read);
        }

        private static boolean coversManyRows(Node node) {
            return node instanceof Trigger
                    || node instanceof ColumnDefinition
                    || node instanceof Update
                    || node instanceof Merge
                    || node instanceof FilteredMerge
                    || (node instanceof Routine routine && routine.returns() != null)
                    || (node instanceof Select
                            && Trees.any(node, part -> part instanceof Table || part instanceof TableFunction));
        }
    }

    public CurrentValues() {
        super(new RuleDoc(
                "current-value",
                "On Greenplum the session remembers each NEXTVAL of a sequence whose CURRVAL is read. If segments may draw from it too, CURRVAL becomes the sequence's last value.",
                "Greenplum has no currval.",
                "Keep the number in a variable, or take it from RETURNING.",
                """
            -- from: oracle
            -- to: greenplum6
            CREATE SEQUENCE ticket START WITH 5;
            SELECT ticket.NEXTVAL FROM dual;
            SELECT ticket.CURRVAL FROM dual;
            -- expect:
            -- 5"""));
        on(SequenceValue.class, (value, context) -> {
            if (context.project()
                    .summary(Remembered.class, project -> Remembered.of(context))
                    .sequences()
                    .contains(value.sequence())) {
                return call(
                        value.advance() ? RuntimeFunction.NEXT_VALUE : RuntimeFunction.CURRENT_VALUE,
                        value.type(),
                        text(context.nameInText(value.sequence())));
            }
            if (value.advance()) {
                return value;
            }
            context.review(doc(), value, "this is the last number that any session drew from " + value.sequence());
            return new Subquery(
                    value.meta(),
                    Select.of(
                            List.of(item(new Column(Meta.NONE, value.sequence().name(), "last_value", false))),
                            List.of(Table.named(value.sequence())),
                            null));
        });
    }
}
