package dev.sqlferry.rules.host.python.code;

import static dev.sqlferry.rules.host.python.tree.Python.DB;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Ddl.Parameter;
import dev.sqlferry.grammar.ast.Ddl.ParameterMode;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Declaration.CursorDeclaration;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Expr.SessionVariable;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.OpenCursor;
import dev.sqlferry.grammar.ast.SourceExpr.MemberOf;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.host.python.tree.Py;
import dev.sqlferry.rules.host.python.tree.Step;
import dev.sqlferry.rules.lowering.common.Definitions;
import dev.sqlferry.rules.lowering.procedure.SuppliedCalls;
import dev.sqlferry.translator.engine.Resources;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.ir.CollectionFunction;
import dev.sqlferry.translator.ir.ObjectFunction;
import dev.sqlferry.translator.ir.RuntimeFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Translates calls of routines. A procedure returns its outputs, and then the cursors that it hands to its client. */
final class Calls {
    private static final Set<String> SUPPLIED = Resources.words(Calls.class, "procedures.txt");

    private final UnitCode code;

    Calls(UnitCode code) {
        this.code = code;
    }

    /** A variable of the routine around a nested one, which keeps what it was given even if the nested one fails. */
    static boolean isCaptured(Parameter parameter) {
        return parameter.mode() == ParameterMode.INOUT
                && !parameter.span().isKnown()
                && !parameter.name().equals("self");
    }

    static List<Variable> resultSets(Routine routine) {
        return Trees.all(routine, OpenCursor.class).stream()
                .filter(OpenCursor::returned)
                .map(OpenCursor::cursor)
                .distinct()
                .toList();
    }

    @Nullable
    Routine callee(ObjectName name, List<Argument> arguments) {
        return code.names.callee(name, arguments, code.context.boundUnit());
    }

    /** Null if the input has no such function, which the engine then has to have. */
    @Nullable
    Py function(RoutineCall call) {
        Routine callee = callee(call.name(), call.arguments());
        if (callee == null) {
            return isInRuntime(call.name()) ? supplied(call.name(), call.arguments()) : null;
        }
        if (Lists.any(callee.parameters(), parameter -> parameter.mode() != ParameterMode.IN)) {
            throw code.manual(call, "a function with an OUT parameter is not called inside an expression in Python");
        }
        return call(callee, call.name(), call.arguments(), call);
    }

