package dev.sqlferry.rules.lowering.procedure;

import static dev.sqlferry.grammar.ast.Exprs.bool;
import static dev.sqlferry.grammar.ast.Exprs.intValue;
import static dev.sqlferry.grammar.ast.Exprs.number;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.DataChange.Execute;
import dev.sqlferry.grammar.ast.DataChange.Returning;
import dev.sqlferry.grammar.ast.Declaration;
import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Dml.Read;
import dev.sqlferry.grammar.ast.Dynamic;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Procedural;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Branch;
import dev.sqlferry.grammar.ast.Procedural.Compound;
import dev.sqlferry.grammar.ast.Procedural.ForRows;
import dev.sqlferry.grammar.ast.Procedural.Handler;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.Jump;
import dev.sqlferry.grammar.ast.Procedural.Log;
import dev.sqlferry.grammar.ast.Procedural.Loop;
import dev.sqlferry.grammar.ast.Procedural.OpenCursor;
import dev.sqlferry.grammar.ast.Procedural.Raise;
import dev.sqlferry.grammar.ast.Procedural.ReadRowCount;
import dev.sqlferry.grammar.ast.Procedural.Return;
import dev.sqlferry.grammar.ast.Procedural.SelectInto;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.Procedural.Signal;
import dev.sqlferry.grammar.ast.Script.Manual;
import dev.sqlferry.grammar.ast.Script.Transaction;
import dev.sqlferry.grammar.ast.SourceStep;
import dev.sqlferry.grammar.ast.SourceStep.ForRange;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.Effects;
import dev.sqlferry.translator.finding.Untranslatable;
import dev.sqlferry.translator.ir.Errors;
import dev.sqlferry.translator.ir.SourceError;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs through procedural code at conversion time, and writes down the SQL that it would run. A variable is the
 * expression that it was given, a branch is a condition on each statement under it, and a call is its callee's steps.
 */
final class Flattener {
    private static final int MOST_STEPS = 2000;

    private final Walk walk;
    private final Calls calls;
    private final Signals signals;
    private final SqlSteps sql;
    private int visited;

    Flattener(Walk walk) {
        this.walk = walk;
        this.calls = new Calls(walk, this::run);
        this.signals = new Signals(walk, this::run);
        this.sql = new SqlSteps(walk, signals);
    }

    /** Gives a parameter its value before the code runs. */
    void give(Variable parameter, Expr value) {
        walk.here().values.put(walk.frame.key(parameter.name()), value);
    }

    /** The steps of the code, then a query that shows these variables. */
    List<Statement> steps(Statement code, List<Variable> results) {
        run(code);
        walk.arrive(walk.frame.returning);
        walk.show(results);
        return walk.chain.finished();
    }

    private void runAll(List<Statement> statements) {
        statements.forEach(this::run);
    }

    private void run(Statement statement) {
        if (!walk.isReached()) {
            return;
        }
        if (++visited > MOST_STEPS) {
            throw walk.refusal(statement, "written out, this code would have more than " + MOST_STEPS + " steps");
        }
        Meta outer = walk.chain.place;
        if (!statement.span().isKnown() || statement.span().equals(outer.span())) {
            execute(statement);
            return;
        }
        walk.chain.place = statement.meta();
        if (walk.marksFailures) {
            executeOrMark(statement);
        } else {
            execute(statement);
        }
        walk.chain.place = outer;
    }

    /** The code behind a statement that is marked is written as if that had done nothing. */
    private void executeOrMark(Statement statement) {
        int size = walk.chain.size();
        Path before = walk.here().copy();
        Frame frame = walk.frame;
        Frame.Scope scope = walk.scope;
        int targets = frame.targets.size();
        try {
            execute(statement);
        } catch (Untranslatable e) {
            if (visited > MOST_STEPS) {
                throw e;
            }
            walk.chain.cutTo(size);
            walk.chain.mark(walk.context.manual(
                    e.diagnostic().doc(), statement, e.diagnostic().message()));
            walk.path = before;
            walk.frame = frame;
            walk.scope = scope;
            while (frame.targets.size() > targets) {
                frame.targets.pop();
            }
        }
    }

