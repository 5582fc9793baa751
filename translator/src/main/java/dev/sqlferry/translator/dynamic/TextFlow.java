package dev.sqlferry.translator.dynamic;

import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Ddl.Parameter;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Declaration;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Branch;
import dev.sqlferry.grammar.ast.Procedural.Compound;
import dev.sqlferry.grammar.ast.Procedural.Handler;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.Jump;
import dev.sqlferry.grammar.ast.Procedural.Return;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.SourceDeclaration.Subprogram;
import dev.sqlferry.grammar.ast.SourceStep.CaseStep;
import dev.sqlferry.grammar.ast.SourceStep.Forall;
import dev.sqlferry.grammar.ast.SourceStep.Goto;
import dev.sqlferry.grammar.ast.SourceStep.StepLabel;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.bind.Written;
import dev.sqlferry.translator.dynamic.Piece.Fork;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Follows the assignments of one routine or block, and hands each statement to a visitor with what is known before it. */
final class TextFlow {
    private final Assignments assignments;
    private final SourceText source;
    private final Statement body;
    private final BiConsumer<Statement, TextState> visitor;
    private final BiConsumer<Routine, TextState> nestedRoutine;

    /** The variables that are followed, and for each those whose text went into it. */
    private final Map<String, Declaration> declared = new HashMap<>();

    private final Map<String, Set<String>> builtFrom = new HashMap<>();
    private final Set<String> numbers = new HashSet<>();
    private final Map<String, List<Store>> stores = new HashMap<>();

    /** Variables that a nested routine may change at any time. */
    private final Set<String> unsteady = new HashSet<>();

    /** Variables that a resuming handler sets. */
    private final Set<String> setByHandlers = new HashSet<>();

    /** A value that a variable is given. */
    record Store(Declaration variable, Expr value) {}

    TextFlow(
            Assignments assignments,
            SourceText source,
            Statement body,
            BiConsumer<Statement, TextState> visitor,
            BiConsumer<Routine, TextState> nestedRoutine) {
        this.assignments = assignments;
        this.source = source;
        this.body = body;
        this.visitor = visitor;
        this.nestedRoutine = nestedRoutine;
    }

    void run(List<Parameter> parameters, TextState state) {
        unsteady.addAll(assignments.in(Trees.all(body, Subprogram.class)));
        setByHandlers.addAll(assignments.in(Lists.filter(Trees.all(body, Handler.class), Handler::resumes)));
        for (Parameter parameter : parameters) {
            state.forget(parameter.name(), "is a parameter");
            noteNumber(parameter.variable());
        }
        step(body, state);
    }

    private void noteNumber(Variable variable) {
        if (variable.type().isNumeric()) {
            numbers.add(variable.name());
        }
    }

    List<Store> storesOf(String variable) {
        return stores.getOrDefault(variable, List.of());
    }

    boolean isNumber(Expr value) {
        return value instanceof Identifier name && numbers.contains(name.last());
    }

    /** The declarations of these variables, and of all that they were built from. */
    List<Span> builders(Set<String> variables) {
        Set<String> reached = new TreeSet<>(variables);
        for (int size = -1; size < reached.size(); ) {
            size = reached.size();
            List.copyOf(reached).forEach(name -> reached.addAll(builtFrom.getOrDefault(name, Set.of())));
        }
        return reached.stream()
                .map(declared::get)
                .filter(Objects::nonNull)
                .map(Node::span)
                .toList();
    }

    /** False if the statement after these is never reached. */
    private boolean steps(List<Statement> steps, TextState state) {
        boolean goesOn = true;
        for (Statement step : steps) {
            goesOn = step(step, state) && (goesOn || step instanceof StepLabel);
        }
        return goesOn;
    }

    private boolean step(Statement step, TextState state) {
        if (step instanceof Sequence sequence) {
            return steps(sequence.statements(), state);
        }
        if (step instanceof Block block) {
            block(block, state);
        } else if (step instanceof If choice) {
            branches(step, null, choice.branches(), choice.otherwise(), state);
        } else if (step instanceof CaseStep choice) {
            branches(step, choice.selector(), choice.branches(), choice.otherwise(), state);
        } else if (Written.isLoop(step) || step instanceof Forall || step instanceof Compound) {
            loop(step, state);
        } else if (step instanceof StepLabel) {
            forget(List.of(body), "may be changed before a GOTO", state);
        } else {
            visitor.accept(step, state);
            simple(step, state);
        }
        return !(step instanceof Return || step instanceof Goto || (step instanceof Jump jump && jump.when() == null));
    }