    private Py call(Routine callee, ObjectName name, List<Argument> arguments, Node at) {
        if (code.context.inRoutine() && code.names.changesWhileRunning(callee)) {
            throw code.manual(
                    at,
                    "a script defines " + name + " anew between its calls, and a Python function has one definition");
        }
        List<Parameter> parameters = callee.parameters();
        List<@Nullable Argument> given = Definitions.linedUp(callee, arguments);
        List<Py> values = new ArrayList<>(List.of(DB));
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            Argument argument = given.get(i);
            Expr value = argument != null ? argument.value() : requireNonNullElse(parameter.defaultValue(), Exprs.NULL);
            if (parameter.mode() != ParameterMode.OUT) {
                boolean isChanged = parameter.mode() == ParameterMode.INOUT
                        && !isCaptured(parameter)
                        && Types.isWhole(value.type())
                        && code.handlers.canSeeErrors();
                SqlType type = parameter.variable().type();
                values.add(isChanged ? code.casts.stored(value, type) : code.casts.widened(value, type));
            }
        }
        // A source's rule may have added parameters.
        arguments.stream().skip(parameters.size()).forEach(argument -> values.add(code.value(argument.value())));
        return Py.call(code.names.ofRoutine(callee, name), values);
    }

    List<Step> procedure(Statement call, ObjectName name, List<Argument> arguments) {
        Routine callee = callee(name, arguments);
        if (callee == null) {
            return outside(call, name, arguments);
        }
        List<Step> steps = receiving(callee, call(callee, name, arguments, call), arguments);
        List<@Nullable Argument> given = Definitions.linedUp(callee, arguments);
        List<Py> captured = IntStream.range(0, given.size())
                .filter(i -> isCaptured(callee.parameters().get(i)))
                .mapToObj(i ->
                        code.collections.target(requireNonNull(given.get(i)).value()))
                .toList();
        if (captured.isEmpty() || !code.handlers.canSeeErrors()) {
            return steps;
        }
        return code.handlers.onFailure(
                steps,
                failure -> Step.assign(
                        new Py.Items(false, captured),
                        failure.dot("captured")
                                .method("pop", new Py.Text(code.names.ofUnit(callee)), new Py.Items(false, captured))));
    }

    private List<Step> receiving(Routine callee, Py invocation, List<Argument> arguments) {
        List<@Nullable Argument> given = Definitions.linedUp(callee, arguments);
        List<Integer> outputs = Lists.filter(
                Lists.generate(callee.parameters().size(), i -> i),
                i -> callee.parameters().get(i).mode() != ParameterMode.IN);
        int skipped = callee.returns() == null ? 0 : 1;
        int count = skipped + outputs.size() + resultSets(callee).size();
        if (count == skipped || (outputs.isEmpty() && !passesResultsOn(callee))) {
            return List.of(new Step.Evaluate(invocation));
        }
        Py held = count == 1 ? invocation : code.scope.fresh("outputs");
        IntFunction<Py> result = i -> count == 1 ? held : held.at(Py.number(skipped + i));
        List<Step> steps = new ArrayList<>(count == 1 ? List.of() : List.of(Step.assign(held, invocation)));
        List<Expr> targets =
                Lists.map(outputs, i -> requireNonNull(given.get(i)).value());
        if (Lists.all(targets, Calls::isPlace)) {
            List<Py> values = Lists.generate(
                    targets.size(),
                    i -> received(result.apply(i), callee.parameters().get(outputs.get(i)), targets.get(i)));
            if (count > 1 && count == targets.size() && values.equals(Lists.generate(count, result))) {
                return List.of(Step.assign(Py.tuple(Lists.map(targets, code.collections::target)), invocation));
            }
            steps.addAll(Lists.generate(
                    targets.size(), i -> Step.assign(code.collections.target(targets.get(i)), values.get(i))));
        } else {
            steps.add(new Step.Evaluate(
                    Py.call("show_values", Lists.prepend(DB, Lists.generate(targets.size(), result)))));
        }
        for (int i = targets.size(); i < count - skipped && passesResultsOn(callee); i++) {
            steps.add(new Step.Evaluate(result.apply(i).method("show", DB)));
        }
        return steps;
    }

    private boolean passesResultsOn(Routine callee) {
        return !code.context.inRoutine()
                || Trees.any(callee, node -> node instanceof CursorDeclaration cursor && cursor.toClient());
    }

    private static boolean isPlace(Expr value) {
        return value instanceof Variable
                || value instanceof SessionVariable
                || value instanceof MemberOf
                || Exprs.isCall(
                        value, CollectionFunction.ELEMENT, CollectionFunction.ELEMENT_OR_NEW, ObjectFunction.UNPACK);
    }

    private Py received(Py value, Parameter parameter, Expr target) {
        return code.casts.fitted(value, parameter.variable().type(), CollectionCalls.typeOf(target), target);
    }

    /** A procedure of the runtime, or one that the input does not define. */
    private List<Step> outside(Statement call, ObjectName name, List<Argument> arguments) {
        Parameters.refuseHostValue(Invoke.of(name, List.of()), code);
        boolean isSupplied = RuntimeFunction.includes(name);
        if (isInRuntime(name)) {
            List<Py> outputs = Lists.map(
                    Lists.filter(arguments, argument -> argument.mode() != ParameterMode.IN),
                    argument -> code.collections.target(argument.value()));
            Py result = supplied(name, arguments);
            return List.of(outputs.isEmpty() ? new Step.Evaluate(result) : Step.assign(Py.tuple(outputs), result));
        }
        if (code.engineHas(Capability.PROCEDURES)) {
            return code.sqlSteps.engineCall(new Invoke(call.meta(), name, arguments));
        }
        if (isSupplied) {
            List<Statement> steps = SuppliedCalls.translate(
                    Trees.withMeta(Invoke.of(name, arguments), call.meta()), HostDocs.HOST, code.context);
            if (steps == null) {
                throw code.manual(call, "this supplied procedure is not translated for " + code.context.targetTitle());
            }
            return code.steps(steps);
        }
        List<Py> given = Lists.map(
                arguments,
                argument -> argument.name() == null
                        ? code.value(argument.value())
                        : new Py.Keyword(Types.attribute(argument.name()), code.value(argument.value())));
        return List.of(new Step.Evaluate(
                new Py.Call(Py.call("missing_routine", new Py.Text(name.toString())), Lists.prepend(DB, given))));
    }

    static boolean isInRuntime(ObjectName name) {
        return RuntimeFunction.includes(name) && SUPPLIED.contains(name.name());
    }

    private Py supplied(ObjectName name, List<Argument> arguments) {
        List<Py> values = code.values(
                Lists.map(Lists.filter(arguments, argument -> argument.mode() != ParameterMode.OUT), Argument::value));
        if (name.name().equals("dbms_lob_createtemporary")) {
            // The runtime cannot tell from a NULL whether it is to be text or bytes.
            values = List.of(
                    values.get(0),
                    arguments.get(0).value().type().kind().isBinary() ? new Py.Constant("b\"\"") : new Py.Text(""));
        }
        return Py.call(name.name(), Lists.prepend(DB, values));
    }
}
