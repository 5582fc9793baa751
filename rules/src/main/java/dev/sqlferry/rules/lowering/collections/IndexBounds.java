package dev.sqlferry.rules.lowering.collections;

import static dev.sqlferry.grammar.ast.Exprs.intValue;
import static dev.sqlferry.grammar.ast.Exprs.isCall;
import static dev.sqlferry.grammar.ast.Exprs.number;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Binary;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Cast;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.CollectionFunction;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is known, at one point of a routine, of how variables compare with the COUNT of an array that has no gaps. */
record IndexBounds(Variable array, int leastCount, Map<String, Bound> variables) {
    /** A whole number from {@code least} to COUNT + {@code beyond}; if it {@code isFixed}, whatever COUNT becomes. */
    private record Bound(int least, int beyond, boolean isFixed) {
        Bound or(Bound other) {
            return new Bound(Math.min(least, other.least), Math.max(beyond, other.beyond), isFixed && other.isFixed);
        }
    }

    static IndexBounds none(Variable array) {
        return new IndexBounds(array, 0, Map.of());
    }

    boolean isPresent(Expr key) {
        return reaches(key, 0);
    }

    /** Whether setting this element leaves no gap. */
    boolean isPresentOrNext(Expr key) {
        return reaches(key, 1);
    }

    private boolean reaches(Expr key, int beyond) {
        Bound bound = boundOf(key);
        return bound != null && bound.least() >= 1 && bound.beyond() - (bound.isFixed() ? leastCount : 0) <= beyond;
    }

    private @Nullable Bound boundOf(Expr written) {
        Expr value = bare(written);
        Integer literal = intValue(value);
        if (literal != null) {
            return literal < 0 ? null : new Bound(literal, literal, true);
        }
        if (value instanceof Variable variable) {
            return variable.field() == null ? variables.get(variable.name()) : null;
        }
        if (value instanceof Call call
                && !call.arguments().isEmpty()
                && call.argument(0).equals(array)
                && (call.is(CollectionFunction.COUNT) || (call.is(CollectionFunction.LAST) && leastCount > 0))) {
            return new Bound(Math.min(leastCount, 1), 0, false);
        }
        Bound before = value instanceof Binary sum
                        && sum.operator() == Operator.ADD
                        && sum.right().equals(number(1))
                ? boundOf(sum.left())
                : null;
        // Bounds must not grow for ever, or a loop's would never settle.
        return before == null || before.beyond() > 0 ? null : new Bound(1, before.beyond() + 1, before.isFixed());
    }

    private static Expr bare(Expr value) {
        if (value instanceof Cast cast && holdsWholeNumbers(cast.target())) {
            return bare(cast.value());
        }
        return isCall(value, BuiltIn.NOT_NULL, CollectionFunction.VALID_INDEX)
                ? bare(((Call) value).argument(0))
                : value;
    }

    private static boolean holdsWholeNumbers(SqlType type) {
        return type.isInteger() || (type.isFractional() && (type.scale() >= 0 || type.length() == SqlType.ANY));
    }

    IndexBounds afterAssigning(Variable target, @Nullable Expr value) {
        return with(
                target.name(),
                value == null || target.field() != null || !holdsWholeNumbers(target.type()) ? null : boundOf(value));
    }

    IndexBounds afterSetting(Expr key) {
        IndexBounds grown =
                new IndexBounds(array, Math.max(leastCount, requireNonNullElse(intValue(bare(key)), 1)), variables);
        return bare(key) instanceof Variable index ? grown.with(index.name(), new Bound(1, 0, false)) : grown;
    }

    IndexBounds afterEmptying() {
        Map<String, Bound> fixed = new HashMap<>(variables);
        fixed.values().removeIf(bound -> !bound.isFixed());
        return new IndexBounds(array, 0, fixed);
    }

    private IndexBounds with(String variable, @Nullable Bound bound) {
        Map<String, Bound> changed = new HashMap<>(variables);
        changed.compute(variable, (name, old) -> bound);
        return new IndexBounds(array, leastCount, changed);
    }

    /** What holds on both of two ways to one point. */
    IndexBounds or(IndexBounds other) {
        Map<String, Bound> common = new HashMap<>(variables);
        common.keySet().retainAll(other.variables.keySet());
        common.replaceAll((name, bound) -> bound.or(requireNonNull(other.variables.get(name))));
        return new IndexBounds(array, Math.min(leastCount, other.leastCount), common);
    }
}
