package dev.sqlferry.rules.target.greenplum.table;

import dev.sqlferry.grammar.ast.Alteration.AddColumn;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Ddl.TriggerEvent;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.SchemaObject.CreateSequence;
import dev.sqlferry.grammar.ast.SchemaObject.SequenceOptions;
import dev.sqlferry.grammar.ast.SchemaObject.TriggerTiming;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableExpr.VirtualValue;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.target.postgres.sql.IdentitySequences;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.ir.Steps;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Fills identity and virtual columns. */
public final class FillGeneratedColumns extends Rule {
    public FillGeneratedColumns() {
        super(new RuleDoc(
                "generated-value",
                "On Greenplum an identity column takes its default from a sequence, and sequences cache nothing. On 6 a trigger fills a virtual column.",
                "Greenplum 6 has neither kind of column. Greenplum 7 hands out numbers in batches of 20, which leaves gaps.",
                "Add a plain column, and fill it with an UPDATE.",
                """
            -- to: greenplum6
            CREATE MULTISET TABLE ticket (id INTEGER GENERATED ALWAYS AS IDENTITY (START WITH 10), seat INTEGER);
            INSERT INTO ticket (seat) VALUES (4);
            SELECT id FROM ticket;
            -- expect:
            -- 10"""));
        on(CreateTable.class, FillGeneratedColumns::table);
        on(
                CreateSequence.class,
                (sequence, context) ->
                        new CreateSequence(sequence.meta(), sequence.name(), uncached(sequence.options())));
        on(AddColumn.class, (add, context) -> {
            if (add.column().identity() != null
                    || (!context.has(Capability.GENERATED_COLUMNS)
                            && add.column().defaultValue() instanceof VirtualValue)) {
                throw manual(add, context.targetTitle() + " cannot add a generated column");
            }
            return add;
        });
    }

    private static SequenceOptions uncached(SequenceOptions stated) {
        return new SequenceOptions(
                stated.start(),
                stated.increment(),
                stated.min(),
                stated.max(),
                BigInteger.ONE,
                stated.cycle(),
                stated.computed());
    }

    private static Statement table(CreateTable table, RuleContext context) {
        Table self = Table.named(table.name());

        List<Statement> after = new ArrayList<>();
        List<Statement> fills = new ArrayList<>();
        List<ColumnDefinition> columns = Lists.map(table.columns(), column -> {
            if (!context.has(Capability.GENERATED_COLUMNS) && column.defaultValue() instanceof VirtualValue virtual) {
                fills.add(Steps.assign(
                        field(column.name(), column.type()),
                        Trees.replace(
                                Trees.detached(virtual.value()),
                                node -> node instanceof Column used ? field(used.name(), used.type()) : null)));
                return column.withDefault(null);
            }
            return column;
        });
        if (!fills.isEmpty()) {
            after.add(new Trigger(
                    Meta.NONE,
                    table.name()
                            .withName(context.project()
                                    .names()
                                    .unused(table.name().name() + "_virtual_columns")),
                    self,
                    new TriggerEvent(TriggerTiming.BEFORE, "INSERT OR UPDATE", List.of(), true, true),
                    null,
                    "new",
                    Block.of(List.of(), fills)));
        }
        return Steps.sequence(Lists.concat(
                IdentitySequences.withSequences(table.withElements(columns, table.constraints()), context), after));
    }

    private static Expr field(String column, SqlType type) {
        return new Variable(Meta.of(type), "new", column);
    }
}
