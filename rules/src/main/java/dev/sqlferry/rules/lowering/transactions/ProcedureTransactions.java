package dev.sqlferry.rules.lowering.transactions;

import static dev.sqlferry.grammar.ast.Exprs.bool;
import static dev.sqlferry.grammar.ast.Exprs.not;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static java.util.Objects.requireNonNull;

import dev.sqlferry.api.Severity;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Dml.Delete;
import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Dml.Merge;
import dev.sqlferry.grammar.ast.Dml.Write;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Handler;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Procedural.Signal;
import dev.sqlferry.grammar.ast.Script.Transaction;
import dev.sqlferry.grammar.ast.Script.TransactionAction;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.Effects;
import dev.sqlferry.translator.analysis.TransactionDepth;
import dev.sqlferry.translator.dialect.Dialects;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.ir.ErrorCodes;
import dev.sqlferry.translator.ir.ErrorKind;
import dev.sqlferry.translator.ir.Errors;
import dev.sqlferry.translator.ir.SourceTrait;
import dev.sqlferry.translator.ir.Steps;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a procedure the transactions that it had in a source where transactions nest, and each statement outside one commits. */
public final class ProcedureTransactions extends Rule {
    static final String EXAMPLE = """
                CREATE MULTISET TABLE trail (step_no INTEGER);
                REPLACE PROCEDURE post ()
                BEGIN
                  DECLARE EXIT HANDLER FOR SQLEXCEPTION INSERT INTO trail VALUES (9);
                  INSERT INTO trail VALUES (1);
                  BT;
                  INSERT INTO trail VALUES (2);
                  INSERT INTO trail SELECT 1 / (step_no - 1) FROM trail;
                  ET;
                END;
                CALL post();
                SELECT step_no FROM trail ORDER BY 1;
                -- expect:
                -- 1
                -- 9""";

    public ProcedureTransactions() {
        super(new RuleDoc(
                "procedure-transaction",
                "In a procedure, the outermost BT and ET each become COMMIT, and an error between them rolls back before its handler runs. A handler commits what it wrote before it signals again.",
                "In the source each statement outside BT and ET commits, while a call on the target is one transaction until it commits. A procedure that commits cannot be called inside a transaction.",
                "Make sure that the job can be run again after a failure, and call a procedure that commits outside any transaction.",
                EXAMPLE));

        on(Routine.class, this::routine);
    }

    private Statement routine(Routine routine, RuleContext context) {
        if (routine.kind() != ObjectKind.PROCEDURE || !context.project().has(SourceTrait.COMMITS_EACH_STATEMENT)) {
            return routine;
        }
        if (context.has(Capability.TRANSACTIONS) && EarlierWork.canBeLost(routine.body())) {
            context.once(
                    doc(),
                    Severity.REVIEW,
                    routine,
                    "an error that no handler catches undoes a procedure's uncommitted work; " + source(context)
                            + " kept what the earlier statements did");
        }
        return routine.withBody(new Rewriter(routine, context).body());
    }

    private final class Rewriter {
        private final Routine routine;
        private final RuleContext context;
        private final boolean isNested;
        private final boolean isUnderHandler;
        /** Tells at run time whether a transaction is open, where a handler or a ROLLBACK has to know. */
        private final @Nullable Variable open;

        Rewriter(Routine routine, RuleContext context) {
            this.routine = routine;
            this.context = context;
            this.isNested = Effects.of(context).runsInTransaction(routine.name());
            this.isUnderHandler = Effects.of(context).runsUnderHandler(routine.name());
            boolean mustKnow = isUnderHandler
                    || has(TransactionAction.ROLLBACK)
                    || Lists.any(Trees.all(routine, Handler.class), Steps::catchesErrors);
            this.open = has(TransactionAction.BEGIN) && mustKnow && !isNested
                    ? context.declare("in_transaction", SqlType.BOOLEAN, bool(false))
                    : null;
        }

        private boolean has(TransactionAction action) {
            return Trees.any(
                    routine, node -> node instanceof Transaction transaction && transaction.action() == action);
        }

        Statement body() {
            Statement body = handlers(new TransactionDepth(this::step).visit(routine.body()));
            if (open == null
                    || !isUnderHandler
                    || !(body instanceof Block block)
                    || Lists.any(block.handlers(), Handler::catchesAll)) {
                return body;
            }
            Statement undo = Steps.sequence(List.of(rollBackIfOpen(), Errors.resignal()));
            return Steps.withHandlers(block, Lists.append(block.handlers(), Handler.exit(Errors.ANY, undo)));
        }

