package dev.sqlferry.grammar.teradata;

import static dev.sqlferry.grammar.teradata.TeradataParser.BEGIN;
import static dev.sqlferry.grammar.teradata.TeradataParser.CASE;
import static dev.sqlferry.grammar.teradata.TeradataParser.CM;
import static dev.sqlferry.grammar.teradata.TeradataParser.CREATE;
import static dev.sqlferry.grammar.teradata.TeradataParser.DOT;
import static dev.sqlferry.grammar.teradata.TeradataParser.END;
import static dev.sqlferry.grammar.teradata.TeradataParser.FOR;
import static dev.sqlferry.grammar.teradata.TeradataParser.IF;
import static dev.sqlferry.grammar.teradata.TeradataParser.LOOP;
import static dev.sqlferry.grammar.teradata.TeradataParser.LPAREN;
import static dev.sqlferry.grammar.teradata.TeradataParser.MACRO;
import static dev.sqlferry.grammar.teradata.TeradataParser.PROCEDURE;
import static dev.sqlferry.grammar.teradata.TeradataParser.REPEAT;
import static dev.sqlferry.grammar.teradata.TeradataParser.REPLACE;
import static dev.sqlferry.grammar.teradata.TeradataParser.RPAREN;
import static dev.sqlferry.grammar.teradata.TeradataParser.SEMICOLON;
import static dev.sqlferry.grammar.teradata.TeradataParser.TRANSACTION;
import static dev.sqlferry.grammar.teradata.TeradataParser.TRIGGER;
import static dev.sqlferry.grammar.teradata.TeradataParser.WHILE;
import static dev.sqlferry.grammar.teradata.TeradataParser.WORD;

import dev.sqlferry.grammar.SourceComment;
import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.parse.ParserDriver;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/** Cuts a script into statements and dot commands, losing no token and no comment. */
final class BteqSplitter {
    private static final Set<Integer> CONTROL_ENDS = Set.of(IF, WHILE, LOOP, FOR, REPEAT, TRANSACTION);

    /** What follows CREATE or REPLACE at the start of a definition. */
    private static final Set<Integer> DEFINED = Set.of(
            TeradataParser.TABLE,
            TeradataParser.SET,
            TeradataParser.MULTISET,
            TeradataParser.VOLATILE,
            TeradataParser.GLOBAL,
            TeradataParser.VIEW,
            TeradataParser.RECURSIVE,
            TeradataParser.JOIN,
            TeradataParser.FUNCTION,
            TRIGGER);

    /** Statements that may name another one, or go before it: {@code GRANT CREATE TABLE}. */
    private static final Set<Integer> NAME_STATEMENTS = Set.of(
            TeradataParser.GRANT,
            TeradataParser.REVOKE,
            TeradataParser.EXPLAIN,
            TeradataParser.DYNAMIC,
            TeradataParser.SHOW,
            TeradataParser.LOCKING,
            TeradataParser.USING,
            BEGIN,
            END);

    record Piece(
            Span span,
            boolean isCommand,
            boolean guardsRequest,
            List<Token> tokens,
            List<SourceComment> comments,
            boolean joinsPrevious,
            boolean lacksTerminator) {}

    private final SourceText source;
    private final TeradataTokens input;
    private List<Token> tokens = new ArrayList<>();
    private List<SourceComment> comments = new ArrayList<>();
    private final List<Span> leadingComments = new ArrayList<>();
    private boolean guardsRequest;
    private boolean lacksTerminator;
    /** Where the last token ended, and where the last one that is not a comma or a semicolon did. */
    private int lastEnd = -1;

    private int lastCodeEnd = -1;

    BteqSplitter(SourceText source) {
        this.source = source;
        this.input = new TeradataTokens(source.text());
    }

