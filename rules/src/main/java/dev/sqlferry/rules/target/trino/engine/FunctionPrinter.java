package dev.sqlferry.rules.target.trino.engine;

import static dev.sqlferry.translator.print.Docs.NEW_LINE;
import static dev.sqlferry.translator.print.Docs.anchor;
import static dev.sqlferry.translator.print.Docs.beside;
import static dev.sqlferry.translator.print.Docs.commas;
import static dev.sqlferry.translator.print.Docs.doc;
import static dev.sqlferry.translator.print.Docs.indent;
import static dev.sqlferry.translator.print.Docs.join;
import static dev.sqlferry.translator.print.Docs.lines;
import static dev.sqlferry.translator.print.Docs.parens;
import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Kinds;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Procedural;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Procedural.Jump;
import dev.sqlferry.grammar.ast.Procedural.Loop;
import dev.sqlferry.grammar.ast.Procedural.Return;
import dev.sqlferry.grammar.ast.Script.Manual;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.print.Doc;
import dev.sqlferry.translator.print.Printer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints a function in Trino's routine language. */
final class FunctionPrinter {
    private final TrinoPrinter printer;

    FunctionPrinter(TrinoPrinter printer) {
        this.printer = printer;
    }

    Doc print(Routine routine) {
        Block body = (Block) routine.body();
        boolean isOneValue = body.declarations().isEmpty()
                && body.body().size() == 1
                && body.body().get(0) instanceof Return;
        List<Doc> parameters =
                Lists.map(routine.parameters(), parameter -> anchor(parameter, printer.typed(parameter.variable())));
        return lines(
                doc(
                        "CREATE OR REPLACE FUNCTION ",
                        printer.name(routine.name()),
                        parens(commas(parameters)),
                        beside("RETURNS " + printer.spelling.type(requireNonNull(routine.returns())))),
                routine.traits().nullOnNullInput() ? "RETURNS NULL ON NULL INPUT" : null,
                isOneValue ? step(body.body().get(0), null) : block(body));
    }

    private Doc steps(List<Statement> steps) {
        return doc(indent(NEW_LINE, join(NEW_LINE, Lists.map(steps, step -> step(step, ";")))), NEW_LINE);
    }

    private Doc step(Statement step, @Nullable String ending) {
        return anchor(
                step,
                step instanceof Manual manual ? printer.failure("RETURN", manual) : control((Procedural) step),
                ending);
    }

    private Doc control(Procedural step) {
        return switch (Kinds.of(step)) {
            case BLOCK -> block((Block) step);
            case ASSIGN -> assign((Assign) step);
            case IF -> Printer.choice((If) step, "ELSEIF", printer.expressions::condition, this::steps);
            case LOOP -> loop((Loop) step);
            case JUMP -> jump((Jump) step);
            case RETURN -> doc("RETURN ", result(requireNonNull(((Return) step).value())));
            case COMPOUND,
                    SEQUENCE,
                    FOR_ROWS,
                    RETURN_ROWS,
                    INVOKE,
                    CALL_APART,
                    SELECT_INTO,
                    PERFORM,
                    OPEN_CURSOR,
                    FETCH,
                    CLOSE_CURSOR,
                    SIGNAL,
                    RAISE,
                    LOG,
                    READ_ROW_COUNT -> throw Printer.unprintable(step);
        };
    }

    private Doc block(Block block) {
        List<Doc> declarations = Lists.map(block.declarations(), each -> declaration((VariableDeclaration) each));
        return doc("BEGIN", indent(NEW_LINE, join(NEW_LINE, declarations)), steps(block.body()), "END");
    }

    private Doc declaration(VariableDeclaration declaration) {
        return anchor(
                declaration,
                "DECLARE ",
                printer.typed(declaration.variable()),
                declaration.initial() == null ? null : doc(" DEFAULT ", result(declaration.initial())),
                ";");
    }

    private Doc assign(Assign assign) {
        return doc("SET ", printer.value(assign.target()), " = ", printer.value(assign.value()));
    }

    private Doc loop(Loop loop) {
        String label = loop.label() == null ? null : printer.name(loop.label()) + ": ";
        return loop.condition() == null
                ? doc(label, "LOOP", steps(loop.body()), "END LOOP")
                : doc(
                        label,
                        printer.expressions.condition("WHILE", loop.condition()),
                        " DO",
                        steps(loop.body()),
                        "END WHILE");
    }

    private Doc jump(Jump jump) {
        return doc(jump.leaves() ? "LEAVE " : "ITERATE ", printer.name(requireNonNull(jump.label())));
    }

    /** RETURN and DEFAULT take a condition only in parentheses. */
    private Doc result(Expr value) {
        boolean isCondition = value.type().is(TypeKind.BOOLEAN)
                && !(value instanceof Literal || value instanceof Variable || value instanceof Call);
        return isCondition ? parens(printer.value(value)) : printer.value(value);
    }
}
