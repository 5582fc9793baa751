package dev.sqlferry.grammar.greenplum;

import dev.sqlferry.grammar.Excerpt;
import dev.sqlferry.grammar.ParsedUnit;
import dev.sqlferry.grammar.SourceComment;
import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Script.ClientCommand;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.parse.CommentCollector;
import dev.sqlferry.grammar.parse.ParserDriver;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;

/** Cuts a script into statements and psql's backslash commands. */
final class PsqlSplitter {
    private static final Pattern ARGUMENT =
            Pattern.compile("(?:'(?:[^'\\\\]|''|\\\\.)*+'|\"[^\"]*+\"|`[^`]*+`|[^\\s'\"`])++");

    /** The commands that send the statement before them. */
    private static final Set<String> SENDS = Set.of("g", "gx", "gset", "gexec");

    private final String text;
    private final UnitReader reader;
    private final CommentCollector comments;
    private final Scanner scanner;
    private final List<ParsedUnit> units = new ArrayList<>();
    private final List<Token> tokens = new ArrayList<>();

    PsqlSplitter(SourceText source) {
        this.text = source.text();
        this.reader = new UnitReader(source);
        this.comments = new CommentCollector(source);
        this.scanner = new Scanner(Excerpt.of(source), comments::comment);
    }

    List<ParsedUnit> units() {
        int depth = 0;
        for (Token token = scanner.next(); token != null; token = scanner.next()) {
            if (token.getType() == GreenplumParser.STRAY && token.getText().equals("\\")) {
                command(token.getStartIndex());
                depth = 0;
                continue;
            }
            depth += token.getType() == GreenplumParser.LPAREN ? 1 : 0;
            depth -= token.getType() == GreenplumParser.RPAREN && depth > 0 ? 1 : 0;
            UnitReader.note(token, comments);
            tokens.add(token);
            // Only a rule has statements in parentheses. Elsewhere, one that is left open should not cost the whole
            // file.
            if (token.getType() == GreenplumParser.SEMICOLON
                    && (depth == 0 || !Lists.any(tokens, word -> word.getType() == GreenplumParser.RULE))) {
                endStatement();
                depth = 0;
            }
        }
        endStatement();
        Span end = new Span(text.length(), text.length());
        comments.code(end);
        List<SourceComment> rest = comments.take();
        if (!rest.isEmpty()) {
            units.add(new ParsedUnit(end, null, null, rest));
        }
        return units;
    }

    private void endStatement() {
        List<Token> statement = new ArrayList<>(tokens);
        tokens.clear();
        if (statement.isEmpty() || statement.get(0).getType() == GreenplumParser.SEMICOLON) {
            return;
        }
        Span span = ParserDriver.spanOf(statement.get(0)).to(ParserDriver.spanOf(Lists.last(statement)));
        if (CopyData.follows(statement)) {
            copyWithData(span, statement);
            return;
        }
        takeCommentBehind();
        units.add(reader.unit(span, comments.take(), () -> reader.statements.unit(reader.statement(statement))));
    }

    private void takeCommentBehind() {
        int end = Scanner.endOfLine(text, scanner.position());
        int start = scanner.position();
        while (start < end && text.charAt(start) <= ' ') {
            start++;
        }
        if (text.startsWith("--", start)) {
            comments.comment(new Span(start, end));
            scanner.skipTo(end);
        }
    }

    private void copyWithData(Span command, List<Token> statement) {
        int start = Math.min(Scanner.endOfLine(text, command.end()) + 1, text.length());
        int marker = text.indexOf("\n\\.", start - 1);
        String data = text.substring(start, marker < 0 ? text.length() : marker + 1);
        scanner.skipTo(marker < 0 ? text.length() : marker + "\n\\.".length());
        units.add(reader.unit(
                new Span(command.start(), scanner.position()),
                comments.take(),
                () -> CopyData.insert(reader.statement(statement).ruleAt(0).ruleAt(0), data)));
    }

    private void command(int start) {
        int end = Scanner.endOfLine(text, start);
        Span span = new Span(
                start, start + text.substring(start, end).stripTrailing().length());
        List<String> words = ARGUMENT.matcher(text.substring(start + 1, end))
                .results()
                .map(word -> word.group())
                .toList();
        String name = words.isEmpty() ? "" : words.get(0);
        scanner.skipTo(end);
        if (SENDS.contains(name)) {
            endStatement();
        }
        if (!tokens.isEmpty()) {
            Span whole = ParserDriver.spanOf(tokens.get(0)).to(span);
            tokens.clear();
            units.add(new ParsedUnit(
                    whole,
                    null,
                    new ParsedUnit.SyntaxError(span, "a backslash command stands inside this statement"),
                    comments.take()));
            return;
        }
        comments.code(span);
        if (name.equalsIgnoreCase("copy")) {
            List<Token> copy = reader.tokens(Excerpt.shifted(text.substring(start + 1, end), start + 1));
            if (CopyData.follows(copy)) {
                copyWithData(span, copy);
            } else {
                units.add(reader.unit(
                        span,
                        comments.take(),
                        () -> reader.statements.copy(
                                reader.statement(copy).ruleAt(0).ruleAt(0), true)));
            }
            return;
        }
        units.add(new ParsedUnit(
                span,
                ClientCommand.of(span, name, words.subList(Math.min(1, words.size()), words.size())),
                null,
                comments.take()));
    }
}
