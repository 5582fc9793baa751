package dev.sqlferry.grammar.greenplum;

import dev.sqlferry.grammar.Excerpt;
import dev.sqlferry.grammar.ParsedUnit;
import dev.sqlferry.grammar.Placeholders;
import dev.sqlferry.grammar.SourceParser;
import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Expr;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Reads Greenplum's scripts. A statement that does not parse costs that statement only. */
public final class GreenplumSource implements SourceParser {
    @Override
    public List<ParsedUnit> parse(SourceText source) {
        return new PsqlSplitter(source).units();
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
