package dev.sqlferry.rules.target.postgres.plpgsql;

import static dev.sqlferry.grammar.ast.Exprs.bool;
import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.isNullLiteral;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static dev.sqlferry.grammar.ast.Exprs.textValue;
import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Ddl.ParameterMode;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Ddl.TriggerEvent;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.SchemaObject.TriggerTiming;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.ir.RuntimeFunction;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.List;

/** Tells a trigger which columns an UPDATE names. */
public final class UpdatedColumns extends Rule {

    public UpdatedColumns() {
        super(new RuleDoc(
                "updated-column",
                "UPDATING('column') reads a setting, which a trigger on UPDATE OF that column sets and one on any UPDATE clears. Where there can be no such triggers, it compares the old and the new value.",
                "PostgreSQL does not tell a trigger which columns a statement names.",
                "Check that setting a column to the value that it had needs no action.",
                """
                -- from: oracle
                CREATE TABLE lamp (watts NUMBER, note VARCHAR2(9));
                INSERT INTO lamp VALUES (40, NULL);
                CREATE TRIGGER noted BEFORE UPDATE ON lamp FOR EACH ROW
                BEGIN
                  IF UPDATING('watts') THEN :new.note := 'named'; END IF;
                END;
                /
                UPDATE lamp SET watts = 40;
                SELECT note FROM lamp;
                -- expect:
                -- named"""));

        on(Call.class, (call, context) -> call.is(BuiltIn.SETS_COLUMN) ? test(call, context) : call);
        on(Trigger.class, (trigger, context) -> isWatched(context) ? withWatchers(trigger, context) : trigger);
    }

    private boolean isWatched(RuleContext context) {
        return context.has(Capability.STATEMENT_TRIGGERS)
                && context.boundUnit() instanceof Trigger trigger
                && trigger.event().timing() != TriggerTiming.INSTEAD_OF;
    }

    private Expr test(Call call, RuleContext context) {
        if (isWatched(context)) {
            return call(RuntimeFunction.IS_SET, SqlType.BOOLEAN, call.argument(0));
        }
        if (isNullLiteral(call.argument(1))) {
            throw manual(call, "this trigger cannot ask which columns an UPDATE sets");
        }
        context.review(
                doc(),
                call,
                "this is false if the UPDATE sets " + textValue(call.argument(0)) + " to the value that it had");
        return call.argument(1);
    }

    /** Their names sort first, so that they fire first. */
    private static Statement withWatchers(Trigger trigger, RuleContext context) {
        TableShape shape = trigger.table().shape();
        List<String> columns = Trees.all(context.boundUnit(), Call.class).stream()
                .filter(call -> call.is(BuiltIn.SETS_COLUMN))
                .map(call -> requireNonNull(textValue(call.argument(0))))
                .filter(column -> shape == null
                        || Lists.any(shape.fields(), field -> field.name().equals(column)))
                .distinct()
                .toList();
        if (columns.isEmpty()) {
            return trigger;
        }
        List<Statement> all = new ArrayList<>(List.of(
                trigger,
                watcher(
                        trigger,
                        "_0_" + trigger.name().name(),
                        List.of(),
                        Lists.map(columns, column -> noting(column, false)))));
        for (int i = 0; i < columns.size(); i++) {
            all.add(watcher(
                    trigger,
                    "_" + (i + 1) + "_" + trigger.name().name(),
                    List.of(columns.get(i)),
                    List.of(noting(columns.get(i), true))));
        }
        return Steps.sequence(all);
    }

    private static Statement noting(String column, boolean isSet) {
        return new Invoke(
                Meta.NONE,
                RuntimeFunction.object("note_set"),
                Lists.map(
                        List.<Expr>of(text(column), bool(isSet)),
                        value -> new Argument(Meta.of(value.type()), null, value, ParameterMode.IN)));
    }

    private static Trigger watcher(Trigger trigger, String name, List<String> columns, List<Statement> steps) {
        return new Trigger(
                Meta.NONE,
                trigger.name().withName(name),
                Trees.detached(trigger.table()),
                new TriggerEvent(TriggerTiming.BEFORE, "UPDATE", columns, false, true),
                null,
                null,
                Block.of(List.of(), steps));
    }
}
