package dev.sqlferry.rules.lowering.optimize;

import static dev.sqlferry.grammar.ast.Exprs.isCall;

import dev.sqlferry.grammar.ast.Expr.Status;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Procedural.ReadRowCount;
import dev.sqlferry.grammar.ast.Procedural.SelectInto;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.QueryExpr.SequenceValue;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.Steps;
import java.util.List;

/** Takes a sequence's value with an assignment, which runs no query. */
public final class AssignSequenceValues extends Rule {
    public AssignSequenceValues() {
        super(new RuleDoc(
                "sequence-assignment",
                "SELECT INTO of a sequence's value alone becomes an assignment, unless the routine asks how many rows a statement found.",
                "An assignment takes a fraction of a query's time, and triggers that number rows run it for each row.",
                "",
                """
                -- from: oracle
                CREATE SEQUENCE ticket_seq;
                CREATE FUNCTION next_ticket RETURN NUMBER IS
                    ticket NUMBER;
                BEGIN
                    SELECT ticket_seq.NEXTVAL INTO ticket FROM dual;
                    RETURN ticket;
                END;
                /
                SELECT next_ticket FROM dual;
                -- expect:
                -- 1"""));
        on(SelectInto.class, (into, context) -> {
            if (!(into.query() instanceof Select select)
                    || select.items().size() != 1
                    || !(select.items().get(0).value() instanceof SequenceValue value)
                    || !select.equals(Select.of(select.items(), List.of(), null))
                    || !into.targets().get(0).type().isNumeric()
                    || context.ancestors().isEmpty()
                    || Trees.any(context.ancestors().get(0), AssignSequenceValues::readsOutcome)) {
                return into;
            }
            return Steps.assign(into.targets().get(0), value);
        });
    }

    private static boolean readsOutcome(Node node) {
        return node instanceof ReadRowCount || node instanceof Status || isCall(node, BuiltIn.FOUND);
    }
}
