package dev.sqlferry.grammar.greenplum;

import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.Row;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.Script.UnsupportedStatement;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.parse.InvalidSyntax;
import dev.sqlferry.grammar.parse.Names;
import dev.sqlferry.grammar.parse.Syntax;
import java.util.List;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.Token;

/** Makes an INSERT of the rows that follow COPY FROM STDIN, as a dump has them. */
final class CopyData {
    private CopyData() {}

    static boolean follows(List<Token> statement) {
        return statement.get(0).getType() == GreenplumParser.COPY
                && IntStream.range(1, statement.size())
                        .anyMatch(i -> statement.get(i - 1).getType() == GreenplumParser.FROM
                                && statement.get(i).getText().equalsIgnoreCase("stdin"));
    }

    static Statement insert(Syntax copy, String data) {
        if (copy.has("copyOption")) {
            return new UnsupportedStatement(copy.meta(), "COPY FROM STDIN with options");
        }
        List<Expr> rows = data.lines()
                .<Expr>map(line ->
                        new Row(Meta.NONE, Lists.map(List.of(line.split("\t", -1)), field -> value(field, copy))))
                .toList();
        if (rows.isEmpty()) {
            return new Sequence(copy.meta(), List.of());
        }
        List<Column> columns = Lists.map(Names.listed(copy), name -> Names.unboundColumn(copy, name));
        return new Insert(
                copy.meta(),
                Names.table(copy.get("qualifiedName")),
                columns,
                !columns.isEmpty(),
                GreenplumQueries.listed(Meta.NONE, rows));
    }

    private static Expr value(String field, Syntax copy) {
        if (field.equals("\\N")) {
            return Exprs.NULL;
        }
        String value = Escapes.decoded(field.replaceAll("(?<!\\\\)((?:\\\\\\\\)*)\\\\v", "$1\u000B"), false);
        if (value == null) {
            throw new InvalidSyntax(copy.span(), "a row of this COPY has bytes that are no characters");
        }
        return Exprs.text(value);
    }
}
