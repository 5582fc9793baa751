package dev.sqlferry.translator.bind;

import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Declaration;
import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.FreshNames;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.ir.Representation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes a bound tree through the target's representations, in one walk from the root down. */
public final class RepresentationLowering implements Representation.Context {
    private final BiFunction<Statement, Supplier<Statement>, Statement> attempt;
    private final Predicate<ObjectName> isMember;
    private final List<Representation> representations;
    private final Map<List<Object>, Variable> temporaries = new LinkedHashMap<>();
    private int temporariesInUse;

    /** The outermost block around the present node, which declares the temporaries. */
    private @Nullable Block home;

    RepresentationLowering(Binder binder) {
        this(
                binder.session.catalog().representations(),
                binder::attempt,
                name -> binder.session.modules().hasMember(name));
    }

    private RepresentationLowering(
            List<Representation> representations,
            BiFunction<Statement, Supplier<Statement>, Statement> attempt,
            Predicate<ObjectName> isMember) {
        this.representations = representations;
        this.attempt = attempt;
        this.isMember = isMember;
    }

    /** For a unit that was bound under other representations, which have left its abstract nodes. It has no session variables. */
    public static Statement late(Statement bound, List<Representation> representations) {
        return new RepresentationLowering(representations, (statement, work) -> work.get(), name -> false).unit(bound);
    }

    /** A block that has become one call is that call. */
    Statement unit(Statement bound) {
        Statement lowered = lower(bound);
        return bound instanceof Block block
                        && block.soleStatement() instanceof Assign
                        && lowered instanceof Block result
                        && result.soleStatement() instanceof Invoke call
                ? Trees.withMeta(call, bound.meta())
                : lowered;
    }

    @Override
    public Expr lower(Expr value) {
        return (Expr) replaced(value);
    }

    @Override
    public Statement lower(Statement statement) {
        return statement.span().isKnown() ? attempt.apply(statement, () -> lowered(statement)) : lowered(statement);
    }

    private Statement lowered(Statement statement) {
        if (home != null || !(statement instanceof Block block)) {
            return (Statement) replaced(statement);
        }
        home = block;
        try {
            Block lowered = (Block) replaced(block);
            for (Variable temporary : temporaries.values()) {
                lowered = declaring(lowered, temporary);
            }
            return lowered;
        } finally {
            home = null;
            temporaries.clear();
        }
    }

    private Node replaced(Node node) {
        for (Representation representation : representations) {
            Node lowered = representation.lower(node, this);
            if (lowered != null) {
                return Trees.withMeta(lowered, node.meta());
            }
        }
        return Trees.mapChildren(node, child -> child instanceof Statement step ? lower(step) : replaced(child));
    }

    /** Generated variables come before the user's, in the order of their first use. */
    private static Block declaring(Block block, Variable temporary) {
        List<String> uses = Lists.map(Trees.all(block.withDeclarations(List.of()), Variable.class), Variable::name);
        List<Declaration> declarations = new ArrayList<>(block.declarations());
        long place = declarations.stream()
                .takeWhile(other ->
                        !other.span().isKnown() && uses.indexOf(other.declaredName()) < uses.indexOf(temporary.name()))
                .count();
        declarations.add((int) place, new VariableDeclaration(Meta.NONE, temporary, null));
        return block.withDeclarations(declarations);
    }

    @Override
    public Statement withTemporary(String name, SqlType type, Function<Variable, Statement> use) {
        Variable temporary = temporaries.computeIfAbsent(
                List.of(temporariesInUse, name, type),
                absent -> Exprs.variable(FreshNames.unlike(name, this::isTaken), type.withNullable(true)));
        temporariesInUse++;
        try {
            return use.apply(temporary);
        } finally {
            temporariesInUse--;
        }
    }

    private boolean isTaken(String name) {
        return Lists.any(
                        List.copyOf(temporaries.values()), other -> other.name().equals(name))
                || Trees.any(
                        requireNonNull(home),
                        node -> (node instanceof Variable variable
                                        && variable.name().equals(name))
                                || (node instanceof Column column
                                        && column.name().equals(name)));
    }

    @Override
    public boolean isMember(ObjectName name) {
        return isMember.test(name);
    }
}
