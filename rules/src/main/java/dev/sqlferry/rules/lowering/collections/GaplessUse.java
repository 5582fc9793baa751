package dev.sqlferry.rules.lowering.collections;

import static dev.sqlferry.grammar.ast.Exprs.binary;
import static dev.sqlferry.grammar.ast.Exprs.isCall;
import static dev.sqlferry.grammar.ast.Exprs.number;

import dev.sqlferry.grammar.ast.Declaration;
import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Branch;
import dev.sqlferry.grammar.ast.Procedural.Compound;
import dev.sqlferry.grammar.ast.Procedural.Handler;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Procedural.Jump;
import dev.sqlferry.grammar.ast.Procedural.Return;
import dev.sqlferry.grammar.ast.Procedural.SelectInto;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.ast.SourceExpr.MemberOf;
import dev.sqlferry.grammar.ast.SourceStep.ForRange;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.lowering.common.ScriptSteps;
import dev.sqlferry.translator.bind.Written;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.CollectionFunction;
import dev.sqlferry.translator.ir.CollectionValues;
import dev.sqlferry.translator.ir.Outputs;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows a block, to prove that one of its associative arrays is always numbered from 1 with no gaps. */
final class GaplessUse {
    /** Each level of loops is followed a few times. */
    private static final int MOST_VISITS = 20_000;

    private record Exit(@Nullable String label, IndexBounds bounds) {}

    private final Variable array;
    private final IdentityHashMap<Node, Boolean> safeElements = new IdentityHashMap<>();
    private final List<Exit> atJumps = new ArrayList<>();
    private boolean isGapless = true;
    private int visits;

    GaplessUse(Variable array, Block home) {
        this.array = array;
        step(home, IndexBounds.none(array));
    }

    boolean isGapless() {
        return isGapless;
    }

    /** Whether this very element needs no check of its index. */
    boolean isSafe(Call element) {
        return safeElements.getOrDefault(element, false);
    }

    private IndexBounds steps(List<Statement> steps, IndexBounds start) {
        IndexBounds bounds = start;
        for (Statement step : steps) {
            bounds = step(step, bounds);
        }
        return bounds;
    }

    private IndexBounds step(Statement step, IndexBounds bounds) {
        isGapless &= ++visits < MOST_VISITS;
        if (!isGapless) {
            return bounds;
        }
        if (step instanceof Assign assign) {
            return assignment(assign, afterAnyPartOf(assign.value(), bounds));
        }
        if (step instanceof Sequence || step instanceof Compound) {
            return steps(ScriptSteps.flat(List.of(step)), bounds);
        }
        if (step instanceof Block block) {
            return block(block, bounds);
        }
        if (step instanceof If choice) {
            return choice(choice, bounds);
        }
        if (Steps.isLoop(step)) {
            return loop(step, bounds);
        }
        boolean isWhole = step instanceof Return result && array.equals(result.value());
        IndexBounds after = afterAnyPartOf(step, bounds);
        if (step instanceof SelectInto into && collects(into)) {
            reads(into.query(), after);
            Lists.filter(into.targets(), target -> !target.equals(array)).forEach(target -> reads(target, after));
        } else if (!isWhole) {
            reads(step, after);
        }
        if (step instanceof Jump jump) {
            atJumps.add(new Exit(jump.label(), after));
        }
        return after;
    }

    private boolean collects(SelectInto into) {
        int place = into.targets().indexOf(array);
        List<SelectItem> items =
                place < 0 ? List.of() : Outputs.firstSelect(into.query()).items();
        return items.size() == into.targets().size() && isCall(items.get(place).value(), CollectionFunction.COLLECT);
    }

    private IndexBounds assignment(Assign assign, IndexBounds bounds) {
        Expr target = assign.target();
        if (target.equals(array) && CollectionValues.isEmpty(assign.value())) {
            return bounds.afterEmptying();
        }
        if (target.equals(array)
                && assign.value() instanceof Call append
                && append.is(CollectionFunction.APPEND)
                && append.argument(0).equals(array)) {
            reads(append.argument(1), bounds);
            return bounds;
        }
        reads(assign.value(), bounds);
        Call element = elementIn(target);
        if (element == null) {
            reads(target, bounds);
            return target instanceof Variable variable
                    ? bounds.afterAssigning(variable, assign.value())
                    : afterAnyPartOf(target, bounds);
        }
        reads(element.argument(1), bounds);
        isGapless &= bounds.isPresentOrNext(element.argument(1));
        safeElements.put(element, true);
        return bounds.afterSetting(element.argument(1));
    }

    /** The element of the array that a target is, or is a field of. */
    private @Nullable Call elementIn(Expr target) {
        if (target instanceof MemberOf field) {
            return elementIn(field.owner());
        }
        return target instanceof Call call
                        && call.is(CollectionFunction.ELEMENT)
                        && call.argument(0).equals(array)
                ? call
                : null;
    }

