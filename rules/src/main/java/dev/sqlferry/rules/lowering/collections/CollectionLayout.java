package dev.sqlferry.rules.lowering.collections;

import static dev.sqlferry.grammar.ast.Exprs.binary;
import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.cast;
import static dev.sqlferry.grammar.ast.Exprs.number;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static dev.sqlferry.translator.ir.CollectionValues.listOf;
import static dev.sqlferry.translator.ir.CollectionValues.shape;
import static dev.sqlferry.translator.ir.Conversions.asText;
import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Cast;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.ir.RuntimeFunction;

/**
 * The two forms of a collection. A keyed one is a JSON document with the text of each element, and any other an array.
 * Most helpers take both. The values here are lowered already.
 */
public final class CollectionLayout {
    private CollectionLayout() {}

    /** An array can have no gaps, and no arrays as its elements. */
    public static boolean isKeyed(SqlType.Elements shape) {
        SqlType.Elements inner = shape.element().collection();
        return shape.isSparse() || (inner != null && !isKeyed(inner));
    }

    static boolean isKeyed(Expr collection) {
        return isKeyed(shape(collection));
    }

    /** A deleted element of a nested table keeps its place. */
    static boolean hasPlaceholders(Expr collection) {
        return isKeyed(collection) && shape(collection).key() == null;
    }

    static Expr emptyOf(SqlType type) {
        return cast(text("{}"), type);
    }

    static Expr fromArray(Expr array, SqlType type) {
        return isKeyed(requireNonNull(type.collection()))
                ? call(RuntimeFunction.KEYED, type, array)
                : cast(array, type);
    }

    static Expr toArray(Expr collection) {
        if (!isKeyed(collection)) {
            return collection;
        }
        SqlType array = listOf(shape(collection).element());
        // Elements that are arrays stay text.
        return isKeyed(requireNonNull(array.collection()))
                ? call(RuntimeFunction.ELEMENTS, listOf(SqlType.TEXT), collection)
                : cast(call(RuntimeFunction.ELEMENTS, array, collection), array);
    }

    /** An element as a keyed collection holds it. */
    public static Expr held(Expr element) {
        Expr bare = element instanceof Cast cast && cast.target().holdsSameAs(SqlType.NUMBER) ? cast.value() : element;
        if (bare instanceof Literal literal && bare.type().isInteger()) {
            return text(literal.value());
        }
        return element.type().isText() ? element : asText(element);
    }

    /** Whether a value can be written twice at little cost. */
    public static boolean canRepeat(Expr value) {
        return !Trees.any(
                value,
                node -> node instanceof RoutineCall call && !call.arguments().isEmpty());
    }

    /** An index, which fails if it lies outside the collection. */
    static Expr checkedIndex(Expr collection, Expr index) {
        int capacity = shape(collection).capacity();
        Integer known = Exprs.intValue(index);
        return capacity == SqlType.ANY || (known != null && known <= capacity)
                ? call(RuntimeFunction.SUBSCRIPT, SqlType.INTEGER, collection, index)
                : call(RuntimeFunction.SUBSCRIPT, SqlType.INTEGER, collection, index, number(capacity));
    }

    /** The key of an element in a keyed collection. */
    static Expr place(Expr collection, Expr key) {
        return hasPlaceholders(collection) && canRepeat(collection) ? checkedIndex(collection, key) : key;
    }

    static Expr nextPlace(Expr collection) {
        Expr size = hasPlaceholders(collection)
                ? call(RuntimeFunction.SIZE_OF, SqlType.INTEGER, collection)
                : call(RuntimeFunction.COUNT_OF, SqlType.INTEGER.notNull(), collection);
        return binary(size, Operator.ADD, number(1), SqlType.INTEGER);
    }
}
