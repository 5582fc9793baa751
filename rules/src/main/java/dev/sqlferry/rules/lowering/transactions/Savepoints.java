package dev.sqlferry.rules.lowering.transactions;

import static dev.sqlferry.grammar.ast.Exprs.isNotNull;

import dev.sqlferry.grammar.ast.Ddl.ParameterMode;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Directive;
import dev.sqlferry.grammar.ast.Directive.RollbackTo;
import dev.sqlferry.grammar.ast.Directive.Savepoint;
import dev.sqlferry.grammar.ast.Dynamic;
import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Expr.Status;
import dev.sqlferry.grammar.ast.Expr.StatusItem;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.CloseCursor;
import dev.sqlferry.grammar.ast.Procedural.Compound;
import dev.sqlferry.grammar.ast.Procedural.Fetch;
import dev.sqlferry.grammar.ast.Procedural.Handler;
import dev.sqlferry.grammar.ast.Procedural.HandlerMode;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.OpenCursor;
import dev.sqlferry.grammar.ast.Procedural.Raise;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Script.Transaction;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.CallGraph;
import dev.sqlferry.translator.analysis.Effects;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.ir.Errors;
import dev.sqlferry.translator.ir.RuntimeFunction;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns the savepoints of a routine or block into blocks that can be undone. */
public final class Savepoints extends Rule {
    public Savepoints() {
        super(new RuleDoc(
                "savepoint",
                "What follows a SAVEPOINT goes into a block, which ROLLBACK TO undoes by an error. The code goes on behind that block.",
                "A routine on the target has no savepoints, and can undo only a block that is still running.",
                "Set the savepoint in the same routine, and in the same pass of a loop, as its ROLLBACK TO.",
                """
                -- from: oracle
                CREATE TABLE kept (n NUMBER);
                BEGIN
                  INSERT INTO kept VALUES (1);
                  SAVEPOINT half;
                  INSERT INTO kept VALUES (2);
                  ROLLBACK TO half;
                END;
                /
                SELECT n FROM kept;
                -- expect:
                -- 1"""));
        onlyWithout(Capability.SAVEPOINTS_IN_ROUTINES);
        on(
                Compound.class,
                (whole, context) -> whole.steps().size() == 1 && whole.steps().get(0) instanceof Block block
                        ? asOneStatement(block, context)
                        : whole);
        on(
                Block.class,
                (block, context) -> context.enclosing(Block.class) == null && hasSavepoints(block)
                        ? lowered(block, context)
                        : block);
    }

    private static boolean hasSavepoints(Block block) {
        return Lists.any(
                Trees.steps(block, Directive.class), step -> step instanceof Savepoint || step instanceof RollbackTo);
    }

    /** The target closes the cursors that were opened since the savepoint. */
    private void reportLostCursors(Block block, RuleContext context) {
        Map<String, Set<Variable>> openedSince = new HashMap<>();
        Set<Variable> lost = new HashSet<>();
        for (Statement step : Trees.steps(block, Statement.class)) {
            if (step instanceof Savepoint savepoint) {
                openedSince.put(savepoint.name(), new HashSet<>());
            } else if (step instanceof OpenCursor open) {
                lost.remove(open.cursor());
                openedSince.values().forEach(cursors -> cursors.add(open.cursor()));
            } else if (step instanceof RollbackTo back) {
                lost.addAll(openedSince.getOrDefault(back.savepoint(), Set.of()));
            } else if (step instanceof Fetch fetch && lost.remove(fetch.cursor())) {
                context.review(doc(), step, "ROLLBACK TO closes this cursor, which was opened after the savepoint");
            }
        }
    }

