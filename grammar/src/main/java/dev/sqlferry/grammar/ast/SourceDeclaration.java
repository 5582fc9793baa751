package dev.sqlferry.grammar.ast;

import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Parameter;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Expr.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What PL/SQL declares beside variables and exceptions. */
public sealed interface SourceDeclaration extends Declaration.DeclarationFamily {
    record ConstantDeclaration(Meta meta, Variable variable, Expr value) implements SourceDeclaration {}

    /** A second name for a variable or a parameter. */
    record Alias(Meta meta, String name, String original) implements SourceDeclaration {}

    record TypeDeclaration(Meta meta, String name, TypeDefinition definition) implements SourceDeclaration {
        /** The names under which a function's body, which has nothing else, declares the type that implements it. */
        public static final String AGGREGATE = "aggregate";

        public static final String TABLE_FUNCTION = "table_function";
    }

    /** {@code query} is null where the cursor is only announced. */
    record ExplicitCursor(
            Meta meta,
            Variable cursor,
            List<Parameter> parameters,
            @Nullable SqlType returns,
            @Nullable Query query) implements SourceDeclaration {}

    /** Ties a declared exception to one of the source's error codes, with the sign that SQLCODE gives it. */
    record ExceptionCode(Meta meta, String exception, int code) implements SourceDeclaration {}

    record Pragma(Meta meta, String name, List<String> words) implements SourceDeclaration {
        /** The name of the pragma that stands for an ACCESSIBLE BY clause. */
        public static final String ACCESSIBLE_BY = "accessible by";

        public boolean isAutonomous() {
            return name.equalsIgnoreCase("autonomous_transaction");
        }
    }

    /** A routine in a package, a block or another routine. Its name has no schema, and overloads share it. */
    record Subprogram(Meta meta, Routine routine) implements SourceDeclaration {}

    /** A routine's heading, in a specification or ahead of its definition. The routine's body is empty. */
    record Prototype(Meta meta, Routine routine) implements SourceDeclaration {}

    /** {@code declaration} is a prototype in a type's specification and a subprogram in its body. */
    record TypeMethod(Meta meta, MethodRole role, boolean overriding, boolean instantiable, Declaration declaration)
            implements SourceDeclaration {}

    /** MAP and ORDER methods are members that also say how objects compare. */
    enum MethodRole {
        MEMBER,
        STATIC,
        CONSTRUCTOR,
        MAP,
        ORDER
    }

    /** A member of a package or type body that does not parse. {@code kind} is null unless it is a routine. */
    record UnparsedDeclaration(
            Meta meta, @Nullable ObjectKind kind, @Nullable String name, Span errorAt, String message)
            implements SourceDeclaration {}
}
