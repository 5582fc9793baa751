package dev.sqlferry.grammar.teradata;

import dev.sqlferry.grammar.Excerpt;
import dev.sqlferry.grammar.ParsedUnit;
import dev.sqlferry.grammar.Placeholders;
import dev.sqlferry.grammar.SourceParser;
import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.parse.InvalidSyntax;
import dev.sqlferry.grammar.parse.Keywords;
import dev.sqlferry.grammar.parse.ParserDriver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Token;

/** Reads Teradata scripts. A statement that does not parse costs that statement only. */
public final class TeradataSource implements SourceParser {
    /** A variable, or a script that it runs. */
    private static final Pattern BOUND_TO_OTHERS = Pattern.compile("(?i)&|\\.run\\b");

    static final Keywords KEYWORDS = new Keywords(
            TeradataParser.VOCABULARY,
            TeradataLexer.ruleNames,
            Map.of(
                    "SEL", "SELECT", "INS", "INSERT", "UPD", "UPDATE", "DEL", "DELETE", "EXEC", "EXECUTE", "LOCK",
                    "LOCKING"));

    private final TeradataExpressions expressions = new TeradataExpressions();
    private final TeradataStatements statements = new TeradataStatements(expressions);

    @Override
    public List<ParsedUnit> parse(SourceText source) {
        TeradataParser parser = newParser();
        List<ParsedUnit> units = new ArrayList<>();
        new BteqSplitter(source).split(piece -> units.add(parse(piece, parser, source)));
        return DateColumns.withSessionFormat(units);
    }

    @Override
    public boolean dependsOnOthers(String text) {
        return BOUND_TO_OTHERS.matcher(text).find();
    }

    @Override
    public List<ParsedUnit> parseScript(Excerpt script, SourceText file, Placeholders placeholders) {
        Excerpt marked = placeholders.marked(BteqLog.asScript(script), true);
        if (ParallelTransporter.isJob(marked.text())) {
            return new ParallelTransporter(marked, this, file, placeholders).units();
        }
        return LoadUtilities.isJob(marked.text())
                ? new LoadUtilities(marked, this, file).units()
                : marked.parse(this, file);
    }

    private ParsedUnit parse(BteqSplitter.Piece piece, TeradataParser parser, SourceText source) {
        Statement statement = null;
        ParsedUnit.SyntaxError error = null;
        boolean neededFullContext = false;
        try {
            if (piece.isCommand()) {
                statement = BteqCommands.read(source.text(), piece.span(), piece.guardsRequest());
            } else if (!piece.tokens().isEmpty()) {
                ParserDriver.Parsed parsed = ParserDriver.parse(
                        parser,
                        TeradataParser::statementUnit,
                        withMethodDots(spelledOut(piece.tokens())),
                        KEYWORDS,
                        source);
                neededFullContext = parsed.neededFullContext();
                statement = statements.unit(parsed.tree());
            }
        } catch (InvalidSyntax e) {
            error = e.toError();
        } catch (StackOverflowError e) {
            error = new ParsedUnit.SyntaxError(piece.span(), "the statement is nested too deeply");
        } catch (RuntimeException e) {
            error = new ParsedUnit.SyntaxError(piece.span(), "sqlferry failed to read this statement: " + e);
        }
        return new ParsedUnit(
                piece.span(),
                statement,
                error,
                piece.comments(),
                piece.joinsPrevious(),
                neededFullContext,
                piece.lacksTerminator());
    }

    @Override
    public Expr parseExpression(String text) {
        SourceText source = new SourceText("template", text);
        List<Token> tokens = new ArrayList<>();
        new BteqSplitter(source).split(piece -> tokens.addAll(piece.tokens()));
        return expressions.expressionIn(
                ParserDriver.parse(newParser(), TeradataParser::expressionUnit, tokens, KEYWORDS, source)
                        .tree());
    }

    /** A dot behind a bracket calls a method or reads a member. As a token of its own, it cannot be taken for part of a name. */
    private static List<Token> withMethodDots(List<Token> tokens) {
        for (int i = 1; i < tokens.size(); i++) {
            if (tokens.get(i).getType() == TeradataParser.DOT
                    && (tokens.get(i - 1).getType() == TeradataParser.RPAREN
                            || tokens.get(i - 1).getType() == TeradataParser.RBRACKET)) {
                ((CommonToken) tokens.get(i)).setType(TeradataParser.METHOD_DOT);
            }
        }
        return tokens;
    }

    /** SS stands for SET SESSION at the start of a statement, and is a name anywhere else. */
    private static List<Token> spelledOut(List<Token> tokens) {
        if (!tokens.get(0).getText().equalsIgnoreCase("SS")) {
            return tokens;
        }
        List<Token> words = Lists.map(List.of(TeradataParser.SET, TeradataParser.SESSION), type -> {
            CommonToken word = new CommonToken(tokens.get(0));
            word.setType(type);
            return word;
        });
        return Lists.concat(words, tokens.subList(1, tokens.size()));
    }

    private static TeradataParser newParser() {
        return new TeradataParser(new CommonTokenStream(new ListTokenSource(List.of())));
    }
}
