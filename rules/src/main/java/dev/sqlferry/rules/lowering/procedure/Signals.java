package dev.sqlferry.rules.lowering.procedure;

import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.item;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static dev.sqlferry.grammar.ast.Exprs.when;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Condition;
import dev.sqlferry.grammar.ast.Dml.Read;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Procedural.Handler;
import dev.sqlferry.grammar.ast.Procedural.HandlerMode;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.lowering.common.ScriptSteps;
import dev.sqlferry.translator.dialect.Host;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.Errors;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes a condition that the code raises, or that a step can test for, to its handler or to the end of the script. */
final class Signals {
    private final Walk walk;
    private final Consumer<Statement> run;
    private @Nullable Condition handled;

    Signals(Walk walk, Consumer<Statement> run) {
        this.walk = walk;
        this.run = run;
    }

    boolean isInHandler() {
        return handled != null;
    }

    /** A handler for the engine's errors never runs, so it must not have been meant to carry on. */
    void check(Handler handler) {
        if (!Handlers.waitsForEngine(handler)) {
            return;
        }
        Frame frame = walk.frame;
        boolean endsRoutine =
                !handler.resumes() && frame.targets.isEmpty() && handler.catchesAll() && frame.returns == null;
        if (Handlers.raisesAgain(handler)
                || (endsRoutine
                        && handler.mode() != HandlerMode.UNDO
                        && !ScriptSteps.flat(List.of(handler.action())).isEmpty()
                        && Handlers.onlyLogs(handler.action(), walk.context, new HashSet<>()))) {
            if (frame.caller == null) {
                walk.context.review(
                        walk.doc,
                        handler,
                        (Handlers.readsError(handler) ? "any error" : "an error of the engine")
                                + " stops the script, and this handler does not run for it" + Host.ADVICE);
            }
            return;
        }
        String problem = walk.script() + " stops at an error, so this handler cannot carry on after one";
        if (!walk.marksFailures || !handler.span().isKnown()) {
            throw walk.refusal(
                    handler, frame.caller == null ? problem : frame.routine + " needs manual work: " + problem);
        }
        walk.chain.mark(walk.context.manual(walk.doc, handler, problem + Host.ADVICE));
    }

    /** With no {@code stated} condition, it is the one being handled.  */
    void raise(@Nullable Condition stated, @Nullable Expr text) {
        Condition condition = requireNonNullElse(stated, requireNonNullElse(handled, Errors.ANY));
        Expr unworded = stated == null
                ? lastMessage()
                : text(walk.context.project().errors().message(condition));
        Expr message = text == null ? unworded : walk.value(text);
        for (Frame.Scope block = walk.scope; block != null; block = block.outer()) {
            Handler handler = block.handlers().stream()
                    .filter(candidate -> Handlers.catches(candidate, condition))
                    .min(Comparator.comparing(
                            candidate -> !candidate.conditions().contains(condition)))
                    .orElse(null);
            if (handler != null) {
                // One that only logs the engine's errors has been reported as not running.
                if (Handlers.waitsForEngine(handler) && Handlers.readsError(handler)) {
                    break;
                }
                handle(handler, block, condition, message);
                return;
            }
        }
        if (condition.isError()) {
            fail(message);
        }
    }

    Expr lastMessage() {
        return walk.here().values.getOrDefault(Variables.MESSAGE, text("failed"));
    }

    void fail(Expr message) {
        Expr failure = call(
                BuiltIn.FAIL,
                SqlType.UNKNOWN,
                message.type().nullable() ? call(BuiltIn.COALESCE, SqlType.TEXT, message, text("")) : message);
        Expr guard = walk.here().guard();
        walk.chain.add(new Read(
                Meta.NONE,
                Select.of(List.of(item(guard == null ? failure : when(guard, failure, null))), List.of(), guard)));
        walk.here().hasFailed = true;
    }

    private void handle(Handler handler, Frame.Scope block, Condition condition, Expr message) {
        Frame raising = walk.frame;
        Frame.Scope inner = walk.scope;
        Condition handledBefore = handled;
        walk.frame = block.frame();
        walk.scope = block.outer();
        handled = condition;
        try {
            walk.here()
                    .values
                    .put(Variables.STATE, text(walk.context.project().errors().state(Errors.of(condition))));
            walk.here().values.put(Variables.MESSAGE, Trees.detached(message));
            run.accept(handler.action());
            if (!handler.resumes()) {
                walk.leave(block.block().leaving());
            }
        } finally {
            walk.frame = raising;
            walk.scope = inner;
            handled = handledBefore;
        }
    }
}