        private Statement step(Statement statement, int depth) {
            if (statement instanceof Transaction transaction) {
                return Steps.inPlaceOf(statement, transaction(transaction, depth));
            }
            Table emptied = depth > 0 || isNested ? null : emptiedAtCommit(statement);
            if (emptied == null) {
                return statement;
            }
            context.review(
                    doc(),
                    statement,
                    emptied.name()
                            + " is emptied at once, as the commit of this statement did; remove the DELETE if callers begin a transaction first");
            return Steps.inPlaceOf(statement, List.of(statement, Delete.of(emptied.withAlias(null), null)));
        }

        private @Nullable Table emptiedAtCommit(Statement statement) {
            for (Statement step : Trees.all(statement, Statement.class)) {
                if (step instanceof CreateTable table
                        && !table.options().keepsRows()
                        && table.options().withData()) {
                    return Table.named(table.name());
                }
                if (step instanceof Write write
                        && (write instanceof Insert || write instanceof Merge)
                        && write.table().shape() != null
                        && !write.table().shape().keepsRows()) {
                    return write.table();
                }
            }
            return null;
        }

        private List<Statement> transaction(Transaction transaction, int depth) {
            TransactionAction action = transaction.action();
            if (isNested) {
                context.review(
                        doc(),
                        transaction,
                        action == TransactionAction.ROLLBACK
                                ? "this procedure is called inside a transaction, where it cannot roll back"
                                : "this procedure is called inside a transaction, so it leaves committing to its callers");
                return action == TransactionAction.ROLLBACK ? List.of(transaction) : List.of();
            }
            if (action == TransactionAction.ROLLBACK) {
                if (open == null) {
                    return List.of();
                }
                return depth > 0 && !goesOnAfterErrors() ? marked(action, false) : List.of(rollBackIfOpen());
            }
            boolean isInner =
                    action == TransactionAction.BEGIN ? depth > 0 : action == TransactionAction.END && depth > 1;
            List<Statement> steps =
                    isInner ? List.of() : marked(TransactionAction.COMMIT, action == TransactionAction.BEGIN);
            if (open == null || action != TransactionAction.END || !goesOnAfterErrors()) {
                return steps;
            }
            ErrorCodes.Report tooMany = context.project().errors().report(ErrorKind.NO_OPEN_TRANSACTION);
            return List.of(If.of(not(open), List.of(Errors.signal(tooMany.error(), text(tooMany.message()))), steps));
        }

        /** An error ends the transaction, and then its ET is one too many. */
        private boolean goesOnAfterErrors() {
            return Lists.any(
                    Trees.steps(routine, Block.class),
                    block -> Lists.any(
                            block.handlers(),
                            handler -> Steps.catchesErrors(handler)
                                    && (handler.resumes() || !block.equals(routine.body()))));
        }

        private List<Statement> marked(TransactionAction action, boolean opens) {
            return open == null
                    ? List.of(Steps.transaction(action))
                    : List.of(Steps.transaction(action), Steps.assign(open, bool(opens)));
        }

        private Statement rollBackIfOpen() {
            return If.of(requireNonNull(open), marked(TransactionAction.ROLLBACK, false));
        }

        private Statement handlers(Statement statement) {
            return Trees.replace(statement, node -> {
                if (!(node instanceof Handler handler)) {
                    return null;
                }
                if (!handler.resumes()
                        && !Steps.catchesErrors(handler)
                        && has(TransactionAction.BEGIN)
                        && !Trees.any(handler, Transaction.class::isInstance)) {
                    context.review(
                            doc(),
                            handler,
                            "if this handler leaves between BT and ET, the transaction stays open in " + source(context)
                                    + ", where a later error undoes it; here it does not");
                }
                Statement action = handlers(handler.action());
                // Under a caller's handler the error is handed over, and nothing is undone.
                if (!isNested && !isUnderHandler && Trees.any(action, Effects::mayWrite)) {
                    action = Trees.replace(
                            action,
                            part -> part instanceof Signal signal
                                    ? Steps.inPlaceOf(
                                            signal, List.of(Steps.transaction(TransactionAction.COMMIT), signal))
                                    : null);
                }
                return Steps.withAction(
                        handler,
                        open != null && Steps.catchesErrors(handler)
                                ? Steps.sequence(List.of(rollBackIfOpen(), action))
                                : action);
            });
        }
    }

    private static String source(RuleContext context) {
        return Dialects.source(context.options().from()).title();
    }
}