    void split(Consumer<Piece> sink) {
        boolean requestIsOpen = false;
        while (skipToCode()) {
            boolean isCommand = startsCommand(input.peek()) || isLonePlaceholder(input.peek());
            if (isCommand) {
                readCommand();
            } else {
                readStatement();
            }
            Token last = Lists.last(tokens);
            while (TeradataTokens.isComment(input.peek()) && isOnLastLine(input.peek())) {
                comment(input.next());
            }
            boolean joinsPrevious = requestIsOpen && !isCommand;
            // BTEQ sends a request when a semicolon ends a line.
            requestIsOpen = !isCommand && isOnLastLine(input.peek());
            sink.accept(
                    finish(new Span(tokens.get(0).getStartIndex(), last.getStopIndex() + 1), isCommand, joinsPrevious));
        }
        if (!comments.isEmpty() || !leadingComments.isEmpty()) {
            int end = source.text().length();
            anchorLeadingComments(end);
            sink.accept(finish(new Span(end, end), false, false));
        }
    }

    private Piece finish(Span span, boolean isCommand, boolean joinsPrevious) {
        Piece piece = new Piece(span, isCommand, guardsRequest, tokens, comments, joinsPrevious, lacksTerminator);
        tokens = new ArrayList<>();
        comments = new ArrayList<>();
        guardsRequest = false;
        lacksTerminator = false;
        lastEnd = -1;
        return piece;
    }

    /** Passes comments and empty statements; false at the end of the file. */
    private boolean skipToCode() {
        for (Token token = input.peek(); token.getType() != Token.EOF; token = input.peek()) {
            if (TeradataTokens.isComment(token)) {
                comment(input.next());
            } else if (token.getText().startsWith("*") && source.startsLine(token.getStartIndex())) {
                // Between requests, a star makes its line a comment.
                int end = source.lineAt(token.getStartIndex()).end();
                leadingComments.add(new Span(token.getStartIndex(), end));
                input.restartAt(end);
            } else if (token.getType() == SEMICOLON) {
                input.next();
            } else {
                return true;
            }
        }
        return false;
    }

    private boolean startsCommand(Token token) {
        int next = token.getStopIndex() + 1;
        return token.getType() == DOT
                && next < source.text().length()
                && (Character.isLetter(source.text().charAt(next))
                        || source.text().startsWith(" IF ", next));
    }

    private boolean isLonePlaceholder(Token token) {
        return token.getType() == WORD
                && Marks.in(token.getText())
                && source.text()
                        .substring(
                                token.getStopIndex() + 1,
                                source.lineAt(token.getStartIndex()).end())
                        .replace(';', ' ')
                        .isBlank();
    }

    /** A command is one line, continued by a final dash or, in a list of error levels, a comma. A quote in it never reaches past its end. */
    private void readCommand() {
        int start = input.peek().getStartIndex();
        int end = source.lineAt(start).end();
        boolean isList =
                source.text().substring(start, end).toUpperCase(Locale.ROOT).contains("SEVERITY");
        while (end < source.text().length()
                && isContinued(source.text().substring(start, end).stripTrailing(), isList)) {
            int next = source.text().indexOf('\n', end);
            if (next < 0 || next + 1 == source.text().length()) {
                break;
            }
            end = source.lineAt(next + 1).end();
        }
        int request = BteqCommands.startOfRequest(source.text(), new Span(start, end));
        guardsRequest = request >= 0;
        end = guardsRequest ? request : end;
        while (input.peek().getType() != Token.EOF && input.peek().getStartIndex() < end) {
            CommonToken token = (CommonToken) input.next();
            boolean isInWord =
                    token.getStartIndex() == lastEnd && Lists.last(tokens).getType() != SEMICOLON;
            if (TeradataTokens.isComment(token) && !isInWord) {
                comment(token);
                continue;
            }
            token.setChannel(Token.DEFAULT_CHANNEL);
            if (token.getStopIndex() >= end) {
                token.setStopIndex(end - 1);
                input.restartAt(end);
            }
            add(token);
        }
    }

    private static boolean isContinued(String command, boolean isList) {
        return command.endsWith(" -") || (isList && command.endsWith(","));
    }

