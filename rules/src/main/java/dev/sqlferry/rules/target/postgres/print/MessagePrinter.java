package dev.sqlferry.rules.target.postgres.print;

import static dev.sqlferry.translator.print.Docs.SPACE_OR_BREAK;
import static dev.sqlferry.translator.print.Docs.commas;
import static dev.sqlferry.translator.print.Docs.doc;
import static dev.sqlferry.translator.print.Docs.group;
import static dev.sqlferry.translator.print.Docs.indent;

import dev.sqlferry.grammar.ast.ErrorId;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.translator.ir.Notation;
import dev.sqlferry.translator.ir.SourceError;
import dev.sqlferry.translator.print.Doc;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Prints RAISE with a pattern, its values and its details. */
record MessagePrinter(PostgresPrinter printer) {
    /** The error that RAISE EXCEPTION raises unless it names another. */
    static final ErrorId UNNAMED = new SourceError("P0001");

    Doc print(String level, Expr message, @Nullable Expr state) {
        List<Expr> parts = message instanceof Call detailed && detailed.is(Notation.WITH_DETAILS)
                ? detailed.arguments()
                : List.of(message);
        List<Expr> pattern = parts.get(0) instanceof Call filled
                        && filled.is(Notation.MESSAGE_TEXT)
                        && filled.argument(0) instanceof Literal
                ? filled.arguments()
                : List.of();
        List<Doc> options = new ArrayList<>();
        if (pattern.isEmpty()) {
            options.add(doc("MESSAGE = ", printer.value(parts.get(0))));
        }
        if (state != null) {
            options.add(doc("ERRCODE = ", printer.value(state)));
        }
        for (int i = 1; i < parts.size(); i += 2) {
            options.add(doc(
                    Exprs.textOrEmpty(parts.get(i)).toUpperCase(Locale.ROOT), " = ", printer.value(parts.get(i + 1))));
        }
        return group(
                "RAISE ",
                level,
                pattern.isEmpty() ? null : doc(" ", indent(group(printer.expressions.list(pattern)))),
                options.isEmpty() ? null : indent(SPACE_OR_BREAK, "USING ", commas(options)));
    }
}