    private Statement lowered(Block block, RuleContext context) {
        reportLostCursors(block, context);
        return Trees.replace(step(block, context), node -> {
            if (node instanceof CloseCursor close
                    && Lists.any(
                            Trees.steps(block, RollbackTo.class),
                            back -> back.span().start() < close.span().start())) {
                return new Invoke(
                        close.meta(),
                        RuntimeFunction.object("close_if_open"),
                        List.of(new Argument(Meta.NONE, null, close.cursor(), ParameterMode.IN)));
            }
            if (node instanceof RollbackTo back) {
                return context.manual(
                        doc(),
                        back,
                        "the savepoint " + back.savepoint() + " is not set by a statement that leads straight here");
            }
            if (!(node instanceof Savepoint savepoint)) {
                return null;
            }
            boolean isUsedByScript = context.project().files().stream()
                    .anyMatch(file -> file.contains(new RollbackTo(Meta.NONE, savepoint.name())));
            return isUsedByScript
                    ? context.manual(
                            doc(),
                            savepoint,
                            "a script cannot roll back to a savepoint that a routine or block has set")
                    : Steps.inPlaceOf(savepoint, List.of());
        });
    }

    private static Statement step(Statement step, RuleContext context) {
        if (!(step instanceof Block written)) {
            return Steps.mapBodies(step, body -> steps(body, context));
        }
        Block block = written;
        for (int at = block.body().size() - 1; at >= 0; at--) {
            if (written.body().get(at) instanceof Savepoint savepoint) {
                block = withRollbackInBody(block, savepoint.name(), context);
            }
        }
        return Steps.mapActions(block.withBody(steps(block.body(), context)), action -> step(action, context));
    }

    private static List<Statement> steps(List<Statement> written, RuleContext context) {
        List<Statement> steps = new ArrayList<>(written);
        for (int at = 0; at < steps.size(); at++) {
            if (steps.get(at) instanceof Savepoint savepoint) {
                List<Statement> region = steps.subList(at, endOfRegion(steps, at));
                Statement undoable = region.size() == 1
                        ? null
                        : new UndoRegion(savepoint, context).around(List.copyOf(region.subList(1, region.size())));
                if (undoable != null) {
                    region.clear();
                    region.add(undoable);
                }
            }
            steps.set(at, step(steps.get(at), context));
        }
        return steps;
    }

    /** Behind the last statement that returns to the savepoint, or to one that is set on the way there. */
    private static int endOfRegion(List<Statement> steps, int start) {
        String name = ((Savepoint) steps.get(start)).name();
        int end = start + 1;
        for (int at = end; at < steps.size() && !steps.get(at).equals(steps.get(start)); at++) {
            end = returnsTo(steps.get(at), name) && !isSelfContained(steps.get(at), name) ? at + 1 : end;
        }
        for (int at = start + 1; at < end; at++) {
            end = steps.get(at) instanceof Savepoint ? Math.max(end, endOfRegion(steps, at)) : end;
        }
        return end;
    }

    private static boolean isSelfContained(Statement step, String name) {
        return step instanceof Block block
                && !block.body().isEmpty()
                && block.body().get(0).equals(new Savepoint(Meta.NONE, name));
    }

    static boolean returnsTo(Node root, String name) {
        return Trees.any(root, new RollbackTo(Meta.NONE, name)::equals);
    }

