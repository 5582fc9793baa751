package dev.sqlferry.translator.dynamic;

import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.DataChange.Truncate;
import dev.sqlferry.grammar.ast.Ddl;
import dev.sqlferry.grammar.ast.Ddl.Parameter;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Dynamic.Fill;
import dev.sqlferry.grammar.ast.Dynamic.HoleRole;
import dev.sqlferry.grammar.ast.Dynamic.Remarked;
import dev.sqlferry.grammar.ast.Dynamic.Spliced;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Procedural.Handler;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.SchemaObject;
import dev.sqlferry.grammar.ast.Script.Transaction;
import dev.sqlferry.grammar.ast.Script.TransactionAction;
import dev.sqlferry.grammar.ast.Script.UnsupportedStatement;
import dev.sqlferry.grammar.ast.SourceStep.CaseStep;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.bind.Written;
import dev.sqlferry.translator.dynamic.Callees.Callee;
import dev.sqlferry.translator.dynamic.Callees.CodeParameter;
import dev.sqlferry.translator.dynamic.Piece.Hole;
import dev.sqlferry.translator.dynamic.Piece.Known;
import dev.sqlferry.translator.dynamic.TextParser.Parsed;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.ErrorKind;
import dev.sqlferry.translator.ir.Errors;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts parsed statements in the place of the dynamic SQL of one routine or block. */
final class BodyExpansion {
    private final DynamicSql.Surroundings around;
    private final List<Parameter> parameters;
    private final boolean mayCommit;
    private final Statement body;
    private final Edits edits;
    private final TextFlow flow;
    private final BuiltFragments fragments;
    private final List<CodeParameter> codeParameters = new ArrayList<>();

    BodyExpansion(DynamicSql.Surroundings around, List<Parameter> parameters, Statement written, boolean mayCommit) {
        this.around = around;
        this.parameters = parameters;
        this.mayCommit = mayCommit;
        this.body = LoopAppends.separated(around.library().simplified(written, parameters));
        this.edits = new Edits(body, around.comments());
        this.flow = new TextFlow(new Assignments(around.callees()), around.source(), body, this::visit, this::nested);
        this.fragments = new BuiltFragments(flow, edits);
    }

    Statement expanded(TextState state) {
        flow.run(parameters, state);
        fragments.translate();
        return edits.applied();
    }

    List<CodeParameter> codeParameters() {
        return codeParameters;
    }

    private void nested(Routine routine, TextState state) {
        edits.replace(routine, around.expanded(routine, state, mayCommit));
    }

    private void visit(Statement step, TextState state) {
        TextParser parser = new TextParser(
                around.parser(),
                around.source(),
                step,
                state,
                edits,
                around.source().name() + body.span());
        try {
            Execution execution = Execution.of(step);
            if (execution != null) {
                Set<String> builders = new HashSet<>();
                List<Piece> text = state.evaluate(execution.text(), step, builders::add);
                if (around.library().runsAsWritten(Piece.outline(text))) {
                    return;
                }
                Statement statement = statement(execution, text, parser, flow.builders(builders));
                if (state.isExposed(builders)) {
                    statement = remarked(
                            "if a statement fails between the building of this text and here, the source runs the text that its handler has put in the variable",
                            statement);
                }
                edits.replace(step, new Sequence(step.meta(), List.of(statement)));
            } else if (!(step instanceof If || step instanceof CaseStep)) {
                calls(step, parser);
                suppliedCalls(step, parser);
            }
        } catch (Refusal e) {
            edits.replace(step, e.inPlaceOf(step));
        }
    }

    /** A text with holes that cannot be translated as a whole is one hole itself. */
    private Statement statement(Execution execution, List<Piece> text, TextParser parser, List<Span> builders) {
        try {
            return new Forms(execution.site(), parser.state(), edits, flow)
                    .statement(text, form -> ofForm(execution, form, parser, builders));
        } catch (Refusal e) {
            if (Piece.constant(text) != null || e.isFinal()) {
                throw e;
            }
            return remarked(
                    e.getMessage() + ", so the text is run as it is and must be the target's SQL", execution.unknown());
        }
    }

