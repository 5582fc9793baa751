package dev.sqlferry.rules.source.oracle.plsql.bind;

import static dev.sqlferry.grammar.ast.Exprs.binary;
import static dev.sqlferry.grammar.ast.Exprs.bool;
import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.cast;
import static dev.sqlferry.grammar.ast.Exprs.compare;
import static dev.sqlferry.grammar.ast.Exprs.equal;
import static dev.sqlferry.grammar.ast.Exprs.not;
import static dev.sqlferry.grammar.ast.Exprs.number;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Expr.SessionVariable;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.Loop;
import dev.sqlferry.grammar.ast.SourceExpr.CursorAttribute;
import dev.sqlferry.grammar.ast.SourceExpr.CursorProperty;
import dev.sqlferry.grammar.ast.SourceStep.FetchRows;
import dev.sqlferry.grammar.ast.SourceStep.ForCursor;
import dev.sqlferry.grammar.ast.SourceStep.OpenForQuery;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.docs.RoutineDocs;
import dev.sqlferry.rules.source.oracle.plsql.catalog.PackageCatalog;
import dev.sqlferry.rules.source.oracle.plsql.scope.Symbol;
import dev.sqlferry.translator.bind.Written;
import dev.sqlferry.translator.ir.CursorFunction;
import dev.sqlferry.translator.ir.Steps;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Keeps what %FOUND and %ROWCOUNT tell in variables, and binds the attributes of cursors. */
record CursorAttributes(Plsql plsql) {
    Expr bind(CursorAttribute written) {
        Expr cursor = written.cursor();
        if (cursor != null) {
            report(written, cursor);
        }
        Expr rows = RowTransfers.ROW_COUNT;
        Expr found = cursor == null ? compare(rows, Operator.GREATER, number(0)) : lastFound(cursor);
        return switch (written.property()) {
            case FOUND -> ifOpen(found, written);
            case NOTFOUND -> cursor == null ? equal(rows, number(0)) : not(ifOpen(found, written));
            case ROWCOUNT -> cursor == null ? rows : ifOpen(count(cursor), written);
            case ISOPEN ->
                cursor == null
                        ? bool(false)
                        : call(CursorFunction.IS_OPEN, SqlType.BOOLEAN, plsql.cursors.handle(cursor));
            case BULK_ROWCOUNT, BULK_EXCEPTIONS -> throw Code.unsupported(written, "SQL%" + written.property());
        };
    }

    private Expr lastFound(Expr cursor) {
        return cursor.equals(plsql.fetches.justFetched) ? Steps.FOUND : found(cursor);
    }

    private void report(CursorAttribute written, Expr cursor) {
        if (written.property() != CursorProperty.ISOPEN && !isKeptHere(cursor, written.property())) {
            plsql.binder.review(
                    RoutineDocs.SUBPROGRAM,
                    written.span(),
                    "this attribute does not see what other routines fetch from the cursor");
        } else if (written.property() == CursorProperty.ROWCOUNT
                && plsql.cursors.find(cursor) == null
                && isReadInTurns(cursor)) {
            plsql.binder.review(
                    RoutineDocs.SUBPROGRAM,
                    written.span(),
                    "this counts only the rows that this routine has fetched through this variable");
        }
    }

    /** Asking a cursor that is not open is an error. */
    private Expr ifOpen(Expr value, CursorAttribute written) {
        Expr cursor = written.cursor();
        return cursor == null || OpenCursors.isOpenAt(plsql.running(written).written, cursor, written)
                ? value
                : call(CursorFunction.IF_OPEN, value.type(), plsql.cursors.handle(cursor), value);
    }

    Variable found(Expr cursor) {
        return plsql.running(cursor).optional(plsql.cursors.handle(cursor).name() + "_found", SqlType.BOOLEAN);
    }

    /** The variables behind the attributes of a cursor that this routine or one inside it asks for. */
    List<Variable> inUse(Expr cursor) {
        return plsql.running(cursor).all(CursorAttribute.class).stream()
                .filter(test -> cursor.equals(test.cursor()) && test.property() != CursorProperty.ISOPEN)
                .map(test -> test.property() == CursorProperty.ROWCOUNT ? (Variable) count(cursor) : found(cursor))
                .distinct()
                .toList();
    }

    /** A package's cursor counts its rows in a session variable, if the package asks for the count. */
    private @Nullable Expr sharedCount(Expr name) {
        Symbol.Cursor cursor = plsql.cursors.find(name);
        if (cursor == null || cursor.handle() != null) {
            return null;
        }
        PackageCatalog.Owner owner = plsql.catalog.owner(cursor.home().owner.name());
        Predicate<CursorAttribute> asks =
                test -> test.property() == CursorProperty.ROWCOUNT && test.cursor() instanceof Identifier;
        return owner != null && Lists.any(owner.members(), member -> Trees.any(member, CursorAttribute.class, asks))
                ? new SessionVariable(
                        Meta.of(SqlType.INTEGER), cursor.home().nameFor(cursor.name() + "%rowcount"), false)
                : null;
    }

    private Expr count(Expr cursor) {
        Expr shared = sharedCount(cursor);
        return shared != null
                ? shared
                : plsql.running(cursor)
                        .optional(plsql.cursors.handle(cursor).name() + "_rowcount", SqlType.INTEGER, number(0));
    }

    Statement setCount(Expr cursor, Expr value) {
        return Steps.assign(count(cursor), value);
    }

    /** What follows a FETCH. */
    Statement fetched(Expr cursor) {
        return Code.together(List.of(
                Steps.assign(found(cursor), Steps.FOUND),
                setCount(
                        cursor,
                        binary(count(cursor), Operator.ADD, cast(Steps.FOUND, SqlType.INTEGER), SqlType.INTEGER))));
    }

    private boolean isKeptHere(Expr name, CursorProperty property) {
        Symbol.Cursor cursor = plsql.cursors.find(name);
        return (cursor != null && cursor.handle() != null)
                || (property == CursorProperty.ROWCOUNT && sharedCount(name) != null)
                || plsql.running(name)
                        .any(FetchRows.class, fetch -> fetch.cursor().equals(name))
                || plsql.running(name)
                        .any(ForCursor.class, loop -> loop.cursor().equals(name));
    }

    /** Whether other code may read from the same cursor variable: an alias, a routine that it is passed to, or the caller of one that reads a single row. */
    private boolean isReadInTurns(Expr cursor) {
        Activation code = plsql.running(cursor);
        boolean readsOnce = code.hasParameter(Written.root(cursor))
                && code.all(Loop.class).isEmpty()
                && code.all(OpenForQuery.class).isEmpty()
                && !code.any(FetchRows.class, fetch -> fetch.into().bulk());
        return readsOnce
                || code.any(Assign.class, assign -> isAlias(assign, cursor))
                || code.any(
                        Invoke.class,
                        call -> Lists.map(call.arguments(), Argument::value).contains(cursor)
                                && isUsedBefore(call, cursor));
    }

    private boolean isAlias(Assign assign, Expr cursor) {
        return assign.value().equals(cursor)
                || (assign.target().equals(cursor)
                        && assign.value() instanceof Identifier other
                        && plsql.value(other) instanceof Variable);
    }

    private boolean isUsedBefore(Node place, Expr cursor) {
        return plsql.running(cursor)
                .any(
                        Statement.class,
                        step -> step.span().start() < place.span().start()
                                && cursor.equals(OpenCursors.openedOrRead(step)));
    }
}
