package dev.sqlferry.translator.ir;

import dev.sqlferry.grammar.Excerpt;
import dev.sqlferry.grammar.ParsedUnit;
import dev.sqlferry.grammar.Placeholders;
import dev.sqlferry.grammar.SourceParser;
import dev.sqlferry.grammar.SourceParser.ScriptFinder;
import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Lists;
import java.util.List;

/** A source's parser whose trees have the constants of its functions in place of their names. */
public record ResolvingParser(SourceParser syntax, FunctionCatalog functions) implements SourceParser {
    @Override
    public List<ParsedUnit> parse(SourceText source) {
        return Lists.map(syntax.parse(source), this::resolved);
    }

    @Override
    public List<ParsedUnit> parseScript(Excerpt script, SourceText file, Placeholders placeholders) {
        return Lists.map(syntax.parseScript(script, file, placeholders), this::resolved);
    }

    @Override
    public Expr parseExpression(String text) {
        return functions.resolved(syntax.parseExpression(text));
    }

    @Override
    public boolean dependsOnOthers(String text) {
        return syntax.dependsOnOthers(text);
    }

    @Override
    public SourceParser within(List<SourceText> project, ScriptFinder scripts) {
        return new ResolvingParser(syntax.within(project, scripts), functions);
    }

    private ParsedUnit resolved(ParsedUnit unit) {
        return unit.statement() == null ? unit : unit.with(functions.resolved(unit.statement()));
    }
}