    /** A block whose handlers return to a savepoint of its body, rebuilt so that the savepoint's statements hold the ROLLBACK TO. */
    private static Block withRollbackInBody(Block block, String name, RuleContext context) {
        List<Handler> undoing = Lists.filter(block.handlers(), handler -> returnsTo(handler, name));
        Statement savepoint = new Savepoint(Meta.NONE, name);
        List<Statement> body = block.body();
        int start = body.indexOf(savepoint);
        if (undoing.isEmpty() || start < 0) {
            return block;
        }
        boolean commitsPlainly = Lists.all(
                body.subList(start, body.size()),
                step -> step instanceof Transaction || !Effects.of(context).commitsIn(step));
        if (commitsPlainly && Lists.all(undoing, handler -> startsByReturning(handler, name))) {
            List<Statement> rebuilt = new ArrayList<>();
            for (int at = 0; at < body.size(); at++) {
                if (!body.get(at).equals(savepoint)) {
                    rebuilt.add(body.get(at));
                    continue;
                }
                int end = at + 1;
                while (end < body.size()
                        && !body.get(end).equals(savepoint)
                        && !(body.get(end) instanceof Transaction)) {
                    end++;
                }
                rebuilt.addAll(undoneOnError((Savepoint) body.get(at), body.subList(at + 1, end), block.handlers()));
                at = end - 1;
            }
            Statement back = new RollbackTo(Meta.NONE, name);
            return Steps.mapActions(
                    block.withBody(rebuilt),
                    action -> Trees.replace(
                            action, node -> node.equals(back) ? Steps.inPlaceOf((Statement) node, List.of()) : null));
        }
        List<Statement> before = body.subList(0, start);
        List<Statement> behind = body.subList(start + 1, body.size());
        if (Lists.any(before, Savepoints::touchesData)) {
            // The handlers move behind the savepoint, so an earlier error is carried there.
            Variable state = context.declare("early_state", SqlType.TEXT, null);
            Variable message = context.declare("early_message", SqlType.TEXT, null);
            Statement noting = Steps.sequence(List.of(
                    Steps.assign(state, new Status(Meta.of(SqlType.TEXT), StatusItem.SQLSTATE)),
                    Steps.assign(message, new Status(Meta.of(SqlType.TEXT), StatusItem.MESSAGE))));
            before = List.of(
                    Steps.assign(state, Exprs.NULL),
                    new Block(
                            Meta.NONE, null, List.of(), before, List.of(Handler.exit(Errors.ANY, noting)), List.of()));
            behind = Lists.concat(
                    List.of(If.of(isNotNull(state), List.of(new Raise(Meta.NONE, state, message)))), behind);
        }
        Block rest = new Block(Meta.NONE, null, List.of(), behind, block.handlers(), List.of());
        return Steps.withHandlers(block.withBody(Lists.concat(before, List.of(body.get(start), rest))), List.of());
    }

    private static boolean startsByReturning(Handler handler, String name) {
        List<Statement> steps = Steps.parts(handler.action());
        int at = steps.indexOf(new RollbackTo(Meta.NONE, name));
        return at >= 0
                && !Lists.any(steps.subList(0, at), step -> touchesData(step) || Steps.isControl(step))
                && !Lists.any(steps.subList(at + 1, steps.size()), step -> returnsTo(step, name));
    }

    private static boolean touchesData(Statement step) {
        return Trees.any(
                step,
                node -> node instanceof Query
                        || Steps.isWrite(node)
                        || node instanceof RoutineCall
                        || node instanceof Dynamic
                        || node instanceof Raise
                        || (node instanceof Invoke call && !RuntimeFunction.includes(call.name())));
    }

    /** The statements, undone by those errors whose handlers return to the savepoint. */
    private static List<Statement> undoneOnError(Savepoint savepoint, List<Statement> run, List<Handler> handlers) {
        String name = savepoint.name();

        Statement whole = Steps.sequence(run);
        if (Lists.all(handlers, handler -> returnsTo(handler, name))
                && Lists.last(handlers).catchesAll()
                && !returnsTo(whole, name)) {
            boolean isFlat = !Trees.any(
                    whole,
                    node -> node instanceof Handler || node instanceof Savepoint || CallGraph.calleeOf(node) != null);
            return List.of(
                    Steps.inPlaceOf(savepoint, List.of()), isFlat ? new Compound(Meta.NONE, run) : Steps.atomic(run));
        }
        Statement again = Errors.resignal();
        Statement undoing = Steps.sequence(List.of(new RollbackTo(Meta.NONE, name), again));
        List<Handler> passing = Lists.map(
                handlers,
                handler -> new Handler(
                        Meta.NONE, handler.conditions(), HandlerMode.EXIT, returnsTo(handler, name) ? undoing : again));
        return List.of(savepoint, new Block(Meta.NONE, null, List.of(), run, passing, List.of()));
    }

    /** A block of dynamic SQL undoes its work if it fails. That shows only under a handler. */
    private static Statement asOneStatement(Block block, RuleContext context) {
        boolean isHandled = Lists.any(
                        context.ancestors(),
                        node -> node instanceof Block outer && !outer.handlers().isEmpty())
                || (context.boundUnit() instanceof Routine routine
                        && Effects.of(context).runsUnderHandler(routine.name()));
        return isHandled
                        && Trees.any(block, Effects::mayWrite)
                        && !Effects.of(context).commitsIn(block)
                ? Steps.atomic(List.of(block))
                : block;
    }
}
