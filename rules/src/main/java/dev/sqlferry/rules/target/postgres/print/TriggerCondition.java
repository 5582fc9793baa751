package dev.sqlferry.rules.target.postgres.print;

import static dev.sqlferry.grammar.ast.Exprs.isCall;

import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Ddl.TriggerEvent;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Binary;
import dev.sqlferry.grammar.ast.Expr.IsNull;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.Not;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Branch;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.lowering.common.ScriptSteps;
import dev.sqlferry.translator.ir.BuiltIn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The test that stands around all of a trigger's work, which WHEN makes without calling the trigger's function. */
record TriggerCondition(Expr condition, Block rest) {
    /** Null if there is none. WHEN keeps its columns' types from being altered, so it may name only those that UPDATE OF does. */
    static @Nullable TriggerCondition of(Trigger trigger) {
        TriggerEvent event = trigger.event();
        if (!event.eachRow()
                || !event.operation().equals("UPDATE")
                || !(trigger.body() instanceof Block body)
                || !body.declarations().isEmpty()
                || !body.catches().isEmpty()) {
            return null;
        }
        // The last step is the RETURN that leaves the row as it is.
        List<Statement> steps = ScriptSteps.flat(body.body());
        if (steps.size() != 2
                || !(steps.get(0) instanceof If choice)
                || choice.branches().size() != 1
                || !choice.otherwise().isEmpty()) {
            return null;
        }
        Branch only = choice.branches().get(0);
        return Trees.any(only.condition(), part -> !isPlain(part, event.columns()))
                        || event.columns().isEmpty()
                ? null
                : new TriggerCondition(only.condition(), body.withBody(Lists.append(only.body(), steps.get(1))));
    }

    private static boolean isPlain(Node part, List<String> columns) {
        if (part instanceof Variable row) {
            return List.of("old", "new").contains(row.name())
                    && row.field() != null
                    && columns.contains(row.field())
                    && !row.type().isUnknown();
        }
        return part instanceof Literal
                || part instanceof Not
                || part instanceof IsNull
                || isCall(part, BuiltIn.UPPER, BuiltIn.RTRIM, BuiltIn.COALESCE)
                || (part instanceof Binary test
                        && (test.operator().isComparison()
                                || test.operator() == Operator.AND
                                || test.operator() == Operator.OR));
    }
}
