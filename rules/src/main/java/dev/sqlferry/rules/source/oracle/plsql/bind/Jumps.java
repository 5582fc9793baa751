package dev.sqlferry.rules.source.oracle.plsql.bind;

import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Jump;
import dev.sqlferry.grammar.ast.Procedural.Loop;
import dev.sqlferry.grammar.ast.SourceStep.Goto;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.bind.Written;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replaces GOTO with blocks and loops, where its place allows that. It works on trees that are not yet bound. */
final class Jumps {

    private Jumps() {}

    static List<Statement> structured(List<Statement> written) {
        List<Statement> steps = new ArrayList<>();
        for (Statement step : written) {
            String label = Steps.labelOf(step);
            int first = label == null
                    ? steps.size()
                    : (int) steps.stream()
                            .takeWhile(earlier -> !goesTo(earlier, label))
                            .count();
            if (first < steps.size()) {
                String name = "before_" + label;
                List<Statement> skipped = replaced(steps.subList(first, steps.size()), label, true, name);
                steps.subList(first, steps.size()).clear();
                steps.add(new Block(Meta.NONE, name, List.of(), skipped, List.of(), List.of()));
            }
            steps.add(step);
        }
        return repeated(steps);
    }

    /** What lies between a label and the last jump back to it becomes a loop that runs once, unless it is continued. */
    private static List<Statement> repeated(List<Statement> written) {
        List<Statement> steps = new ArrayList<>(written);
        for (int at = steps.size() - 1; at >= 0; at--) {
            String label = Steps.labelOf(steps.get(at));

            int end = label == null ? at : steps.size();
            while (end > at && !goesTo(steps.get(end - 1), label)) {
                end--;
            }
            List<Statement> span = steps.subList(at, end);
            if (!span.isEmpty() && !Lists.any(span, Jumps::leavesOuterLoop)) {
                String name = "again_" + label;
                List<Statement> body = replaced(span, label, false, name);
                span.clear();
                steps.add(
                        at, new Loop(Meta.NONE, name, null, Lists.append(body, new Jump(Meta.NONE, true, name, null))));
            }
        }
        return steps;
    }

    /** Whether it has an EXIT or CONTINUE with no label, which a new loop around it would take for its own. */
    private static boolean leavesOuterLoop(Statement step) {
        boolean[] found = {false};
        Trees.walk(step, node -> {
            found[0] |= node instanceof Jump jump && jump.label() == null;
            return !Written.isLoop(node);
        });
        return found[0];
    }

    private static boolean goesTo(Statement step, @Nullable String label) {
        return Trees.any(step, Goto.class, jump -> jump.label().equals(label));
    }

    private static List<Statement> replaced(
            List<Statement> steps, @Nullable String label, boolean leaves, String name) {
        return Lists.map(
                steps,
                step -> Trees.replace(
                        step,
                        node -> node instanceof Goto jump && jump.label().equals(label)
                                ? new Jump(jump.meta(), leaves, name, null)
                                : null));
    }
}
