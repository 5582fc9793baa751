package dev.sqlferry.rules.target.postgres.sql;

import dev.sqlferry.grammar.ast.Alteration.OwnSequence;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Identity;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.QueryExpr.SequenceValue;
import dev.sqlferry.grammar.ast.SchemaObject.CreateSequence;
import dev.sqlferry.grammar.ast.SchemaObject.SequenceOptions;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape.Persistence;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Steps;
import dev.sqlferry.translator.print.Spelling;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Fills identity columns from sequences of their own. */
public final class IdentitySequences extends Rule {
    public IdentitySequences() {
        super(new RuleDoc(
                "decimal-identity",
                "An identity column that is not an integer, or whose sequence the server would name in another way, takes its default from a sequence.",
                "PostgreSQL's identities are integers.",
                "",
                """
                CREATE MULTISET TABLE bill (id DECIMAL(18,0) GENERATED ALWAYS AS IDENTITY (START WITH 10), amount INTEGER);
                INSERT INTO bill (amount) VALUES (4);
                SELECT id FROM bill;
                -- expect:
                -- 10"""));
        on(
                CreateTable.class,
                (table, context) -> Lists.any(
                                table.columns(),
                                column -> column.identity() != null
                                        && (!column.type().isInteger()
                                                || !(column.identity().always()
                                                        || serverNamesAlike(table, column, context))))
                        ? Steps.sequence(withSequences(table, context))
                        : table);
    }

    /** Whether the server's own name for the sequence is the one by which statements take values from it. */
    private static boolean serverNamesAlike(CreateTable table, ColumnDefinition column, RuleContext context) {
        Spelling spelling = context.spelling();
        String used = spelling.name(context.project()
                .names()
                .identitySequence(table.name(), column.name())
                .name());
        String given = spelling.name(table.name().name()) + "_" + spelling.name(column.name()) + "_seq";
        return used.replace("\"", "").equals(given.replace("\"", ""));
    }

    /** The statements that create a table with a sequence, which caches nothing, in the place of each identity. */
    public static List<Statement> withSequences(CreateTable table, RuleContext context) {
        List<Statement> before = new ArrayList<>();
        List<Statement> after = new ArrayList<>();
        List<ColumnDefinition> columns = Lists.map(table.columns(), column -> {
            Identity identity = column.identity();
            if (identity == null) {
                return column;
            }
            String name = context.project()
                    .names()
                    .identitySequence(table.name(), column.name())
                    .name();
            ObjectName sequence = table.options().persistence() == Persistence.TEMPORARY
                    ? new ObjectName("pg_temp", name)
                    : table.name().withName(name);
            before.add(new CreateSequence(
                    Meta.NONE,
                    sequence,
                    new SequenceOptions(
                            identity.start(),
                            identity.increment(),
                            identity.min(),
                            identity.max(),
                            BigInteger.ONE,
                            identity.cycle() ? true : null)));
            after.add(new AlterTable(
                    Meta.NONE,
                    Table.named(table.name()),
                    List.of(new OwnSequence(Meta.NONE, sequence, column.name()))));
            return new ColumnDefinition(
                    column.meta(),
                    column.name(),
                    column.type().notNull(),
                    new SequenceValue(Meta.NONE, sequence, true),
                    null);
        });
        return Lists.concat(Lists.append(before, table.withElements(columns, table.constraints())), after);
    }
}
