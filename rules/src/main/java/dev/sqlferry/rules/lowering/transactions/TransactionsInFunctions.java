package dev.sqlferry.rules.lowering.transactions;

import static dev.sqlferry.grammar.ast.Exprs.bool;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Dml.Delete;
import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Branch;
import dev.sqlferry.grammar.ast.Procedural.Handler;
import dev.sqlferry.grammar.ast.Procedural.Return;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.Procedural.Signal;
import dev.sqlferry.grammar.ast.Script.Transaction;
import dev.sqlferry.grammar.ast.Script.TransactionAction;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.Effects;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.ir.ErrorKind;
import dev.sqlferry.translator.ir.Errors;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes transaction control out of routines and blocks, on an engine where they run in their caller's transaction. */
public final class TransactionsInFunctions extends Rule {

    public TransactionsInFunctions() {
        super(new RuleDoc(
                "transaction-in-function",
                "On a target with no procedures, COMMIT is removed from routines and blocks. The statements that a ROLLBACK would undo go into a block of their own, which an error undoes. Where the code goes on from inside a transaction, as under a CONTINUE handler, its remaining statements are repeated behind that block. Any other ROLLBACK is reported.",
                "A function runs in its caller's transaction. Its work is seen by other sessions, and is safe from a later error, only when the caller commits.",
                "Split the routine at each COMMIT that matters, and call the parts from a script.",
                "-- to: greenplum6\n" + ProcedureTransactions.EXAMPLE));
        onlyWithout(Capability.PROCEDURES);
        on(
                Block.class,
                (block, context) -> context.enclosing(Block.class) == null && endsTransaction(block)
                        ? finished(withRollbacksInBlocks(block, context), context)
                        : block);
    }

    /** The shorter shape serves where nothing goes on after a rollback. */
    private Block withRollbacksInBlocks(Block routine, RuleContext context) {
        Variable flag = ResumedTransactions.flag(routine, context);
        if (flag != null && ResumedTransactions.hasInnerHandler(routine, flag)) {
            return routine;
        }
        Block plain = (Block) inEachBlock(routine, context);
        return Trees.any(plain, node -> is(node, TransactionAction.ROLLBACK))
                ? requireNonNullElse(ResumedTransactions.of(routine, context), plain)
                : plain;
    }

    private Node inEachBlock(Node node, RuleContext context) {
        Node lowered = Trees.mapChildren(node, child -> inEachBlock(child, context));
        return lowered instanceof Block block ? withUndoingHandlers(block, context) : lowered;
    }

    static boolean is(Node node, TransactionAction action) {
        return node instanceof Transaction transaction && transaction.action() == action;
    }

    /** What a COMMIT does beside saving work: it empties these temporary tables. */
    private static List<Statement> emptying(Block block) {
        return Trees.all(block, Insert.class).stream()
                .map(Insert::table)
                .filter(table -> table.shape() != null
                        && table.shape().persistence() == TableShape.Persistence.GLOBAL_TEMPORARY
                        && !table.shape().keepsRows())
                .map(table -> new Table(Meta.NONE, table.name(), null, table.shape()))
                .distinct()
                .<Statement>map(table -> Delete.of(table, null))
                .toList();
    }

    private static boolean endsTransaction(Node root) {
        return Trees.any(root, Transaction.class::isInstance);
    }

    /** If its handlers roll back, each run of its statements between two commits succeeds or fails as one. */
    private Block withUndoingHandlers(Block block, RuleContext context) {
        List<Handler> undoing = Lists.filter(
                block.handlers(), handler -> Trees.any(handler, node -> is(node, TransactionAction.ROLLBACK)));
        if (undoing.isEmpty() || Lists.any(undoing, handler -> handler.resumes() || !Steps.catchesErrors(handler))) {
            return block;
        }
        // A ROLLBACK under a flag undoes only the runs that set the flag.
        List<Expr> flags = undoing.stream()
                .flatMap(handler -> Trees.all(handler, Branch.class).stream())
                .filter(branch -> endsTransaction(branch) && branch.condition() instanceof Variable)
                .map(Branch::condition)
                .toList();
        Predicate<List<Statement>> isUndone = run -> Lists.any(run, step -> Trees.any(step, Effects::mayWrite))
                && (flags.isEmpty()
                        || (run.get(0) instanceof Assign opens
                                && flags.contains(opens.target())
                                && opens.value().equals(bool(true))));
        boolean signalsWithoutError = Lists.any(
                block.body(),
                step -> Trees.any(
                        step,
                        node -> node instanceof Signal signal
                                && signal.condition() != null
                                && signal.condition().error() == null
                                && Lists.any(
                                        block.handlers(),
                                        handler -> Lists.any(
                                                handler.conditions(),
                                                named -> named.covers(requireNonNull(signal.condition()))))));
        Predicate<Node> commits = Effects.of(context)::isCallThatCommits;
        List<Statement> body = signalsWithoutError ? null : inRuns(block.body(), isUndone, commits, true);
        if (body == null) {
            return block;
        }
        if (flags.isEmpty()) {
            context.review(
                    doc(),
                    undoing.get(0),
                    "this handler's ROLLBACK undoes its own block's uncommitted work, and nothing that came before the block");
        }
        return Steps.mapActions(block.withBody(body), TransactionsInFunctions::withoutRollbacks);
    }

