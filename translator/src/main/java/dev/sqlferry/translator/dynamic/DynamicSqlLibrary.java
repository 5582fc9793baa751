package dev.sqlferry.translator.dynamic;

import dev.sqlferry.grammar.ast.Ddl.Parameter;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.translator.ir.BuiltIn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the following of dynamic SQL has to know of a vendor's routines and built-in names. */
public interface DynamicSqlLibrary {
    /** For a source that has only statements for it. */
    DynamicSqlLibrary NONE = new DynamicSqlLibrary() {};

    /** Whether a unit has texts to translate, in statements that would otherwise run them as the target's SQL. */
    default boolean follows(Statement unit) {
        return false;
    }

    /** Whether such a statement can stay as it is, given all that is known of its text. */
    default boolean runsAsWritten(String text) {
        return false;
    }

    /** The texts that a call of the vendor's puts in a row; null for any other value. */
    default @Nullable List<Expr> partsOf(Expr value) {
        return null;
    }

    /** Whether this calls a routine that runs text as SQL. */
    default boolean runsText(Invoke call) {
        return false;
    }

    /** The argument that a call of one of the vendor's routines takes a statement's text in; null for any other node. */
    default @Nullable Expr statementIn(Node call) {
        return null;
    }

    /** A routine's body with statements of dynamic SQL in place of the calls, where they do the same. */
    default Statement simplified(Statement body, List<Parameter> parameters) {
        return body;
    }

    /** The function of the IR that a call amounts to. */
    default BuiltIn builtIn(Node node) {
        return node instanceof Call call && call.function() instanceof BuiltIn function ? function : BuiltIn.OTHER;
    }

    /** Whether this calls a function of the vendor's own that always gives the same value for the same arguments. */
    default boolean isSteady(Call call) {
        return false;
    }

    /** Whether a bare name is a built-in value that changes by itself. */
    default boolean changes(String name) {
        return false;
    }
}
