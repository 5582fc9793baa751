package dev.sqlferry.grammar.ast;

import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.Variable;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Statements of procedural code. */
public sealed interface Procedural extends Statement {
    /** {@code handlers} have the source's meaning. A lowering replaces them by {@code catches}, which undo the block's work. */
    record Block(
            Meta meta,
            @Nullable String label,
            List<Declaration> declarations,
            List<Statement> body,
            List<Handler> handlers,
            List<Catch> catches)
            implements Procedural {
        public static Block of(List<Declaration> declarations, List<Statement> body) {
            return new Block(Meta.NONE, null, declarations, body, List.of(), List.of());
        }

        /** Its one statement, if it has nothing else. */
        public @Nullable Statement soleStatement() {
            return declarations.isEmpty() && handlers.isEmpty() && body.size() == 1 ? body.get(0) : null;
        }

        public Block withBody(List<Statement> newBody) {
            return new Block(meta, label, declarations, newBody, handlers, catches);
        }

        public Block withCatches(List<Catch> newCatches) {
            return new Block(meta, label, declarations, body, handlers, newCatches);
        }

        public Block withLabel(@Nullable String newLabel) {
            return new Block(meta, newLabel, declarations, body, handlers, catches);
        }

        public Block withDeclarations(List<Declaration> newDeclarations) {
            return new Block(meta, label, newDeclarations, body, handlers, catches);
        }
    }

    /** What happens around a handler's action, in the words of the SQL standard. */
    enum HandlerMode {
        /** The work so far is kept, and the code goes on behind the statement that failed. */
        CONTINUE,
        /** The work so far is kept, and the block is left. */
        EXIT,
        /** The block's work is undone, and the block is left. A block that has such a handler has no other kind. */
        UNDO
    }

    record Handler(Meta meta, List<Condition> conditions, HandlerMode mode, Statement action) implements Node.Part {
        public static Handler exit(Condition condition, Statement action) {
            return new Handler(Meta.NONE, List.of(condition), HandlerMode.EXIT, action);
        }

        public boolean resumes() {
            return mode == HandlerMode.CONTINUE;
        }

        public boolean catchesAll() {
            return conditions.contains(Condition.of(Condition.Scope.ANY_ERROR));
        }
    }

    record Catch(Meta meta, List<Condition> conditions, List<Statement> body) implements Node.Part {
        public Catch withBody(List<Statement> newBody) {
            return new Catch(meta, conditions, newBody);
        }
    }

    /** The statements that stand for one SQL statement of the source. They succeed or fail together. */
    record Compound(Meta meta, List<Statement> steps) implements Procedural {}

    /** Statements that follow each other, in the place of one. */
    record Sequence(Meta meta, List<Statement> statements) implements Procedural {}

    record Assign(Meta meta, Expr target, Expr value) implements Procedural {
        /** With its value fitted to the target's type. */
        public Assign fitted(BiFunction<Expr, SqlType, Expr> fit) {
            return new Assign(meta, target, fit.apply(value, target.type()));
        }
    }

    record If(Meta meta, List<Branch> branches, List<Statement> otherwise) implements Procedural {
        public static If of(Expr condition, List<Statement> body) {
            return of(condition, body, List.of());
        }

        public static If of(Expr condition, List<Statement> body, List<Statement> otherwise) {
            return new If(Meta.NONE, List.of(new Branch(Meta.NONE, condition, body)), otherwise);
        }
    }

    record Branch(Meta meta, Expr condition, List<Statement> body) implements Node.Part {}

    /** Runs while {@code condition} holds, or with none until it is left. */
    record Loop(Meta meta, @Nullable String label, @Nullable Expr condition, List<Statement> body)
            implements Procedural {}

    /** A loop over the rows of a {@code query} or, with none, of a declared {@code cursor}. */
    record ForRows(
            Meta meta,
            @Nullable String label,
            Variable row,
            @Nullable String cursor,
            @Nullable Query query,
            List<Statement> body)
            implements Procedural {
        public ForRows withBody(List<Statement> newBody) {
            return new ForRows(meta, label, row, cursor, query, newBody);
        }
    }

    /** Leaves a loop or block, or starts a loop's next pass. With no label it means the innermost loop. */
    record Jump(
            Meta meta,
            boolean leaves,
            @Nullable String label,
            @Nullable Expr when) implements Procedural {}

    record Return(Meta meta, @Nullable Expr value) implements Procedural {}

    record ReturnRows(Meta meta, Query query) implements Procedural {}

    /** Calls a procedure or runs a macro. */
    record Invoke(Meta meta, ObjectName name, List<Argument> arguments) implements Procedural {
        public static Invoke of(ObjectName name, List<Argument> arguments) {
            return new Invoke(Meta.NONE, name, arguments);
        }
    }

    /** Calls a procedure in a transaction of its own. */
    record CallApart(Meta meta, ObjectName name, List<Argument> arguments) implements Procedural {}

    /** More than one row is an error unless the mode is UNCHECKED. */
    record SelectInto(Meta meta, Query query, List<Expr> targets, IntoMode mode) implements Procedural {

        public SelectInto withQuery(Query newQuery) {
            return new SelectInto(meta, newQuery, targets, mode);
        }
    }

    /** What SELECT INTO does when it finds no row: keep the targets, raise an error, or set them to NULL. */
    enum IntoMode {
        KEEP,
        STRICT,
        UNCHECKED
    }

    /** Runs a query and drops its rows. */
    record Perform(Meta meta, Query query) implements Procedural {}

    /** The binder copies the cursor's {@code query} here from its declaration. */
    record OpenCursor(Meta meta, Variable cursor, @Nullable Query query, boolean scroll, boolean returned)
            implements Procedural {

        public OpenCursor withQuery(@Nullable Query newQuery) {
            return new OpenCursor(meta, cursor, newQuery, scroll, returned);
        }
    }

    /** Once bound, {@code fields} describes the cursor's row, if that is known. */
    record Fetch(Meta meta, Variable cursor, boolean first, List<Expr> targets, List<TableShape.Field> fields)
            implements Procedural {}

    record CloseCursor(Meta meta, Variable cursor) implements Procedural {}

    /** With no {@code condition}, signals again the one being handled. */
    record Signal(
            Meta meta,
            @Nullable Condition condition,
            @Nullable Expr message,
            boolean again) implements Procedural {}

    /** Raises an error with the target's meaning; with no {@code state}, the one just caught. */
    record Raise(Meta meta, @Nullable Expr state, @Nullable Expr message) implements Procedural {}

    /** Sends the client a message, and goes on. */
    record Log(Meta meta, LogLevel level, Expr message) implements Procedural {}

    enum LogLevel {
        DEBUG,
        LOG,
        INFO,
        NOTICE,
        WARNING
    }

    /** Stores the number of rows that the statement before it touched. */
    record ReadRowCount(Meta meta, Variable target) implements Procedural {}
}
