package dev.sqlferry.rules.lowering.collections;

import static dev.sqlferry.grammar.ast.Exprs.binary;
import static dev.sqlferry.grammar.ast.Exprs.bool;
import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.isCall;
import static dev.sqlferry.grammar.ast.Exprs.not;
import static dev.sqlferry.grammar.ast.Exprs.number;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Cast;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.FunctionSymbol;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Script.Manual;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.Changes;
import dev.sqlferry.translator.analysis.Volatility;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.CollectionValues;
import dev.sqlferry.translator.ir.RuntimeFunction;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The operations on one associative array, made on its buckets. */
final class BucketedArray {
    /** Each helper that reads an element, with the one that finds its bucket too. */
    private static final Map<FunctionSymbol, RuntimeFunction> READS = Map.of(
            RuntimeFunction.HAS_ELEMENT,
            RuntimeFunction.HAS_KEY,
            RuntimeFunction.ELEMENT,
            RuntimeFunction.VALUE_OF,
            RuntimeFunction.KNOWN_ELEMENT,
            RuntimeFunction.KNOWN_VALUE);

    private final Variable list;
    private final Variable buckets;
    private final @Nullable Variable count;
    private final RuleContext context;
    private final Map<String, Variable> temporaries = new HashMap<>();

    BucketedArray(Variable list, Variable buckets, Statement code, RuleContext context) {
        this.list = list;
        this.buckets = buckets;
        this.context = context;
        this.count = Trees.any(code, node -> isOn(node, list, RuntimeFunction.COUNT_OF))
                ? context.declare(list.name() + "_count", SqlType.INTEGER, null)
                : null;
    }

    /** The associative array that a statement sets or deletes one element of. */
    static @Nullable Variable changedBy(Assign assign) {
        SqlType.Elements shape = assign.target().type().collection();
        if (!(assign.target() instanceof Variable list && list.field() == null)
                || shape == null
                || shape.key() == null
                || !(assign.value() instanceof Call change)) {
            return null;
        }
        boolean deletesOne = isOn(change, list, RuntimeFunction.WITHOUT_ELEMENTS)
                && change.argument(1).equals(change.argument(2));
        return deletesOne || isOn(change, list, RuntimeFunction.WITH_ELEMENT) ? list : null;
    }

    static boolean isEmpty(@Nullable Expr value) {
        return value instanceof Cast cast && cast.value().equals(text("{}"));
    }

    private static boolean empties(Node node, Variable list) {
        return node instanceof Assign assign && assign.target().equals(list) && isEmpty(assign.value());
    }

    private static boolean isOn(Node node, Variable list, FunctionSymbol... helpers) {
        return isCall(node, helpers) && ((Call) node).argument(0).equals(list);
    }

    private static boolean readsElement(Node node, Variable list) {
        return node instanceof Call call
                && call.isIn(READS.keySet())
                && call.argument(0).equals(list);
    }

    /** The key of an element that is read is written twice, so it must have no effects. */
    static boolean usesOnlyElements(Node code, Variable list) {
        boolean[] only = {true};
        Trees.walk(code, part -> {
            boolean changes = part instanceof Assign assign && list.equals(changedBy(assign));
            if (!changes && !readsElement(part, list) && !isOn(part, list, RuntimeFunction.COUNT_OF)) {
                only[0] &= !list.equals(part) && !(part instanceof Manual);
                return !empties(part, list);
            }
            List<Expr> arguments = ((Call) (changes ? ((Assign) part).value() : part)).arguments();
            List<Expr> rest = arguments.subList(1, arguments.size());
            only[0] &= Lists.all(rest, argument -> usesOnlyElements(argument, list))
                    && (rest.isEmpty()
                            || !Trees.any(rest.get(0), key -> key instanceof RoutineCall || Volatility.changes(key)));
            return false;
        });
        return only[0];
    }

    /** For an array that starts empty. */
    List<Statement> start() {
        return count == null ? List.of() : List.of(Steps.assign(count, number(0)));
    }

    List<Statement> split() {
        boolean hasNumbers = !requireNonNull(CollectionValues.shape(list).key()).isText();
        Statement fill =
                Steps.assign(buckets, call(RuntimeFunction.TO_BUCKETS, buckets.type(), list, bool(hasNumbers)));
        return count == null
                ? List.of(fill)
                : List.of(fill, Steps.assign(count, call(RuntimeFunction.COUNT_OF, SqlType.INTEGER, list)));
    }

    Statement joined() {
        return Steps.assign(list, call(RuntimeFunction.FROM_BUCKETS, list.type(), buckets));
    }

    <N extends Node> N rewritten(N code) {
        return Trees.replace(code, node -> {
            if (node instanceof Assign assign && list.equals(changedBy(assign))) {
                return Steps.inPlaceOf(assign, change((Call) assign.value()));
            }
            if (empties(node, list)) {
                Statement emptying = Steps.assign(buckets, text("{}"));
                return Steps.inPlaceOf(
                        (Statement) node,
                        count == null ? List.of(emptying) : List.of(emptying, Steps.assign(count, number(0))));
            }
            if (isOn(node, list, RuntimeFunction.COUNT_OF)) {
                return count;
            }
            if (!readsElement(node, list)) {
                return null;
            }
            Call read = (Call) node;
            Expr key = rewritten(read.argument(1));
            // The planner inlines the shorter form only for a simple key.
            return Changes.isPlain(key)
                    ? read.withFunction(requireNonNull(READS.get(read.function())))
                            .withArguments(buckets, key)
                    : read.withArguments(bucket(key), key);
        });
    }

    private Expr bucket(Expr key) {
        return call(BuiltIn.ARRAY_ELEMENT, list.type(), buckets, call(RuntimeFunction.BUCKET_OF, SqlType.INTEGER, key));
    }

    private List<Statement> change(Call call) {
        List<Statement> steps = new ArrayList<>();
        Expr key = rewritten(call.argument(1));
        if (!Changes.isPlain(key) || (count != null && Trees.any(key, count::equals))) {
            Variable computed = temporary("_key", key.type().isText() ? SqlType.TEXT : SqlType.INTEGER);
            steps.add(Steps.assign(computed, key));
            key = computed;
        }
        boolean sets = call.is(RuntimeFunction.WITH_ELEMENT);
        Statement change = Steps.assign(
                bucket(key),
                sets
                        ? call(RuntimeFunction.BUCKET_WITH, list.type(), buckets, key, rewritten(call.argument(2)))
                        : call.withArguments(bucket(key), key, key));
        if (count == null) {
            return Lists.append(steps, change);
        }
        Variable wasThere = temporary("_has_key", SqlType.BOOLEAN);
        Expr counted = binary(count, sets ? Operator.ADD : Operator.SUBTRACT, number(1), SqlType.INTEGER);
        return Lists.concat(
                steps,
                List.of(
                        Steps.assign(wasThere, call(RuntimeFunction.HAS_KEY, SqlType.BOOLEAN, buckets, key)),
                        change,
                        If.of(sets ? not(wasThere) : wasThere, List.of(Steps.assign(count, counted)))));
    }

    private Variable temporary(String suffix, SqlType type) {
        return temporaries.computeIfAbsent(suffix, absent -> context.declare(list.name() + suffix, type, null));
    }
}