    private void execute(Statement statement) {
        if (statement instanceof Block block) {
            block(block);
        } else if (statement instanceof Sequence sequence) {
            runAll(sequence.statements());
        } else if (statement instanceof Compound compound) {
            runAll(compound.steps());
        } else if (statement instanceof Assign assign) {
            assign(assign.target(), assign.value());
        } else if (statement instanceof If choice) {
            choose(choice.branches(), choice.otherwise());
        } else if (statement instanceof ForRange loop) {
            unroll(loop);
        } else if (statement instanceof Jump jump) {
            Frame.Target target = walk.frame.target(jump);
            walk.branch(
                    jump.when() == null ? bool(true) : walk.value(jump.when()),
                    () -> walk.leave(jump.leaves() ? target.leaving() : target.continuing()),
                    () -> {});
        } else if (statement instanceof Return result) {
            calls.giveBack(result);
        } else if (statement instanceof Invoke call) {
            calls.invoke(call);
        } else if (statement instanceof Signal signal) {
            signals.raise(signal.condition(), signal.message());
        } else if (statement instanceof Raise raise) {
            signals.raise(
                    raise.state() == null
                            ? null
                            : Errors.condition(requireNonNullElse(Errors.of(raise), new SourceError(""))),
                    raise.message());
        } else if (statement instanceof Manual manual) {
            if (walk.frame.caller != null) {
                throw walk.refusal(manual, walk.frame.routine + " needs manual work: " + manual.message());
            }
            walk.chain.mark(manual);
        } else {
            executeSql(statement);
        }
    }

    private void executeSql(Statement statement) {
        if (statement instanceof SelectInto into) {
            sql.select(into);
        } else if (statement instanceof Log) {
            // A script has no client to tell.
            return;
        } else if (statement instanceof ReadRowCount read) {
            walk.set(read.target(), walk.here().values.getOrDefault(walk.frame.key(Variables.ROW_COUNT), number(0)));
        } else if (statement instanceof Transaction transaction) {
            sql.transaction(transaction);
        } else if (statement instanceof OpenCursor open && open.returned() && open.query() != null) {
            if (!walk.frame.hidesRowsOf(open.cursor())) {
                sql.add(new Read(open.meta(), open.query()));
            }
        } else if (statement instanceof Loop || statement instanceof ForRows) {
            throw walk.refusal(statement, walk.script() + " cannot loop over data");
        } else if (statement instanceof Execute
                || statement instanceof Dynamic
                || Marks.in(statement, Marks.Kind.HOLE)) {
            throw walk.refusal(statement, walk.script() + " cannot build SQL as it runs");
        } else if (statement instanceof Procedural
                || statement instanceof SourceStep
                || statement instanceof Returning) {
            throw walk.refusal(statement, walk.script() + " has no cursors, and gets no values back from a change");
        } else {
            sql.add(statement);
        }
    }

    private void assign(Expr target, Expr written) {
        Expr value = calls.evaluated(written);
        if (value != null) {
            walk.set(target, value);
        }
    }

    private void block(Block block) {
        // A variable of another kind stays unknown, and is reported where it is used.
        for (Declaration declaration : block.declarations()) {
            if (declaration instanceof VariableDeclaration declared
                    && walk.canHold(declared.variable().type())
                    && walk.isReached()) {
                assign(declared.variable(), requireNonNullElse(declared.initial(), Exprs.NULL));
            }
        }
        if (!block.catches().isEmpty()
                && Lists.any(block.body(), step -> Trees.any(step, Raise.class::isInstance))
                && Lists.any(block.body(), step -> Trees.any(step, Effects::mayWrite))) {
            throw walk.refusal(block, walk.context.targetTitle() + " cannot undo the changes since a savepoint");
        }
        boolean toleratedBefore = sql.toleratesDrops;
        List<Handler> handlers = new ArrayList<>();
        for (Handler handler : Handlers.of(block)) {
            if (Handlers.toleratesDrops(handler, block)) {
                sql.toleratesDrops = true;
            } else {
                signals.check(handler);
                handlers.add(handler);
            }
        }
        Frame.Scope outer = walk.scope;
        Frame.Target end = new Frame.Target(block.label(), false);
        walk.scope = new Frame.Scope(handlers, walk.frame, end, outer);
        walk.frame.targets.push(end);
        runAll(block.body());
        walk.frame.targets.pop();
        walk.scope = outer;
        sql.toleratesDrops = toleratedBefore;
        walk.arrive(end.leaving());
    }

    private void choose(List<Branch> branches, List<Statement> otherwise) {
        if (branches.isEmpty()) {
            runAll(otherwise);
            return;
        }
        Expr condition = calls.evaluated(branches.get(0).condition());
        if (condition != null) {
            walk.branch(
                    condition,
                    () -> runAll(branches.get(0).body()),
                    () -> choose(branches.subList(1, branches.size()), otherwise));
        }
    }

    private void unroll(ForRange loop) {
        Integer low = intValue(walk.value(loop.low()));
        Integer high = intValue(walk.value(loop.high()));
        if (low == null || high == null) {
            throw walk.refusal(loop, walk.script() + " cannot loop over data");
        }
        Frame.Target target = new Frame.Target(loop.label(), true);
        walk.frame.targets.push(target);
        for (int i = 0; i <= high - low && walk.isReached(); i++) {
            walk.set(loop.index(), number(loop.reverse() ? high - i : low + i));
            run(new Sequence(Meta.NONE, loop.body()));
            walk.arrive(target.continuing());
        }
        walk.frame.targets.pop();
        walk.arrive(target.leaving());
    }
}