    private void simple(Statement step, TextState state) {
        if (step instanceof Assign assign
                && assign.target() instanceof Identifier name
                && name.parts().size() == 1
                && declared.containsKey(name.last())) {
            assign(name.last(), assign.value(), step, state);
        } else {
            forget(
                    List.of(step),
                    (step instanceof Assign || step instanceof Invoke ? "is set" : "is read from a query") + " on line "
                            + line(step),
                    state);
        }
        if (!(step instanceof Assign)) {
            state.expose(setByHandlers);
        }
    }

    private void assign(String variable, Expr value, Node site, TextState state) {
        Set<String> inlined = new HashSet<>();
        List<Piece> text = state.evaluate(value, site, inlined::add);
        boolean isExposed = state.isExposed(inlined);
        builtFrom.computeIfAbsent(variable, name -> new HashSet<>()).addAll(inlined);
        stores.computeIfAbsent(variable, name -> new ArrayList<>())
                .add(new Store(requireNonNull(declared.get(variable)), value));
        state.assign(variable, text);
        if (isExposed) {
            state.expose(Set.of(variable));
        }
    }

    private void forget(List<? extends Node> code, String origin, TextState state) {
        assignments.in(code).forEach(name -> state.forget(name, origin));
    }

    private int line(Node node) {
        return source.line(Math.max(0, node.span().start()));
    }

    private void declare(List<Declaration> declarations, TextState state) {
        for (Declaration declaration : declarations) {
            Variable variable = declaration.declaredVariable();
            if (variable != null) {
                declare(
                        declaration,
                        variable,
                        Objects.requireNonNullElse(declaration.initialValue(), Exprs.NULL),
                        state);
            } else if (declaration instanceof Subprogram nested) {
                TextState outside = state.copy();
                forget(List.of(body), "belongs to the routine around this one", outside);
                nestedRoutine.accept(nested.routine(), outside);
            }
        }
    }

    private void declare(Declaration declaration, Variable variable, Expr initial, TextState state) {
        SqlType type = variable.type();
        noteNumber(variable);
        declared.remove(variable.name());
        state.forget(variable.name(), "may be changed by a nested routine");
        if ((type.isText() || type.isUnknown() || type.is(TypeKind.NAMED)) && !unsteady.contains(variable.name())) {
            declared.put(variable.name(), declaration);
            assign(variable.name(), initial, declaration, state);
        }
    }

    private void block(Block block, TextState state) {
        Map<String, Declaration> outside = Map.copyOf(declared);
        declare(block.declarations(), state);
        String origin = "depends on how the block on line " + line(block) + " ends";
        for (Handler handler : block.handlers()) {
            TextState caught = state.copy();
            forget(block.body(), origin, caught);
            step(handler.action(), caught);
        }
        steps(block.body(), state);
        if (!block.equals(body) && (block.label() != null || !block.handlers().isEmpty())) {
            forget(List.of(block), origin, state);
        }
        outside.forEach((name, declaration) -> {
            if (!declaration.equals(declared.get(name))) {
                declared.remove(name);
                state.forget(name, "is hidden by a variable of the same name");
            }
        });
    }

    private void branches(
            Statement step,
            @Nullable Expr selector,
            List<Branch> branches,
            List<Statement> otherwise,
            TextState state) {
        Fork fork = state.fork(selector, Lists.map(branches, Branch::condition), step, step);
        visitor.accept(step, state);
        state.join(fork, Lists.map(Lists.append(Lists.map(branches, Branch::body), otherwise), steps -> {
            TextState inside = state.copy();
            return steps(steps, inside) ? Optional.of(inside) : Optional.<TextState>empty();
        }));
    }

    private void loop(Statement loop, TextState state) {
        String origin = "is built in the loop on line " + line(loop);
        List<Statement> inside = new ArrayList<>();
        List<String> own = new ArrayList<>();
        Trees.forEachChild(loop, child -> {
            if (child instanceof Statement step) {
                inside.add(step);
            } else if (child instanceof Variable variable) {
                own.add(variable.name());
            }
        });
        Written.targets(loop).forEach(target -> own.add(Written.root(target)));
        forget(inside, origin, state);
        own.forEach(name -> state.forget(name, "is read by the loop on line " + line(loop)));
        steps(inside, state.copy());
        forget(inside, origin, state);
        own.forEach(name -> state.forget(name, origin));
    }
}
