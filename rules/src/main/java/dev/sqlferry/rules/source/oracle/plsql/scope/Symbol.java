package dev.sqlferry.rules.source.oracle.plsql.scope;

import dev.sqlferry.grammar.ast.ErrorId;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.SourceDeclaration.ExplicitCursor;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.translator.finding.RuleDoc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a name in PL/SQL stands for. */
public sealed interface Symbol {
    /** A variable, or what reads a constant or a package's variable. */
    record Value(Expr value) implements Symbol {}

    /** {@code methods} holds an object type's. */
    record TypeName(SqlType type, @Nullable SymbolTable methods) implements Symbol {}

    /** Its query is bound in {@code home} wherever it is opened. A package's cursor has no {@code handle} of its own. */
    record Cursor(
            ExplicitCursor declaration,
            SymbolTable home,
            @Nullable Variable handle) implements Symbol {
        public String name() {
            return declaration.declaredName();
        }
    }

    record Overloads(List<Callee> callees) implements Symbol {}

    record Raisable(List<ErrorId> errors) implements Symbol {}

    /** A package, or a labelled block or routine. */
    record Qualifier(SymbolTable members) implements Symbol {}

    /** Something declared that has no translation. Each statement that uses it is manual work. It may be {@code supplied}: a package of the vendor, or a member of one. */
    record Blocked(RuleDoc doc, String message, @Nullable ObjectName supplied) implements Symbol {
        public Blocked(RuleDoc doc, String message) {
            this(doc, message, null);
        }
    }
}