    private void readStatement() {
        boolean isDefinition = input.typeAhead(0) == CREATE || input.typeAhead(0) == REPLACE;
        int abbreviated = input.typeAhead(0) == CM ? MACRO : WORD;
        int kind = isDefinition ? input.typeAhead(1) : abbreviated;
        int depth = 0;
        while (input.peek().getType() != Token.EOF) {
            if (TeradataTokens.isComment(input.peek())) {
                comment(input.next());
                continue;
            }
            if (!tokens.isEmpty() && startsDefinition(kind, depth)) {
                lacksTerminator = true;
                return;
            }
            if (!tokens.isEmpty() && startsCommandLine()) {
                return;
            }
            int previous = tokens.isEmpty() ? SEMICOLON : Lists.last(tokens).getType();
            Token token = input.next();
            add(token);
            if (token.getType() == SEMICOLON && depth <= 0) {
                return;
            }
            if (kind == PROCEDURE || kind == TRIGGER) {
                depth += blockDepthChange(previous, token.getType());
            }
            if (kind == MACRO || kind == TRIGGER) {
                depth += switch (token.getType()) {
                    case LPAREN -> 1;
                    case RPAREN -> -1;
                    default -> 0;
                };
            }
        }
    }

    /** Keeps a lost semicolon or END from swallowing the rest of the file. */
    private boolean startsDefinition(int kind, int depth) {
        Token token = input.peek();
        if ((token.getType() != CREATE && token.getType() != REPLACE)
                || NAME_STATEMENTS.contains(tokens.get(0).getType())
                || !source.startsLine(token.getStartIndex())) {
            return false;
        }
        int next = input.typeAhead(1);
        boolean isInBody = kind == PROCEDURE || depth > 0;
        return next == PROCEDURE || (next == MACRO && kind != PROCEDURE) || (DEFINED.contains(next) && !isInBody);
    }

    private boolean startsCommandLine() {
        return startsCommand(input.peek())
                && source.startsLine(input.peek().getStartIndex())
                && Lists.last(tokens).getType() != WORD;
    }

    private int blockDepthChange(int previous, int type) {
        if (type == CASE) {
            return previous == END || previous == TeradataParser.NO ? 0 : 1;
        }
        if (type != BEGIN && type != END) {
            return 0;
        }
        int next = input.typeAhead(0);
        if (type == BEGIN) {
            return next == TRANSACTION || next == LPAREN ? 0 : 1;
        }
        return CONTROL_ENDS.contains(next) || (next == LPAREN && !endsValue(previous)) ? 0 : -1;
    }

    /** Tells {@code CASE ... 1 END (INTEGER)} from the function {@code END(period)}. */
    private static boolean endsValue(int type) {
        return switch (type) {
            case WORD,
                    RPAREN,
                    END,
                    TeradataParser.QUOTED_WORD,
                    TeradataParser.NULL,
                    TeradataParser.NUMBER_LITERAL,
                    TeradataParser.TEXT_LITERAL,
                    TeradataParser.DATE,
                    TeradataParser.CURRENT_DATE -> true;
            default -> false;
        };
    }

    private void add(Token token) {

        tokens.add(token);
        lastEnd = token.getStopIndex() + 1;
        if (token.getType() != SEMICOLON && token.getType() != TeradataParser.COMMA) {
            lastCodeEnd = lastEnd;
            anchorLeadingComments(token.getStartIndex());
        }
    }

    private void anchorLeadingComments(int anchor) {
        for (Span span : leadingComments) {
            comments.add(new SourceComment(span, false, anchor));
        }
        leadingComments.clear();
    }

    private void comment(Token token) {
        Span span = ParserDriver.spanOf(token);
        if (isOnLastLine(token)) {
            comments.add(new SourceComment(span, true, lastCodeEnd));
        } else {
            leadingComments.add(span);
        }
    }

    private boolean isOnLastLine(Token token) {
        return lastEnd >= 0
                && token.getType() != Token.EOF
                && source.line(token.getStartIndex()) == source.line(lastEnd - 1);
    }
}
