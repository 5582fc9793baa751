package dev.sqlferry.rules.lowering.packages;

import static dev.sqlferry.grammar.ast.Exprs.isCall;

import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.Return;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.analysis.CallGraph;
import dev.sqlferry.translator.analysis.Project;
import dev.sqlferry.translator.analysis.Summary;
import dev.sqlferry.translator.ir.RoutineEffect;
import dev.sqlferry.translator.ir.RuntimeFunction;
import dev.sqlferry.translator.ir.RuntimeProcedure;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The routines that stand for packages' variables, as a rule finds them in the project. */
final class StoredVariables {
    static final Summary<StoredVariables> ALL = new Summary<>(StoredVariables::new);

    /** A variable that is read and set as a whole. */
    record Stored(ObjectName getter, ObjectName setter, SqlType type) {}

    private final Map<ObjectName, Routine> accessors = new HashMap<>();
    private final Map<ObjectName, Stored> byAccessor = new HashMap<>();

    private StoredVariables(Project project) {
        Map<Expr, Routine> setters = new HashMap<>();
        for (Routine routine : project.routines()) {
            Statement access =
                    project.isHoisted(routine) && !routine.body().span().isKnown() ? accessIn(routine) : null;
            if (access != null) {
                accessors.put(routine.name(), routine);
            }
            if (access instanceof Invoke set
                    && RuntimeProcedure.of(set) == RuntimeProcedure.SET_STATE
                    && routine.parameters().size() == 1) {
                setters.put(set.arguments().get(0).value(), routine);
            }
        }
        for (Routine getter : accessors.values()) {
            Routine setter = setters.get(Accessors.key(getter.name()));
            SqlType type = getter.returns();
            if (setter != null
                    && type != null
                    && !type.isUnknown()
                    && !type.is(TypeKind.CHAR)
                    && !type.is(TypeKind.CURSOR)) {
                Stored variable = new Stored(getter.name(), setter.name(), type);
                byAccessor.put(getter.name(), variable);
                byAccessor.put(setter.name(), variable);
            }
        }
    }

    /** Its last statement, if that goes to the store. */
    private static @Nullable Statement accessIn(Routine routine) {
        Statement last =
                routine.body() instanceof Block body && !body.body().isEmpty() ? Lists.last(body.body()) : null;
        return (last instanceof Return || last instanceof Invoke)
                        && Trees.any(last, node -> RoutineEffect.of(node) == RoutineEffect.SESSION_VARIABLE)
                ? last
                : null;
    }

    boolean isEmpty() {
        return accessors.isEmpty();
    }

    /** The variable that a node reads or sets as a whole. */
    @Nullable
    Stored usedBy(Node node) {
        return byAccessor.get(CallGraph.calleeOf(node));
    }

    boolean isAccessor(ObjectName routine) {
        return accessors.containsKey(routine);
    }

    /** The one statement of a private routine that reads or sets an element; null for any other routine. */
    @Nullable
    Statement elementAccess(ObjectName routine) {
        Routine accessor = accessors.get(routine);
        Statement only = accessor != null && accessor.traits().isPrivate() && accessor.body() instanceof Block body
                ? body.soleStatement()
                : null;
        boolean isOfElement = (only instanceof Return read && isCall(read.value(), RuntimeFunction.STATE_PART))
                || (only instanceof Invoke set && set.arguments().size() == 3);
        return isOfElement ? only : null;
    }

    /** Whether a node reads the part of an associative array around a key. */
    boolean readsPart(Node node) {
        Routine getter = node instanceof RoutineCall call ? accessors.get(call.name()) : null;
        return getter != null && Trees.any(getter, part -> isCall(part, RuntimeFunction.STATE_PART));
    }
}
