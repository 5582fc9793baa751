package dev.sqlferry.rules.lowering.handlers;

import static dev.sqlferry.grammar.ast.Exprs.isNotNull;
import static dev.sqlferry.grammar.ast.Exprs.variable;

import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Parameter;
import dev.sqlferry.grammar.ast.Ddl.ParameterMode;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.Return;
import dev.sqlferry.grammar.ast.Script.TransactionAction;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.Effects;
import dev.sqlferry.translator.analysis.Project;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.engine.Variants;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.SourceTrait;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Turns handlers and signals into EXCEPTION blocks, and gives procedures the variants that these need. */
public final class Handlers extends Rule {
    public Handlers() {
        super(new RuleDoc(
                "handler",
                "A handler becomes an EXCEPTION part where that undoes no earlier write. Otherwise the statements are cut into parts that each end with a write. Each part gets its own, or a loop runs the parts under one. A routine that writes under a caller's handler gets a variant NAME_try, which returns its error.",
                "The source keeps the work done before an error, and can resume. A PL/pgSQL handler undoes its whole block, and allows no COMMIT in it. ",
                "Read the rows into a table first, and loop over that.",
                """
                CREATE MULTISET TABLE ledger (id INTEGER NOT NULL) UNIQUE PRIMARY INDEX (id);
                REPLACE PROCEDURE post ()
                BEGIN
                  DECLARE EXIT HANDLER FOR SQLEXCEPTION INSERT INTO ledger VALUES (99);
                  INSERT INTO ledger VALUES (1);
                  INSERT INTO ledger VALUES (1);
                END;
                CALL post();
                SELECT id FROM ledger ORDER BY 1;
                -- expect:
                -- 1
                -- 99"""));
        on(
                Block.class,
                (block, context) -> context.inRoutine() || context.enclosing(Block.class) != null
                        ? block
                        : lowered(block, false, context));
        on(
                Drop.class,
                (drop, context) -> (drop.kind() == ObjectKind.PROCEDURE || drop.kind() == ObjectKind.FUNCTION)
                                && RollbackAnalysis.returnsErrors(drop.name(), context.project())
                        ? Variants.droppedWith(
                                drop, ObjectKind.PROCEDURE, List.of(variantOf(drop.name(), context.project())))
                        : drop);
        on(Trigger.class, (trigger, context) -> trigger.withBody(lowered(trigger.body(), false, context)));
        on(
                Routine.class,
                (routine, context) -> RollbackAnalysis.returnsErrors(routine.name(), context.project())
                        ? withVariant(routine, context)
                        : routine.withBody(lowered(
                                routine.body(),
                                routine.returns() == null
                                        && routine.returnsRows().isEmpty(),
                                context)));
    }

    private Statement lowered(Statement body, boolean endsInReturn, RuleContext context) {
        return new HandlerLowering(doc(), context, body, endsInReturn).lower(null);
    }

    public static ObjectName variantOf(ObjectName procedure, Project project) {
        return Variants.name(procedure, "_try", project);
    }

    private record Variant(Map<ObjectName, ObjectName> procedures) {}

    /** The procedure that a name is the variant of; any other name stays. */
    public static ObjectName procedureOf(ObjectName name, Project project) {
        return project.summary(
                        Variant.class,
                        all -> new Variant(all.routines().stream()
                                .map(Routine::name)
                                .collect(
                                        Collectors.toMap(own -> variantOf(own, all), own -> own, (one, other) -> one))))
                .procedures()
                .getOrDefault(name, name);
    }

    private Statement withVariant(Routine routine, RuleContext context) {
        RaisedCondition failure = new RaisedCondition(
                variable(context.freshName("failure_state"), SqlType.TEXT),
                variable(context.freshName("failure_message"), SqlType.TEXT),
                null);
        List<Variable> outcome = List.of((Variable) failure.state(), (Variable) failure.message());
        Variable result = routine.returns() == null ? null : variable(context.freshName("result"), routine.returns());
        Routine procedure = result == null ? routine : FunctionVariants.asProcedure(routine, result);
        Routine variant = procedure
                .withSignature(
                        variantOf(routine.name(), context.project()),
                        Lists.concat(
                                Lists.map(
                                        procedure.parameters(),
                                        given -> new Parameter(given.meta(), given.variable(), given.mode(), null)),
                                Lists.map(
                                        outcome,
                                        variable -> new Parameter(Meta.NONE, variable, ParameterMode.OUT, null))))
                .withBody(new HandlerLowering(doc(), context, procedure.body(), true).lower(failure));
        Statement call = new Invoke(
                Meta.NONE,
                variant.name(),
                Lists.map(
                        variant.parameters(),
                        parameter -> new Argument(Meta.NONE, null, parameter.variable(), parameter.mode())));
        List<Statement> raise = List.of(failure.raise());
        Statement rethrow = If.of(
                isNotNull(failure.state()),
                context.project().has(SourceTrait.COMMITS_EACH_STATEMENT)
                                && Effects.of(context).commits(routine.name())
                        ? Lists.concat(List.of(Steps.transaction(TransactionAction.COMMIT)), raise)
                        : raise);
        List<Statement> steps = new ArrayList<>(List.of(call, rethrow));
        List<Variable> variables = new ArrayList<>(outcome);
        if (result != null) {
            variables.add(result);
            steps.add(new Return(Meta.NONE, result));
        }
        Block body =
                Block.of(Lists.map(variables, variable -> new VariableDeclaration(Meta.NONE, variable, null)), steps);
        return Steps.sequence(List.of(variant, Trees.withMeta(routine.withBody(body), Meta.NONE)));
    }
}
