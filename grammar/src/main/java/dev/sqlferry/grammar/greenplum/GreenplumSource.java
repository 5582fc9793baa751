package dev.sqlferry.grammar.greenplum;

import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.Excerpt;
import dev.sqlferry.grammar.ParsedUnit;
import dev.sqlferry.grammar.Placeholders;
import dev.sqlferry.grammar.SourceParser;
import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Dml.Read;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.With;
import dev.sqlferry.grammar.ast.Script.ClientCommand;
import dev.sqlferry.grammar.ast.Trees;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Reads Greenplum's scripts. A statement that does not parse costs that statement only. */
public final class GreenplumSource implements SourceParser {
    @Override
    public List<ParsedUnit> parse(SourceText source) {
        List<ParsedUnit> units = new PsqlSplitter(source).units();
        return Lists.generate(units.size(), i -> i == 0 ? units.get(0) : withColumns(units.get(i), units.get(i - 1)));
    }

    /** The words of \gset are its prefix, and then the names of the columns that it reads. */
    private static ParsedUnit withColumns(ParsedUnit unit, ParsedUnit before) {
        if (!(unit.statement() instanceof ClientCommand command
                && command.name().equals("gset")
                && before.statement() instanceof Read read)) {
            return unit;
        }
        List<String> columns = Lists.map(
                Trees.all(read.query() instanceof With with ? with.body() : read.query(), Select.class)
                        .get(0)
                        .items(),
                item -> requireNonNullElse(item.alias(), item.value() instanceof Identifier name ? name.last() : ""));
        String prefix = command.words().isEmpty() ? "" : command.words().get(0);
        return unit.with(ClientCommand.of(command.span(), command.name(), Lists.prepend(prefix, columns)));
    }

    @Override
    public List<ParsedUnit> parseScript(Excerpt script, SourceText file, Placeholders placeholders) {
        Excerpt filled = placeholders.onlyCertain().marked(script, false);
        return PsqlVariables.applied(filled, placeholders).parse(this, file);
    }

    @Override
    public Expr parseExpression(String text) {
        UnitReader reader = new UnitReader(new SourceText("template", text));
        List<Token> tokens = reader.tokens(Excerpt.shifted(text, 0));
        return new GreenplumExpressions(reader).expressionIn(reader.parse(GreenplumParser::expressionUnit, tokens));
    }
}
