package dev.sqlferry.rules.target.postgres.plpgsql;

import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Perform;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capability;
import java.util.List;
import java.util.regex.Pattern;

/** Tells plpgsql_check the columns of the temporary tables that a routine makes from a template. */
public final class CheckerPragmas extends Rule {
    private static final Pattern PLAIN = Pattern.compile("[a-z_][a-z0-9_]*");

    public CheckerPragmas() {
        super(new RuleDoc(
                "checker-pragma",
                "A routine that uses a global temporary table states its columns in a pragma for plpgsql_check. The statement does nothing.",
                "The table exists only once the routine runs, so the checker would stop at its first use, with a false error.",
                "",
                """
                -- from: oracle
                CREATE GLOBAL TEMPORARY TABLE basket (item_no NUMBER) ON COMMIT PRESERVE ROWS;
                CREATE PROCEDURE pick IS BEGIN INSERT INTO basket VALUES (1); END;
                /
                BEGIN pick; END;
                /
                SELECT COUNT(*) FROM basket;
                -- expect:
                -- 1"""));
        onlyWithout(Capability.DISTRIBUTED_TABLES);
        on(Block.class, (block, context) -> {
            boolean isBody = context.parent() instanceof Routine || context.parent() instanceof Trigger;
            List<Statement> pragmas = isBody ? Lists.flatMap(block.body(), CheckerPragmas::pragma) : List.of();
            return pragmas.isEmpty() ? block : block.withBody(Lists.concat(pragmas, block.body()));
        });
    }

    private static List<Statement> pragma(Statement step) {
        if (!(step instanceof CreateTable table) || table.span().isKnown() || table.model() == null) {
            return List.of();
        }
        ObjectName template = table.model().name();
        String model = (template.schema() == null ? "" : quoted(template.schema()) + ".") + quoted(template.name());
        Expr text = Exprs.text("PRAGMA:TABLE: " + quoted(table.name().name()) + "(LIKE " + model + ")");
        return List.of(new Perform(Meta.NONE, Select.of(List.of(Exprs.item(text)), List.of(), null)));
    }

    private static String quoted(String name) {
        return PLAIN.matcher(name).matches() ? name : '"' + name.replace("\"", "\"\"") + '"';
    }
}
