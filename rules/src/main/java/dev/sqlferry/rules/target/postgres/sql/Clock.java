package dev.sqlferry.rules.target.postgres.sql;

import static dev.sqlferry.grammar.ast.Exprs.binary;
import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.cast;
import static dev.sqlferry.grammar.ast.Exprs.item;
import static dev.sqlferry.grammar.ast.Exprs.text;

import dev.sqlferry.grammar.ast.Constraint.Check;
import dev.sqlferry.grammar.ast.DataChange.FilteredMerge;
import dev.sqlferry.grammar.ast.Ddl;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Ddl.CreateView;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Dml.Write;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.IntervalLiteral;
import dev.sqlferry.grammar.ast.Expr.Subquery;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.FunctionSymbol;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.ForRows;
import dev.sqlferry.grammar.ast.Procedural.Perform;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.SchemaObject.CreateMaterializedView;
import dev.sqlferry.grammar.ast.Script.Transaction;
import dev.sqlferry.grammar.ast.Script.TransactionAction;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TextExpr.SqlText;
import dev.sqlferry.grammar.ast.TimeField;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.RuntimeFunction;
import dev.sqlferry.translator.ir.SourceTrait;
import dev.sqlferry.translator.ir.Steps;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives each request of the source one time: that at which it began. */
public final class Clock extends Rule {
    private static final Set<FunctionSymbol> READS =
            Set.of(BuiltIn.CURRENT_TIMESTAMP, BuiltIn.STATEMENT_TIMESTAMP, BuiltIn.CURRENT_TIME, BuiltIn.CURRENT_DATE);
    private static final SqlType INSTANT = SqlType.of(TypeKind.TIMESTAMP_TZ).notNull();
    private static final Expr CLOCK = call(BuiltIn.CLOCK_TIMESTAMP, INSTANT);
    private static final Expr STATEMENT_START = call(BuiltIn.STATEMENT_TIMESTAMP, INSTANT);
    private static final Expr TRANSACTION_START = call(BuiltIn.CURRENT_TIMESTAMP, INSTANT);
    private static final Expr NEW_REQUEST = call(RuntimeFunction.START_REQUEST, INSTANT);
    private static final int FINEST_SCALE = 6;

    private static final class Script {
        boolean inTransaction;
        boolean unitReadsClock;

        @Nullable
        Statement startedRequest;
    }

    public Clock() {
        this(false);
    }

    /** {@code sentAlone} says that a host sends each statement by itself, and gives a request of several its time. */
    public Clock(boolean sentAlone) {
        super(new RuleDoc(
                "clock",
                "Each statement of a routine reads clock_timestamp() once. A view, macro or trigger that such a statement uses gets the same time, and so does every statement of one request.",
                "PostgreSQL's current_timestamp stands still for a whole transaction, so every step of a procedure would log the same time.",
                "",
                """
                REPLACE PROCEDURE is_later (OUT answer VARCHAR(3))
                BEGIN
                  DECLARE started TIMESTAMP(6) WITH TIME ZONE;
                  DECLARE days INTEGER;
                  SET started = CURRENT_TIMESTAMP;
                  SELECT COUNT(*) INTO days FROM Sys_Calendar.Calendar;
                  SET answer = CASE WHEN CURRENT_TIMESTAMP > started THEN 'yes' END;
                END;
                CALL is_later(answer);
                -- expect:
                -- yes"""));
        if (sentAlone) {
            on(Call.class, (call, context) -> isRead(call) ? at(STATEMENT_START, call) : call);
            return;
        }
        on(Transaction.class, (transaction, context) -> {
            if (!isCode(context.boundUnit())) {
                script(context).inTransaction = transaction.action() == TransactionAction.BEGIN;
            }
            return transaction;
        });
        on(Call.class, (call, context) -> isRead(call) ? read(call, context) : call);
        on(Statement.class, (unit, context) -> context.parent() == null ? timed(unit, context) : unit);
    }

    private static Script script(RuleContext context) {
        return context.fileState(Script.class, Script::new);
    }

    private static boolean isRead(Node node) {
        return node instanceof Call call && call.isIn(READS);
    }

    private static boolean isCode(Statement unit) {
        return unit instanceof Routine || unit instanceof Trigger || unit instanceof Block;
    }

    private static boolean isKept(Node node) {
        return node instanceof ColumnDefinition
                || node instanceof Check
                || node instanceof CreateView
                || node instanceof CreateMaterializedView;
    }

    /** A read in procedural code waits for {@link #timed}, which sees its whole statement. */
    private static Expr read(Call call, RuleContext context) {
        CreateView view = context.enclosing(CreateView.class);
        ObjectName shared = SharedClocks.nameOf(view != null ? view : context.boundUnit(), context.project());
        if (shared != null && SharedClocks.in(context).usedByCode().contains(shared)) {
            return at(once(call(RuntimeFunction.REQUEST_TIME, INSTANT), context.enclosing(Select.class) != null), call);
        }
        if (shared != null || Lists.any(context.ancestors(), Clock::isKept)) {
            return at(call.type().is(TypeKind.DATE) ? TRANSACTION_START : STATEMENT_START, call);
        }
        script(context).unitReadsClock = true;
        if (isCode(context.boundUnit())) {
            return call;
        }
        if (context.project().requestOf(context.boundUnit()) != null) {
            return at(
                    inTransaction(context)
                            ? call(RuntimeFunction.REQUEST_TIME, INSTANT, TRANSACTION_START)
                            : TRANSACTION_START,
                    call);
        }
        return at(
                inTransaction(context) || call.is(BuiltIn.STATEMENT_TIMESTAMP) ? STATEMENT_START : TRANSACTION_START,
                call);
    }

