package dev.sqlferry.rules.lowering.procedure;

import static dev.sqlferry.grammar.ast.Exprs.textValue;

import dev.sqlferry.api.Severity;
import dev.sqlferry.grammar.ast.LakehouseStep.RefreshView;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.RoutineEffect;
import dev.sqlferry.translator.ir.RuntimeFunction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calls of the procedures that a source supplies, as its rules name them. */
public final class SuppliedCalls {

    private SuppliedCalls() {}

    static boolean isSupplied(Invoke call) {
        return RuntimeFunction.includes(call.name());
    }

    /** Whether it only tells the client or a monitor what is going on. */
    static boolean isOnlyOutput(Node node) {
        return node instanceof Invoke
                && RoutineEffect.of(node).is(RoutineEffect.CLIENT_OUTPUT, RoutineEffect.MONITORING);
    }

    /** The statements for a call whose arguments are values; null if it has none. */
    public static @Nullable List<Statement> translate(Invoke call, RuleDoc doc, RuleContext context) {
        RoutineEffect effect = RoutineEffect.of(call);
        if (isOnlyOutput(call)) {
            context.once(doc, Severity.NOTE, call, "messages to the client and to monitors are left out");
            return List.of();
        }
        if (effect == RoutineEffect.STATISTICS) {
            context.once(
                    doc,
                    Severity.NOTE,
                    call,
                    "calls that gather statistics are left out; " + context.targetTitle()
                            + " gathers them as it writes");
            return List.of();
        }
        String views = effect == RoutineEffect.VIEW_REFRESH
                ? textValue(call.arguments().get(0).value())
                : null;
        return views == null || !views.matches("[\\w$#.,\\s]+")
                ? null
                : Lists.map(
                        List.of(views.split(",", -1)),
                        view -> new RefreshView(
                                Meta.NONE,
                                ObjectName.written(view).orIn(context.options().defaultSchema())));
    }
}
