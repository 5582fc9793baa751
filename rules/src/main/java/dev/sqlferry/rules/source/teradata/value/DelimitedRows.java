package dev.sqlferry.rules.source.teradata.value;

import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.concatenated;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static dev.sqlferry.grammar.ast.Exprs.textValue;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.rules.source.teradata.function.TeradataFunction;
import dev.sqlferry.rules.source.teradata.type.Implicit;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.BuiltIn;

/** Writes the fields of the table function CSV. */
public final class DelimitedRows extends Rule {
    public DelimitedRows() {
        super(new RuleDoc(
                "csv-field",
                "The table function CSV joins its values, with quotes around text and nothing for NULL.",
                "The targets have no such function.",
                "",
                """
                SELECT line FROM TABLE (CSV(NEW VARIANT_TYPE(7 AS n, 'a' AS word), ';', '"') RETURNS (line VARCHAR(20))) AS t;
                -- expect:
                -- 7;"a\""""));
        on(
                Call.class,
                (call, context) -> call.is(TeradataFunction.CSV_FIELD)
                        ? field(call.argument(0), call.argument(1), context)
                        : call);
    }

    private static Expr field(Expr value, Expr quote, RuleContext context) {
        context.assumed(value, value.type(), "this value is taken to need no quotes");
        Expr written = value.type().isText() && !"".equals(textValue(quote))
                ? concatenated(concatenated(quote, value), quote)
                : Implicit.trimmedText(value);
        return call(BuiltIn.COALESCE, SqlType.TEXT.notNull(), written, text(""));
    }
}
