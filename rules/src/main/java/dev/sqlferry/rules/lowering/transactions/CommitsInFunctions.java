package dev.sqlferry.rules.lowering.transactions;

import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Script.Transaction;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.translator.analysis.Effects;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;

/** Reports the end of a transaction where the target does not allow one. */
public final class CommitsInFunctions extends Rule {
    public CommitsInFunctions() {
        super(new RuleDoc(
                "commit-in-function",
                "In a trigger, or a function that SQL calls, a call of a procedure that commits or rolls back is reported.",
                "Only a procedure or an anonymous block can end a transaction on the target.",
                "Make the function a procedure, or leave the COMMIT to its caller.",
                """
                -- from: oracle
                CREATE PROCEDURE finish IS BEGIN COMMIT; END;
                /
                CREATE FUNCTION finished RETURN NUMBER IS BEGIN finish; RETURN 1; END;
                /
                SELECT finished FROM dual;
                -- expect: manual"""));
        on(Invoke.class, (call, context) -> checked(call, Effects.of(context).commits(call.name()), context));
        on(Transaction.class, (transaction, context) -> checked(transaction, true, context));
    }

    private Statement checked(Statement step, boolean commits, RuleContext context) {
        if (commits
                && (context.boundUnit() instanceof Trigger
                        || (context.boundUnit() instanceof Routine routine && routine.kind() == ObjectKind.FUNCTION))) {
            throw manual(step, "this ends the transaction, which a function or trigger cannot");
        }
        return step;
    }
}
