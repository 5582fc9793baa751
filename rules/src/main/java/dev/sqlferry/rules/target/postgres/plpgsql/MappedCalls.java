package dev.sqlferry.rules.target.postgres.plpgsql;

import static dev.sqlferry.grammar.ast.Exprs.item;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.Perform;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.settings.PackageSchemas;
import java.util.List;

/** Calls the procedures of a mapped package as the functions that stand in for them. */
public final class MappedCalls extends Rule {
    public MappedCalls() {
        super(new RuleDoc(
                "mapped-package",
                "A procedure of a supplied package that the setting packages maps onto a schema is called as a function there. It gets the IN and IN OUT arguments, and gives back the OUT and IN OUT ones.",
                "Extensions such as orafce have them so, and a function runs on every release.",
                "Install an extension that has the functions, or write them from the file in the folder signatures.",
                """
                -- from: oracle
                SELECT DBMS_LOB.GETLENGTH('none is mapped here') FROM dual;
                -- expect:
                -- 19"""));
        on(Invoke.class, (call, context) -> isMapped(call, context) ? called(call, context) : call);
    }

    private static boolean isMapped(Invoke call, RuleContext context) {
        return call.name().schema() != null
                && PackageSchemas.of(context.options())
                        .containsValue(call.name().schema())
                && context.project().routine(call.name()) == null;
    }

    private static Statement called(Invoke call, RuleContext context) {
        Statement assigned = FunctionCalls.assigningOutputs(call, context);
        if (assigned != null) {
            return assigned;
        }
        Expr result = new RoutineCall(Meta.NONE, call.name(), call.arguments());
        Statement performed = new Perform(call.meta(), Select.of(List.of(item(result)), List.of(), null));
        return context.enclosing(Block.class) == null ? Block.of(List.of(), List.of(performed)) : performed;
    }
}