    static <N extends Node> N withoutRollbacks(N code) {
        return Trees.replace(
                code,
                node -> is(node, TransactionAction.ROLLBACK) ? Steps.inPlaceOf((Statement) node, List.of()) : null);
    }

    /** Null if some work would have to be undone together with work inside, or after, a loop or an IF that commits. */
    private static @Nullable List<Statement> inRuns(
            List<Statement> body, Predicate<List<Statement>> isUndone, Predicate<Node> commits, boolean isOutermost) {
        List<Statement> result = new ArrayList<>();
        List<Statement> run = new ArrayList<>();
        boolean[] isExact = {true};
        Runnable close = () -> {
            result.addAll(!run.isEmpty() && isUndone.test(run) ? List.of(Steps.atomic(List.copyOf(run))) : run);
            run.clear();
        };
        for (Statement step : flattened(body)) {
            if (!endsTransaction(step)) {
                run.add(step);
                // A routine that commits is taken to do so at its end.
                if (commits.test(step)) {
                    close.run();
                }
                continue;
            }
            isExact[0] &= step instanceof Transaction || run.isEmpty() || !isUndone.test(run);
            close.run();
            result.add(Steps.mapBodies(step, inner -> {
                List<Statement> runs = inRuns(inner, isUndone, commits, false);
                isExact[0] &= runs != null;
                return requireNonNullElse(runs, inner);
            }));
        }
        isExact[0] &= isOutermost || run.isEmpty() || !isUndone.test(run);
        close.run();
        return isExact[0] ? result : null;
    }

    /** Opens the sequences that hold transaction control. An empty one stays behind for its comments. */
    private static List<Statement> flattened(List<Statement> body) {
        List<Statement> flat = new ArrayList<>();
        for (Statement step : body) {
            if (step instanceof Sequence sequence && endsTransaction(step)) {
                flat.add(Steps.inPlaceOf(step, List.of()));
                flat.addAll(flattened(sequence.statements()));
            } else {
                flat.add(step);
            }
        }
        return flat;
    }

    private Statement finished(Block block, RuleContext context) {
        if (!endsTransaction(block)) {
            return block;
        }
        List<Statement> body = withRollbacksAsErrors(flattened(block.body()), context);
        Statement first = Trees.all(block, Transaction.class).get(0);
        boolean commitsOnlyAtEnd =
                Trees.all(block, Transaction.class).size() == 1 && is(Lists.last(body), TransactionAction.COMMIT);
        if (!commitsOnlyAtEnd) {
            context.review(
                    doc(),
                    first,
                    "COMMIT is removed: this work is committed by the caller, and an error that nothing handles undoes all of it");
        } else if (context.inRoutine()) {
            context.review(
                    doc(),
                    first,
                    "the COMMIT at the end of this routine is removed: its work is committed by its caller");
        }
        return Trees.replace(block.withBody(body), node -> {
            if (is(node, TransactionAction.ROLLBACK)) {
                return context.manual(doc(), node, "a function cannot roll back from here");
            }
            return node instanceof Transaction commit ? Steps.inPlaceOf(commit, emptying(block)) : null;
        });
    }

    /** A ROLLBACK that follows straight on a run of statements undoes them by an error, which is caught at once. */
    private List<Statement> withRollbacksAsErrors(List<Statement> body, RuleContext context) {
        List<Statement> result = new ArrayList<>();
        int start = 0;
        for (Statement step : body) {
            List<Statement> run = result.subList(start, result.size());
            boolean isWhole = (start == 0 || result.get(start - 1) instanceof Transaction)
                    && !Lists.any(
                            run,
                            one -> Trees.any(
                                    one,
                                    node -> node instanceof Signal
                                            || node instanceof Return
                                            || Effects.of(context).isCallThatCommits(node)));
            if (is(step, TransactionAction.ROLLBACK)
                    && isWhole
                    && Lists.any(run, one -> Trees.any(one, Effects::mayWrite))) {
                Statement undone = Steps.guarded(
                        Lists.append(run, Errors.raise(step.meta(), ErrorKind.ROLLBACK_REQUEST, text("rolled back"))),
                        Errors.condition(ErrorKind.ROLLBACK_REQUEST),
                        List.of());
                context.review(doc(), step, "this ROLLBACK undoes only the statements before it in this block");
                run.clear();
                result.addAll(List.of(undone, Steps.transaction(TransactionAction.COMMIT)));
            } else {
                result.add(step);
            }
            start = endsTransaction(step) ? result.size() : start;
        }
        return result;
    }
}
