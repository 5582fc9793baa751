package dev.sqlferry.rules.lowering.collections;

import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.number;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.CollectionValues;
import dev.sqlferry.translator.ir.RuntimeFunction;
import dev.sqlferry.translator.ir.Steps;
import java.util.List;

/** Changes a part of a variable where it is, in place of a change to a copy that is then put back. */
public final class InPlace {
    private InPlace() {}

    /** Any other statement stays as it is. */
    public static Statement of(Statement step) {
        if (step instanceof Assign assign
                && assign.value() instanceof Call change
                && change.is(RuntimeFunction.EXTENDED)
                && change.arguments().equals(List.of(assign.target(), number(1)))
                && !CollectionLayout.isKeyed(assign.target())) {
            Expr next = CollectionLayout.nextPlace(assign.target());
            return Steps.assign(
                    call(
                            BuiltIn.ARRAY_ELEMENT,
                            CollectionValues.shape(assign.target()).element(),
                            assign.target(),
                            next),
                    Exprs.NULL);
        }
        List<Statement> steps = Steps.parts(step);
        if (steps.size() == 3
                && steps.get(0) instanceof Assign take
                && take.target() instanceof Variable copy
                && !copy.span().isKnown()
                && take.value() instanceof Variable whole
                && steps.get(2) instanceof Assign back
                && back.target().equals(whole)
                && back.value().equals(copy)) {
            return Steps.inPlaceOf(
                    step,
                    List.of(Trees.replace(
                            steps.get(1),
                            node -> node instanceof Variable part && part.name().equals(copy.name())
                                    ? new Variable(part.meta(), whole.name(), part.field())
                                    : null)));
        }
        return step;
    }
}
