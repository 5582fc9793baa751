package dev.sqlferry.rules.source.oracle.plsql.bind;

import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.cast;
import static dev.sqlferry.grammar.ast.Exprs.number;
import static dev.sqlferry.grammar.ast.Exprs.when;
import static dev.sqlferry.translator.ir.CollectionValues.shape;
import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.translator.bind.Extension;
import dev.sqlferry.translator.ir.CollectionFunction;
import dev.sqlferry.translator.ir.CollectionValues;
import dev.sqlferry.translator.ir.Conversions;
import dev.sqlferry.translator.ir.Steps;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Binds the elements and methods of collections. */
final class CollectionMethods {
    private final Plsql plsql;

    /** For each loop index in view, the collection whose range it runs over. Such a subscript needs no check. */
    final Map<Expr, Expr> rangeOfIndex = new HashMap<>();

    CollectionMethods(Plsql plsql) {
        this.plsql = plsql;
    }

    private static SqlType keyType(SqlType.Elements shape) {
        return shape.key() != null && shape.key().isText() ? SqlType.TEXT : SqlType.INTEGER;
    }

    /** A subscript, in the type of the collection's index. */
    static Expr key(SqlType.Elements shape, Expr value) {
        SqlType key = keyType(shape);
        boolean isIndex = !key.isText()
                && value.type().isInteger()
                && (value instanceof Variable || value instanceof Literal || value instanceof Call);
        return isIndex ? value : Conversions.as(value, key);
    }

    Expr element(Expr collection, Path rest) {
        List<Argument> subscripts = rest.takeArguments();
        if (subscripts.size() > 1) {
            throw Code.unresolved(rest.at, "a collection takes one subscript");
        }
        return subscripts.isEmpty()
                ? collection
                : element(
                        collection,
                        key(shape(collection), plsql.value(subscripts.get(0).value())));
    }

    Expr element(Expr collection, Expr key) {
        if (plsql.activation != null && shape(collection).key() != null) {
            plsql.activation.readsElements = true;
        }
        boolean isValid = collection instanceof Variable
                && !shape(collection).isSparse()
                && collection.equals(rangeOfIndex.get(key));
        return CollectionValues.element(
                collection, isValid ? call(CollectionFunction.VALID_INDEX, key.type(), key) : key);
    }

    Expr method(Expr collection, Path rest) {
        String name = rest.takeName();
        SqlType.Elements shape = shape(collection);
        List<Expr> arguments = Lists.map(rest.takeArguments(), argument -> key(shape, plsql.value(argument.value())));
        if (rest.isStatement && rest.isEmpty()) {
            Expr changed = changed(collection, name, arguments, rest.at);
            // EXTEND fails by itself on the collection of a NULL object.
            boolean isPlain =
                    name.equals("extend") && arguments.isEmpty() && collection instanceof Variable && !shape.isSparse();
            plsql.emit(
                    rest.at,
                    isPlain ? Steps.assign(collection, changed) : plsql.stores.store(collection, changed, rest.at));
            return Exprs.NULL;
        }
        return switch (name + arguments.size()) {
            case "count0" -> CollectionValues.count(collection);
            case "limit0" -> limit(collection);
            case "first0" -> call(CollectionFunction.FIRST, keyType(shape), collection);
            case "last0" -> call(CollectionFunction.LAST, keyType(shape), collection);
            case "next1" -> call(CollectionFunction.NEXT, keyType(shape), collection, arguments.get(0));
            case "prior1" -> call(CollectionFunction.PRIOR, keyType(shape), collection, arguments.get(0));
            case "exists1" -> CollectionValues.exists(collection, arguments.get(0));
            default -> throw Code.unresolved(rest.at, "a collection has no such method " + name);
        };
    }

    private static Expr limit(Expr collection) {
        SqlType.Elements shape = shape(collection);
        Expr limit = shape.capacity() == SqlType.ANY ? cast(Exprs.NULL, SqlType.INTEGER) : number(shape.capacity());
        // Counting fails if the collection is NULL.
        return shape.key() != null
                ? limit
                : when(
                        Exprs.compare(CollectionValues.count(collection), Operator.GREATER_EQUAL, number(0)),
                        limit,
                        null);
    }

    private static Expr changed(Expr collection, String method, List<Expr> arguments, Node at) {
        SqlType type = collection.type();
        List<Expr> all = Lists.prepend(collection, arguments);
        return switch (method + arguments.size()) {
            case "delete0" ->
                shape(collection).key() == null
                        ? call(CollectionFunction.CLEAR, type, all)
                        : CollectionValues.empty(type);
            case "delete1" -> call(CollectionFunction.DELETE, type, Lists.append(all, arguments.get(0)));
            case "delete2" -> call(CollectionFunction.DELETE, type, all);
            case "trim0" -> call(CollectionFunction.TRIM, type, collection, number(1));
            case "trim1" -> call(CollectionFunction.TRIM, type, all);
            case "extend0", "extend1" -> call(CollectionFunction.EXTEND, type, all);
            case "extend2" -> call(CollectionFunction.EXTEND_WITH_COPIES, type, all);
            default -> throw Code.unsupported(at, "this form of " + method.toUpperCase(Locale.ROOT));
        };
    }

    /** TABLE(...) in a FROM clause. */
    Extension.Rows rows(Expr written) {
        Expr source = UndefinedTypes.asCollection(written);
        SqlType type = source.type().detail() instanceof SqlType.Pipelined rows ? rows.collection() : source.type();
        if (type.collection() == null) {
            throw Code.unsupported(source, "the rows of a value that is not a known collection");
        }
        SqlType element = requireNonNull(type.collection()).element();
        Expr call = type.equals(source.type()) ? call(CollectionFunction.ROWS, element, source) : source;
        // Only its use tells whether a collection that the input does not define holds objects.
        boolean mayHoldObjects = element.isUnknown()
                && plsql.activation != null
                && !plsql.activation.any(Identifier.class, name -> name.last().equals("column_value"));
        if (mayHoldObjects || DescribedRows.isInstance(element)) {
            return new Extension.Rows(call, List.of(), false, null);
        }
        SqlType.Composite row = element.composite();
        if (row != null && row.isOpen()) {
            throw Code.unsupported(source, "the rows of a collection whose columns are not known");
        }
        if (row == null) {
            return new Extension.Rows(call, List.of(new Field("column_value", element)), true, null);
        }
        return new Extension.Rows(
                call,
                row.fields(),
                false,
                plsql.objects.nameOf(element) == null ? null : ObjectName.of(row.declaredAs()));
    }
}
