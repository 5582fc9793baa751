package dev.sqlferry.rules.target.postgres.session;

import static dev.sqlferry.grammar.ast.Exprs.bool;

import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Ddl.Grant;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Parameter;
import dev.sqlferry.grammar.ast.Ddl.ParameterMode;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.Return;
import dev.sqlferry.grammar.ast.RoutineTraits;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.CallGraph;
import dev.sqlferry.translator.analysis.Project;
import dev.sqlferry.translator.analysis.Summary;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.ir.Steps;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Looks after the callers from outside of a function that has become a procedure. */
public final class CallableFunctions extends Rule {
    /** The routines that a statement names without their parameters, which needs the name to be unique. */
    private static final Summary<Set<ObjectName>> NAMED = new Summary<>(project -> {
        Set<ObjectName> names = new HashSet<>();
        for (Statement unit : project.units()) {
            project.steps(unit, Grant.class).forEach(grant -> names.add(grant.object()));
            project.steps(unit, Drop.class).forEach(drop -> names.add(drop.name()));
        }
        return names;
    });

    public CallableFunctions() {
        super(new RuleDoc(
                "function-as-procedure",
                "A public function that has become a procedure is reported. One that only commits also stays a function for callers outside the input, where its commit waits for theirs.",
                "Only a procedure can commit, or hand back OUT parameters as the source did. A driver's {? = call f(?)} needs a function.",
                "Have applications CALL it, with one more argument for its result.",
                """
                -- from: oracle
                CREATE TABLE booking (seat_no NUMBER);
                CREATE FUNCTION book (seat NUMBER) RETURN NUMBER IS BEGIN INSERT INTO booking VALUES (seat); COMMIT; RETURN seat; END;
                /
                DECLARE booked NUMBER := book(12); BEGIN NULL; END;
                /
                SELECT seat_no FROM booking;
                -- expect:
                -- 12"""));
        onlyWith(Capability.PROCEDURES);
        on(
                Routine.class,
                (routine, context) -> context.boundUnit() instanceof Routine bound
                                && bound.parameters().size()
                                        == routine.parameters().size()
                                && wasPublicFunction(bound, context.project())
                        ? served(routine, bound, context)
                        : routine);
    }

    /** Its result is the one parameter that the source does not have. */
    private static boolean wasPublicFunction(Routine bound, Project project) {
        if (bound.kind() != ObjectKind.PROCEDURE
                || bound.parameters().isEmpty()
                || bound.traits().isPrivate()
                || project.isHoisted(bound)) {
            return false;
        }
        Parameter last = Lists.last(bound.parameters());
        return last.mode() == ParameterMode.OUT
                && !last.span().isKnown()
                && last.variable().name().startsWith("result");
    }

    private Statement served(Routine procedure, Routine bound, RuleContext context) {
        List<Parameter> inputs =
                procedure.parameters().subList(0, procedure.parameters().size() - 1);
        boolean canStay = Lists.all(inputs, input -> input.mode() == ParameterMode.IN)
                && CallGraph.of(context.project()).overloads(bound.name()).size() == 1
                && !NAMED.of(context).contains(bound.name());
        if (!canStay) {
            context.review(
                    doc(), procedure, bound.name() + " is now a procedure, so callers outside the input must CALL it");
            return procedure;
        }
        context.review(
                doc(),
                procedure,
                bound.name() + " commits only when it is run by CALL; as a function it leaves that to its caller");
        // As INOUT, the result tells the procedure's signature from the function's.
        Variable result = Lists.last(procedure.parameters()).variable();
        List<Parameter> parameters = Lists.append(inputs, new Parameter(Meta.NONE, result, ParameterMode.INOUT, null));
        Statement call = new Invoke(
                Meta.NONE,
                procedure.name(),
                Lists.map(
                        parameters,
                        given -> new Argument(Meta.NONE, null, Trees.detached(given.variable()), given.mode())));
        Block body = Block.of(
                List.of(new VariableDeclaration(Meta.NONE, result, null)),
                List.of(
                        Steps.helper("leave_commits", bool(true)),
                        call,
                        Steps.helper("leave_commits", bool(false)),
                        new Return(Meta.NONE, result)));
        Routine function = new Routine(
                Meta.NONE,
                ObjectKind.FUNCTION,
                procedure.name(),
                Lists.map(inputs, Trees::detached),
                result.type(),
                List.of(),
                RoutineTraits.NONE,
                body);
        return Steps.sequence(List.of(procedure.withSignature(procedure.name(), parameters), function));
    }
}
