package dev.sqlferry.rules.host.python.code;

import dev.sqlferry.grammar.ast.DataChange.FilteredMerge;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Dml.Merge;
import dev.sqlferry.grammar.ast.Dml.Upsert;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Procedural.Compound;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.RuntimeFunction;
import dev.sqlferry.translator.ir.Steps;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives all the statements of one request one time, where the engine would read its clock for each. */
public final class RequestTimes extends Rule {
    private static final int FINEST = 6;

    public RequestTimes() {
        super(HostDocs.HOST);
        on(
                Routine.class,
                (routine, context) -> routine.kind() == ObjectKind.MACRO && reads(routine.body()) > 1
                        ? routine.withBody(timed(routine.body()))
                        : routine);
        on(Merge.class, RequestTimes::split);
        on(FilteredMerge.class, RequestTimes::split);
        on(Upsert.class, RequestTimes::split);
        on(Compound.class, RequestTimes::split);
        on(Statement.class, (unit, context) -> context.parent() == null ? inRequest(unit, context) : unit);
    }

    private static int reads(Node code) {
        return Lists.filter(Trees.all(code, Call.class), RequestTimes::isRead).size();
    }

    private static boolean isRead(Call call) {
        return call.is(
                BuiltIn.CURRENT_TIMESTAMP, BuiltIn.STATEMENT_TIMESTAMP, BuiltIn.CURRENT_TIME, BuiltIn.CURRENT_DATE);
    }

    /** A statement that the engine may run as several. */
    private static Statement split(Statement statement, RuleContext context) {
        boolean hasTime = (context.boundUnit() instanceof Routine routine && routine.kind() == ObjectKind.MACRO)
                || context.project().requestOf(context.boundUnit()) != null;
        boolean isPart = context.enclosing(Compound.class) != null || context.enclosing(Trigger.class) != null;
        return !hasTime && !isPart && reads(statement) > 1 ? timed(statement) : statement;
    }

    @SuppressWarnings("ReferenceEquality") // Two requests may start with equal statements.
    private static Statement inRequest(Statement unit, RuleContext context) {
        Statement first = context.project().requestOf(context.boundUnit());
        Started started = context.fileState(Started.class, Started::new);
        if (first == null || reads(unit) == 0) {
            return unit;
        }
        boolean starts = started.request != first;
        started.request = first;
        return starts ? timed(unit) : sharing(unit);
    }

    private static final class Started {
        @Nullable
        Statement request;
    }

    private static Statement timed(Statement code) {
        return Steps.inPlaceOf(code, List.of(Steps.helper("start_request"), sharing(code)));
    }

    private static Statement sharing(Statement code) {
        return Trees.replace(code, node -> {
            if (EngineFunctions.isKeptByEngine(node)) {
                return node;
            }
            if (!(node instanceof Call read && isRead(read))) {
                return null;
            }
            int digits = read.type().scale() == SqlType.ANY
                    ? FINEST
                    : Math.min(read.type().scale(), FINEST);
            return Exprs.cast(
                    Exprs.call(
                            RuntimeFunction.REQUEST_TIME,
                            SqlType.of(TypeKind.TIMESTAMP_TZ, SqlType.ANY, FINEST)
                                    .notNull(),
                            Exprs.number(digits)),
                    read.type());
        });
    }
}