    private Statement ofForm(Execution execution, List<Piece> form, TextParser parser, List<Span> builders) {
        List<Piece> code = Lists.filter(
                form,
                piece -> !(piece instanceof Known known
                        && known.text().replace(';', ' ').isBlank()));
        if (code.isEmpty()) {
            return Errors.raise(ErrorKind.NULL_NOT_ALLOWED, "the text of the dynamic SQL is empty");
        }
        if (code.get(0) instanceof Hole start) {
            String parameter = code.size() == 1 && execution.binds().isEmpty()
                    ? parameter(start.reading().value(), parser.state())
                    : null;
            if (parameter != null) {
                codeParameters.add(new CodeParameter(parameter, HoleRole.STATEMENT, List.of(), Map.of()));
            }
            return remarked(
                    origin(start.reading().value(), parser.state())
                            + ", so the text is run as it is and must be the target's SQL"
                            + (parameter == null ? "" : "; calls in the input have their texts translated"),
                    execution.unknown());
        }
        Parsed parsed = parser.parse(form);
        if (parsed.statement() instanceof UnsupportedStatement unknown && Marks.in(unknown.what(), Marks.Kind.HOLE)) {
            throw new Refusal(execution.site().span(), "a hole decides what kind of statement this is");
        }
        if (parsed.fills().isEmpty() && !execution.fits(parsed)) {
            return remarked(
                    "the values that are given do not match the bind variables of this text, so it fails, as it does in the source",
                    Errors.raise(ErrorKind.INVALID_SYNTAX, "the values do not match the bind variables"));
        }
        noteCodeParameters(parsed, parser.state());
        fragments.note(parsed, parser);
        Statement statement = new Spliced(Meta.NONE, parsed.fills(), execution.of(parsed), builders);
        boolean defines = parsed.statement() instanceof Ddl
                || parsed.statement() instanceof SchemaObject
                || parsed.statement() instanceof Truncate;
        return defines && around.commitsAtDdl() ? committed(statement) : statement;
    }

    /** The commit before it shows only if the definition fails and a handler rolls back. */
    private Statement committed(Statement definition) {
        if (!mayCommit) {
            return remarked(
                    "this definition does not commit, as it did in the source, since a function or trigger cannot",
                    definition);
        }
        Statement commit = new Transaction(Meta.NONE, TransactionAction.COMMIT);
        boolean mayRollBack = Trees.any(
                body,
                Handler.class,
                handler -> Trees.any(handler, Transaction.class, end -> end.action() == TransactionAction.ROLLBACK));
        return new Sequence(Meta.NONE, mayRollBack ? List.of(commit, definition, commit) : List.of(definition, commit));
    }

    private static Statement remarked(String message, Statement statement) {
        return new Remarked(Meta.NONE, Span.NONE, message, statement);
    }

    private String origin(Expr value, TextState state) {
        String origin = value instanceof Identifier
                ? requireNonNullElse(state.origin(Written.root(value)), "is set outside this routine")
                : "is computed";
        String written = value.span().isKnown()
                ? around.source().quote(value.span()).lines().findFirst().orElse("")
                : "the text";
        return written + " " + origin;
    }

    /** The parameter that a value is, if it still holds what the caller gave. */
    private @Nullable String parameter(Expr value, TextState state) {
        return value instanceof Identifier name
                        && name.parts().size() == 1
                        && "is a parameter".equals(state.origin(name.last()))
                        && Lists.any(
                                parameters,
                                parameter -> parameter.name().equals(name.last())
                                        && !parameter.type().isNumeric())
                ? name.last()
                : null;
    }

