package dev.sqlferry.rules.host.python.tree;

import static dev.sqlferry.rules.host.python.tree.Python.DB;

import dev.sqlferry.grammar.ast.Kinds;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Script.Manual;
import dev.sqlferry.grammar.ast.Span;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A statement of Python, or one clause of a compound statement. */
public sealed interface Step {
    enum Kind {
        ASSIGN,
        EVALUATE,
        FLOW,
        CLAUSE,
        DEFINITION,
        LOCATED,
        UNTRANSLATED,
        VERBATIM
    }

    default Kind kind() {
        return Kinds.kind(getClass(), Kind.class);
    }

    /** The statements directly inside it. */
    default List<Step> body() {
        return List.of();
    }

    record Assign(Py target, @Nullable Py annotation, Py value) implements Step {}

    record Evaluate(Py value) implements Step {}

    /** A keyword such as return or break, and what follows it. */
    record Flow(String keyword, @Nullable Py value) implements Step {}

    /** A head such as {@code if x}, {@code except E as error} or {@code class C(B)}, and its suite. */
    record Clause(String keyword, @Nullable Py subject, Py.@Nullable Name alias, List<Step> body) implements Step {}

    record Definition(String name, List<Parameter> parameters, Py returns, List<Step> body) implements Step {}

    record Parameter(String name, Py annotation, @Nullable Py initial) {
        public static final Parameter SESSION = new Parameter("db", new Py.Global("Session"), null);
    }

    /** What stands for a statement or a declaration of the source, and so gets its comments. */
    record Located(Span span, List<Step> body) implements Step {}

    record Untranslated(Manual manual) implements Step {}

    /** Lines that have been printed already. */
    record Verbatim(String text) implements Step {}

    static Step assign(Py target, Py value) {
        return new Assign(target, null, value);
    }

    static Step clause(String keyword, @Nullable Py subject, List<Step> body) {
        return new Clause(keyword, subject, null, body);
    }

    static Step raise(Py error) {
        return new Flow("raise", error);
    }

    /** A call of a method of the session. */
    static Step session(String method, Py... arguments) {
        return new Evaluate(DB.method(method, arguments));
    }

    /** These steps, with those that are only {@link Located} in their place. */
    static List<Step> flat(List<Step> steps) {
        return Lists.flatMap(steps, step -> step instanceof Located located ? flat(located.body) : List.of(step));
    }

    /** These steps and all inside them. */
    static Stream<Step> all(List<Step> steps) {
        return steps.stream().flatMap(step -> Stream.concat(Stream.of(step), all(step.body()).toList().stream()));
    }

    /** Whether the last of these steps never goes on to a next. */
    static boolean endsFlow(List<Step> steps) {
        List<Step> flat = flat(steps);
        if (flat.isEmpty()) {
            return false;
        }
        if (!(Lists.last(flat) instanceof Clause last)) {
            return Lists.last(flat) instanceof Untranslated
                    || (Lists.last(flat) instanceof Flow flow && flow.keyword.matches("return|raise"));
        }
        for (int i = flat.size() - 1;
                last.keyword.matches("else|except") && endsFlow(flat.get(i).body());
                i--) {
            if (((Clause) flat.get(i)).keyword.matches("if|try")) {
                return true;
            }
        }
        return false;
    }
}
