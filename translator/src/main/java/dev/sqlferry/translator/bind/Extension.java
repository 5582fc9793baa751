package dev.sqlferry.translator.bind;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.LinkedName;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape.Field;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Binds what a dialect has beyond the core tree, and gives it back as core nodes. Each method answers null to leave a node to the binder. */
public interface Extension {
    /** The field that names an object's own type, where it can have several. */
    String TAG = "object_type";
    /** Whether a name means something to it. This has no effects, so it can be asked before columns are tried. */
    boolean knows(Identifier name);

    /** {@code inScope} binds a part of the expression with the columns that are in view. */
    @Nullable
    Expr expression(Expr written, UnaryOperator<Expr> inScope);

    @Nullable
    Statement statement(Statement written);

    /** Does some binding that sees only what is declared outside every routine and package. */
    <T> T hidingVariables(Supplier<T> work);

    /** A collection in a FROM clause. */
    @Nullable
    Rows rows(Expr written, UnaryOperator<Expr> inScope);

    /** A declared type, with user's types looked up. */
    SqlType type(SqlType written);

    /** A block that discards the values of a package's variables; null if it has none. */
    @Nullable
    Statement forgetting(ObjectName owner);

    /** The columns of a table of objects: the type's attributes, then what only tells and fills its subtypes. */
    List<Field> columnsOf(SqlType object, Node at);

    /** A call that gives rows, and their columns. A single value has to be {@code named} by the FROM clause. The rows may be objects of a {@code type}. */
    record Rows(
            Expr call,
            List<Field> fields,
            boolean named,
            @Nullable ObjectName type) {}

    /** Says what the target needs for a table across a database link. */
    default void reportLink(LinkedName table, Span at) {}
}