    private void noteCodeParameters(Parsed parsed, TextState state) {
        Map<String, String> parameterOfHole = new HashMap<>();
        for (Fill fill : parsed.fills()) {
            boolean isTidied = fill.value() instanceof Call call
                    && call.arguments().size() == 1
                    && call.is(BuiltIn.TRIM, BuiltIn.UPPER, BuiltIn.LOWER);
            String parameter = parameter(isTidied ? ((Call) fill.value()).argument(0) : fill.value(), state);
            if (parameter != null) {
                parameterOfHole.put(fill.label(), parameter);
            }
        }
        for (Fill fill : parsed.fills()) {
            String parameter = parameterOfHole.get(fill.label());
            if (parameter != null
                    && fill.role() != HoleRole.WORD
                    && !Lists.any(codeParameters, known -> known.name().equals(parameter))) {
                codeParameters.add(new CodeParameter(
                        parameter, fill.role(), parsed.roles().of(fill.label()).tables(), parameterOfHole));
            }
        }
    }

    /** A statement that hands a text to one of the vendor's routines is repeated for each form of that text. */
    @SuppressWarnings("ReferenceEquality") // The same variable may be another argument too.
    private void suppliedCalls(Statement step, TextParser parser) {
        Expr written = Trees.all(step, Node.class).stream()
                .map(around.library()::statementIn)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (written == null || Steps.isControl(step)) {
            return;
        }
        String parameter = parameter(written, parser.state());
        if (parameter != null) {
            if (Lists.any(
                    parameters,
                    own -> own.name().equals(parameter) && own.type().isText())) {
                codeParameters.add(new CodeParameter(parameter, HoleRole.STATEMENT, List.of(), Map.of()));
            }
            return;
        }
        List<Piece> text = parser.state().evaluate(written, step, variable -> {});
        try {
            edits.replace(
                    step,
                    new Sequence(
                            step.meta(), List.of(new Forms(step, parser.state(), edits, flow).statement(text, form -> {
                                        Expr parsed =
                                                Fragments.parsed(parser, HoleRole.STATEMENT, List.of(), written, form);
                                        return Trees.replace(step, node -> node == written ? parsed : null);
                                    }))));
        } catch (Refusal e) {
            // A text with holes stays as it is, and the binder says so.
            if (Piece.constant(text) != null) {
                throw e;
            }
        }
    }

    private void calls(Statement step, TextParser parser) {
        List<String> untranslated = new ArrayList<>();
        IdentityHashMap<Node, Node> texts = new IdentityHashMap<>();
        for (Node call : Trees.all(step, Node.class)) {
            String name = Written.callee(call);
            Callee callee = around.callees().takingCode(name);
            for (CodeParameter parameter : callee == null ? List.<CodeParameter>of() : callee.code()) {
                Fragments fragments = new Fragments(parser, Objects.requireNonNull(callee), Written.arguments(call));
                Argument argument = callee.argument(parameter.name(), fragments.arguments());
                List<Piece> text = argument == null
                        ? List.of()
                        : TextState.joined(parser.state().evaluate(argument.value(), step, variable -> {}));
                if (argument == null || Fragments.needsNoTranslation(parser, parameter.role(), text)) {
                    continue;
                }
                Expr parsed = fragments.parsed(parameter, argument.value(), text);
                if (parsed != null) {
                    texts.put(argument.value(), parsed);
                } else if (parameter.role() != HoleRole.VALUE) {
                    untranslated.add(parameter.name() + " of " + name);
                }
            }
        }
        if (!texts.isEmpty() || !untranslated.isEmpty()) {
            Statement changed = Trees.replace(step, texts::get);
            edits.replace(
                    step,
                    untranslated.isEmpty()
                            ? changed
                            : new Remarked(
                                    step.meta(),
                                    step.span(),
                                    "the text for " + String.join(" and ", untranslated)
                                            + " is not known here; it goes into dynamic SQL, so it must be the target's",
                                    changed));
        }
    }
}
