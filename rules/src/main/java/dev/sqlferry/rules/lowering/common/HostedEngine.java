package dev.sqlferry.rules.lowering.common;

import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.translator.dialect.TargetDialect;
import dev.sqlferry.translator.engine.Pass;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A target that a host can send its statements to, one by one and with parameters. */
public interface HostedEngine extends TargetDialect {
    /**
     * The passes for one statement that has no control flow, and whose variables are parameters. They may make several
     * statements of it. The last is the gate.
     */
    List<Pass> singleStatementPasses();

    /** Whether it can store this routine as one that its SQL calls, if it can store the routine's callees. */
    boolean canRun(Routine routine);

    /** Whether a value of this type goes to the engine's client and back unchanged. */
    boolean canExchange(SqlType type);

    /** A parameter's {@code marker} as a value of this type. */
    Expr parameter(Expr marker, SqlType type);

    /** The present address of the row that had this one, which an update may have moved. Null if rows have no address. */
    default @Nullable Expr rowAt(ObjectName table, Expr address) {
        return null;
    }

    /** Whether it refuses rows that break a table's keys and checks. */
    boolean enforcesConstraints();

    /** The schema of a session's temporary tables. */
    String sessionSchema();
}
