package dev.sqlferry.rules.host.python.code;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.rules.host.python.tree.Py;
import dev.sqlferry.rules.host.python.tree.Step;
import dev.sqlferry.rules.lowering.common.HostedEngine;
import dev.sqlferry.rules.lowering.query.Gate;
import dev.sqlferry.translator.engine.Pass;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.Untranslatable;
import dev.sqlferry.translator.ir.Capability;
import java.util.List;
import java.util.Set;

/** The parts that translate one unit together. */
final class UnitCode {
    final RuleContext context;
    final HostedEngine engine;
    /** The engine's passes for one statement. */
    final List<Pass> passes;

    final Names names;
    final Types types;
    final EngineFunctions engineFunctions;
    final Scalars scalars = new Scalars(this);
    final Conditions conditions = new Conditions(this);
    final Casts casts = new Casts(this);
    final CollectionCalls collections = new CollectionCalls(this);
    final Calls calls = new Calls(this);
    final EngineSql sql = new EngineSql(this);
    final SqlSteps sqlSteps = new SqlSteps(this);
    final Handlers handlers = new Handlers(this);
    final Statements statements = new Statements(this);
    final Loops loops = new Loops(this);
    final Functions functions = new Functions(this);
    Scope scope;

    UnitCode(RuleContext context, HostedEngine engine, List<Pass> passes, Set<String> reserved, Statement unit) {
        this.passes = passes;
        this.context = context;
        this.engine = engine;
        this.names = Names.of(context.project(), reserved);
        this.types = new Types(names);
        this.engineFunctions = EngineFunctions.of(context.project(), engine);
        this.scope = new Scope(names::isTaken, unit);
    }

    Py value(Expr value) {
        return scalars.value(value);
    }

    List<Py> values(List<? extends Expr> values) {
        return Lists.map(values, this::value);
    }

    List<Step> steps(List<Statement> body) {
        return Lists.flatMap(body, statements::steps);
    }

    boolean engineHas(Capability capability) {
        return engine.spelling().has(capability);
    }

    Untranslatable manual(Node node, String message) {
        return new Untranslatable(HostDocs.HOST, node.span(), message);
    }

    Untranslatable unsupported(Node node) {
        return manual(node, Gate.describe(node) + " is not translated to Python");
    }
}
