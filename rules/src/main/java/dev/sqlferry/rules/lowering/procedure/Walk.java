package dev.sqlferry.rules.lowering.procedure;

import static dev.sqlferry.grammar.ast.Exprs.item;
import static dev.sqlferry.grammar.ast.Exprs.typed;
import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Dml.Read;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.rules.lowering.common.TargetTypes;
import dev.sqlferry.translator.dialect.Host;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.finding.Untranslatable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the run through procedural code stands: on which path, in which call and under which handlers. */
final class Walk {
    final RuleContext context;
    final RuleDoc doc;
    private final TargetTypes types;
    final Chain chain;

    /** Whether a statement that cannot be translated is marked, or fails the whole unit. */
    final boolean marksFailures;

    Frame frame;
    Frame.@Nullable Scope scope;

    /** Null where no way leads. */
    @Nullable
    Path path = new Path();

    Walk(ObjectName name, Statement code, RuleDoc doc, TargetTypes types, RuleContext context) {
        this.context = context;
        this.doc = doc;
        this.types = types;
        this.chain = new Chain(context);
        this.marksFailures = code instanceof Routine;
        this.frame = new Frame(0, name, null, code);
    }

    Untranslatable refusal(Node node, String message) {
        return new Untranslatable(doc, node.span(), message + Host.ADVICE);
    }

    /** What the code becomes, as a message names it. */
    String script() {
        return "a script for " + context.targetTitle();
    }

    boolean canHold(SqlType type) {
        return types.canBeStored().test(type) || type.isUnknown() || type.is(TypeKind.INTERVAL);
    }

    Path here() {
        return requireNonNull(path);
    }

    boolean isReached() {
        return path != null && !path.hasFailed;
    }

    /** The paths that jumped last parted last, so they are joined first. */
    void arrive(List<Path> jumped) {
        for (int i = jumped.size() - 1; i >= 0; i--) {
            path = Path.join(jumped.get(i), path);
        }
        jumped.clear();
    }

    void leave(List<Path> waiting) {
        if (isReached()) {
            waiting.add(here());
            path = null;
        }
    }

    <N extends Node> N substituted(N node) {
        return Variables.substituted(node, this);
    }

    Expr value(Expr written) {
        return Constants.folded(substituted(written));
    }

    Expr settled(Expr value, String name) {
        return chain.settled(value, frame.routine.name(), name, here().guard());
    }

    void set(Expr target, Expr value) {
        if (!(target instanceof Variable variable) || variable.field() != null) {
            throw refusal(target, script() + " has no records or collections");
        }
        store(frame, variable, settled(Variables.held(value, variable.type()), variable.name()));
    }

    private void store(Frame owner, Variable variable, Expr value) {
        here().values.put(owner.key(variable.name()), value);
        Variable outer = owner.outerVariables.get(variable.name());
        if (outer != null && owner.caller != null) {
            store(owner.caller, outer, value);
        }
    }

    void branch(Expr condition, Runnable taken, Runnable otherwise) {
        Boolean holds = Constants.truth(condition);
        if (holds != null) {
            (holds ? taken : otherwise).run();
            return;
        }
        Expr test = settled(Trees.detached(typed(condition, SqlType.BOOLEAN)), "holds");
        Path before = here();
        path = before.where(test, true);
        taken.run();
        Path first = path;
        path = before.where(test, false);
        otherwise.run();
        path = Path.join(first, path);
    }

    /** A query of one row with these variables. */
    void show(List<Variable> variables) {
        if (!variables.isEmpty() && isReached()) {
            Query row = Select.of(
                    Lists.map(variables, variable -> item(value(variable), variable.name())), List.of(), null);
            Expr guard = here().guard();
            chain.add(new Read(Meta.NONE, guard == null ? row : Guards.rows(row, guard, context)));
        }
    }
}