    private IndexBounds block(Block block, IndexBounds start) {
        IndexBounds bounds = start;
        for (Declaration declaration : block.declarations()) {
            if (!array.equals(declaration.declaredVariable())) {
                bounds = afterAnyPartOf(declaration, bounds);
                reads(declaration, bounds);
            }
            if (declaration instanceof VariableDeclaration declared) {
                bounds = bounds.afterAssigning(declared.variable(), declared.initial());
            }
        }
        int earlierJumps = atJumps.size();
        IndexBounds end = steps(block.body(), bounds);
        for (Handler handler : block.handlers()) {
            end = end.or(step(handler.action(), afterAnyPartOf(block, bounds)));
        }
        isGapless &= block.catches().isEmpty() && !Lists.any(block.handlers(), Handler::resumes);
        return block.label() == null ? end : withJumps(end, earlierJumps);
    }

    private IndexBounds choice(If choice, IndexBounds start) {
        IndexBounds bounds = start;
        List<IndexBounds> ends = new ArrayList<>();
        for (Branch branch : choice.branches()) {
            bounds = afterAnyPartOf(branch.condition(), bounds);
            reads(branch.condition(), bounds);
            ends.add(steps(branch.body(), bounds));
        }
        return ends.stream().reduce(steps(choice.otherwise(), bounds), IndexBounds::or);
    }

    private IndexBounds loop(Statement loop, IndexBounds before) {
        Statement head = Steps.mapBodies(loop, body -> List.of());
        IndexBounds start = afterAnyPartOf(head, before);
        if (loop instanceof ForRange range) {
            start = start.afterAssigning(range.index(), startsAtOne(range) && !range.reverse() ? number(1) : null);
        }
        while (true) {
            reads(head, start);
            int earlierJumps = atJumps.size();
            IndexBounds pass =
                    loop instanceof ForRange range && runsOverArray(range) ? start.afterSetting(range.index()) : start;
            IndexBounds end =
                    afterAnyPartOf(head, withJumps(steps(Steps.bodies(loop).get(0), pass), earlierJumps));
            atJumps.subList(earlierJumps, atJumps.size()).removeIf(exit -> exit.label() == null);
            if (loop instanceof ForRange range) {
                end = end.afterAssigning(
                        range.index(), binary(range.index(), Operator.ADD, number(1), SqlType.INTEGER));
            }
            IndexBounds settled = start.or(end);
            if (settled.equals(start) || !isGapless) {
                return settled;
            }
            start = settled;
        }
    }

    private boolean startsAtOne(ForRange range) {
        return range.low().equals(number(1))
                || (end(range.low(), 1) instanceof Call first
                        && first.is(CollectionFunction.FIRST)
                        && (first.argument(0).equals(array)
                                || !CollectionValues.shape(first.argument(0)).isSparse()));
    }

    private boolean runsOverArray(ForRange range) {
        return startsAtOne(range)
                && end(range.high(), 0) instanceof Call last
                && last.is(CollectionFunction.COUNT, CollectionFunction.LAST)
                && last.argument(0).equals(array)
                && !Trees.any(range, node -> Written.targets(node).contains(array));
    }

    /** A bound without what stands in for an empty array's, or refuses it. */
    private static Expr end(Expr bound, int ifEmpty) {
        return bound instanceof Call call
                        && (call.is(BuiltIn.NOT_NULL)
                                || (call.is(BuiltIn.COALESCE)
                                        && call.argument(1).equals(number(ifEmpty))))
                ? call.argument(0)
                : bound;
    }

    private IndexBounds withJumps(IndexBounds end, int earlierJumps) {
        return atJumps.subList(earlierJumps, atJumps.size()).stream()
                .map(Exit::bounds)
                .reduce(end, IndexBounds::or);
    }

    /** What still holds wherever the code may stop. */
    private IndexBounds afterAnyPartOf(Node code, IndexBounds start) {
        IndexBounds bounds = start;
        for (Expr target : Lists.flatMap(Trees.all(code, Node.class), Written::targets)) {
            if (target instanceof Variable variable) {
                bounds = variable.equals(array) ? bounds.afterEmptying() : bounds.afterAssigning(variable, null);
            }
        }
        return bounds;
    }

    /** The code may read elements and ask about keys, and nothing else. */
    private void reads(Node code, IndexBounds bounds) {
        Trees.walk(code, node -> {
            isGapless &= !node.equals(array)
                    && !Lists.any(Written.targets(node), target -> Trees.any(target, array::equals));
            if (!(node instanceof Call call && isRead(call))) {
                return true;
            }
            if (call.is(CollectionFunction.ELEMENT)) {
                safeElements.merge(call, bounds.isPresent(call.argument(1)), Boolean::logicalAnd);
            }
            call.arguments().stream().skip(1).forEach(key -> reads(key, bounds));
            return false;
        });
    }

    private boolean isRead(Call call) {
        return call.is(
                        CollectionFunction.ELEMENT,
                        CollectionFunction.EXISTS,
                        CollectionFunction.COUNT,
                        CollectionFunction.FIRST,
                        CollectionFunction.LAST,
                        CollectionFunction.NEXT,
                        CollectionFunction.PRIOR,
                        CollectionFunction.ROWS)
                && call.argument(0).equals(array);
    }
}