    private static boolean inTransaction(RuleContext context) {
        return script(context).inTransaction || context.project().has(SourceTrait.REQUESTS_SHARE_TRANSACTION);
    }

    @SuppressWarnings("ReferenceEquality") // Two requests may start with equal statements.
    private static Node timed(Statement unit, RuleContext context) {
        Script script = script(context);
        boolean readsClock = script.unitReadsClock;
        script.unitReadsClock = false;
        if (isCode(context.boundUnit())) {
            boolean hasOwnTime = SharedClocks.nameOf(context.boundUnit(), context.project()) == null;
            return hasOwnTime && (readsClock || SharedClocks.in(context).areUsedBy(unit))
                    ? new Code(context).timed(unit)
                    : unit;
        }
        Statement request = context.project().requestOf(context.boundUnit());
        if (!readsClock || request == null || request == script.startedRequest || !inTransaction(context)) {
            return unit;
        }
        script.startedRequest = request;
        Statement start = new Perform(Meta.NONE, Select.of(List.of(item(NEW_REQUEST)), List.of(), null));
        return Steps.inPlaceOf(unit, List.of(Block.of(List.of(), List.of(start)), unit));
    }

    private static Expr once(Expr instant, boolean coversManyRows) {
        return coversManyRows
                ? new Subquery(instant.meta(), Select.of(List.of(item(instant)), List.of(), null))
                : instant;
    }

    /** What a read gives at an instant. Surplus digits are cut, since rounding could give a time that has not come yet. */
    private static Expr at(Expr instant, Call read) {
        SqlType type = read.type();
        if (type.is(TypeKind.DATE)) {
            return instant.equals(TRANSACTION_START) ? read : cast(instant, type);
        }
        if (type.scale() == 0) {
            Expr seconds = call(BuiltIn.DATE_TRUNC, INSTANT, text("second"), instant);
            return type.kind().isTime() ? cast(seconds, type) : seconds;
        }
        if (type.scale() == SqlType.ANY || type.scale() >= FINEST_SCALE) {
            return type.kind().isTime() ? cast(instant, type) : instant;
        }
        SqlType span = SqlType.interval(TimeField.SECOND, TimeField.SECOND);
        Expr halfDigit = new IntervalLiteral(Meta.of(span), "0." + "0".repeat(type.scale()) + "5", span.fields());
        return cast(binary(instant, Operator.SUBTRACT, halfDigit, INSTANT), type);
    }

    /** The statements of one routine or block. */
    private static final class Code {
        private final RuleContext context;
        private @Nullable Variable requestTime;

        Code(RuleContext context) {
            this.context = context;
        }

        Node timed(Node node) {
            if (node instanceof Expr || node instanceof Query) {
                return readAt(once(CLOCK, Trees.any(node, Select.class::isInstance)), node);
            }
            if (node instanceof ForRows loop && loop.query() != null) {
                ForRows inside = loop.withBody(Lists.map(loop.body(), step -> (Statement) timed(step)));
                return request(
                        loop.query(), query -> Trees.mapChildren(inside, part -> part instanceof Query ? query : part));
            }
            if (node instanceof Statement step && !Steps.isControl(step) && !isCode(step)) {
                return request(step, Statement.class::cast);
            }
            return Trees.mapChildren(node, this::timed);
        }

        private Statement request(Node request, Function<Node, Statement> asStep) {
            int[] reads = {0};
            Trees.walk(request, node -> {
                reads[0] += isRead(node) ? 1 : 0;
                return !isKept(node);
            });
            boolean sharesTime = !isKept(request) && SharedClocks.in(context).areUsedBy(request);
            if (reads[0] == 0 && !sharesTime) {
                return asStep.apply(request);
            }
            boolean coversManyRows = Trees.any(
                    request,
                    node -> node instanceof Select
                            || node instanceof FilteredMerge
                            || (node instanceof Write && !(node instanceof Insert)));
            // Text that is run elsewhere cannot see a variable.
            boolean leavesRoutine = request instanceof Ddl || Trees.any(request, SqlText.class::isInstance);
            if (!sharesTime && (leavesRoutine || (reads[0] == 1 && !coversManyRows))) {
                return asStep.apply(readAt(once(CLOCK, coversManyRows), request));
            }
            if (requestTime == null) {
                requestTime = context.declare("request_time", INSTANT, null);
            }
            Expr time = leavesRoutine ? call(RuntimeFunction.REQUEST_TIME, INSTANT) : requestTime;
            Statement step = asStep.apply(readAt(time, request));
            return Steps.inPlaceOf(step, List.of(Steps.assign(requestTime, sharesTime ? NEW_REQUEST : CLOCK), step));
        }

        private static Node readAt(Expr instant, Node code) {
            return Trees.replace(code, node -> {
                if (isKept(node)) {
                    return node;
                }
                return isRead(node) ? Trees.withMeta(at(instant, (Call) node), node.meta()) : null;
            });
        }
    }
}
