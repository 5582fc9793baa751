package dev.sqlferry.grammar.greenplum;

import static dev.sqlferry.grammar.greenplum.GreenplumParser.*;

import dev.sqlferry.grammar.Excerpt;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.parse.ExactName;
import dev.sqlferry.grammar.parse.Keywords;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Cuts text into tokens by PostgreSQL's lexical rules. */
final class Scanner {
    static final Keywords KEYWORDS = new Keywords(
            VOCABULARY,
            IntStream.rangeClosed(1, STRAY)
                    .mapToObj(VOCABULARY::getSymbolicName)
                    .toArray(String[]::new),
            Map.of("SKIP", "SKIP_", "ANALYSE", "ANALYZE"));

    private static final String OPERATOR_SIGNS = "+-*/<>=~!@#%^&|`?";
    private static final Pattern NUMBER = Pattern.compile("(\\d+(\\.(?!\\.)\\d*)?|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern DOLLAR = Pattern.compile("\\$(?:(\\d+)|([\\p{L}_][\\p{L}\\d_]*)?\\$)");
    private static final Map<String, Integer> SIGNS_BY_TEXT = Map.ofEntries(
            Map.entry("(", LPAREN),
            Map.entry(")", RPAREN),
            Map.entry("[", LBRACKET),
            Map.entry("]", RBRACKET),
            Map.entry(",", COMMA),
            Map.entry(";", SEMICOLON),
            Map.entry(".", DOT),
            Map.entry("..", DOTS),
            Map.entry(":", COLON),
            Map.entry("::", COLONS),
            Map.entry(":=", ASSIGN),
            Map.entry("=>", ARROW),
            Map.entry("=", EQUAL),
            Map.entry("<>", NOT_EQUAL),
            Map.entry("!=", NOT_EQUAL),
            Map.entry("<", LESS),
            Map.entry("<=", LESS_EQUAL),
            Map.entry(">", GREATER),
            Map.entry(">=", GREATER_EQUAL),
            Map.entry("+", PLUS),
            Map.entry("-", DASH),
            Map.entry("*", STAR),
            Map.entry("/", SLASH),
            Map.entry("%", PERCENT),
            Map.entry("^", CARET));

    private final Excerpt source;
    private final String text;
    private final Consumer<Span> comments;
    private int at;

    Scanner(Excerpt source, Consumer<Span> comments) {
        this.source = source;
        this.text = source.text();
        this.comments = comments;
    }

    /** How far the text has been read. */
    int position() {
        return at;
    }

    void skipTo(int position) {
        at = position;
    }

    /** Null at the end of the text. */
    @Nullable
    Token next() {
        skipBlanks();
        if (at >= text.length()) {
            return null;
        }
        int start = at;
        char first = text.charAt(at);
        if (first == '\'' || (peek(1) == '\'' && "eEnNbBxX".indexOf(first) >= 0)) {
            return literal(start);
        }
        if (first == '"') {
            return quotedName(start);
        }
        if (isLetter(first)) {
            return word(start);
        }
        if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
            Matcher number = NUMBER.matcher(text).region(at, text.length());
            return number.lookingAt() ? token(NUMBER_LITERAL, start, number.end()) : token(STRAY, start, start + 1);
        }
        return first == '$' ? dollar(start) : sign(start);
    }

    private void skipBlanks() {
        while (at < text.length()) {
            int start = at;
            if (text.charAt(at) <= ' ' || text.charAt(at) == '\uFEFF') {
                at++;
                continue;
            }
            int end = text.startsWith("--", at) ? endOfLine(text, at) : endOfComment();
            if (end < 0) {
                return;
            }
            at = end;
            comments.accept(source.origin(new Span(start, end)));
        }
    }

    static int endOfLine(String text, int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end;
    }

    /** Negative if no comment starts here, or if it never ends. */
    private int endOfComment() {
        if (!text.startsWith("/*", at)) {
            return -1;
        }
        int depth = 0;
        int i = at;
        while (i < text.length()) {
            int step = text.startsWith("/*", i) ? 1 : 0;
            step -= text.startsWith("*/", i) ? 1 : 0;
            depth += step;
            i += step == 0 ? 1 : 2;
            if (depth == 0) {
                return i;
            }
        }
        return -1;
    }

    private Token word(int start) {
        int end = start;
        while (end < text.length()
                && (isLetter(text.charAt(end)) || isDigit(text.charAt(end)) || text.charAt(end) == '$')) {
            end++;
        }
        Lexeme word = token(WORD, start, end);
        word.setType(KEYWORDS.typeOf(word.getText(), WORD));
        return word;
    }

    private Token quotedName(int start) {
        int end = closing('"', start, false);
        return end < 0 ? token(STRAY, start, start + 1) : new ExactName(token(QUOTED_WORD, start, end));
    }

    private Token literal(int start) {
        char prefix = Character.toLowerCase(text.charAt(start));
        int quote = prefix == '\'' ? start : start + 1;
        int end = closing('\'', quote, prefix == 'e');
        if (end < 0) {
            return token(STRAY, quote, quote + 1);
        }
        if (prefix == 'b' || prefix == 'x') {
            return token(BIT_LITERAL, start, end);
        }
        at = end;
        String written = text.substring(quote, end);
        if (prefix != 'e') {
            return new Lexeme(TEXT_LITERAL, written, place(start, end), -1);
        }
        String value = Escapes.decoded(written.substring(1, written.length() - 1), true);
        return value == null
                ? token(STRAY, start, end)
                : new Lexeme(TEXT_LITERAL, quoted(value), place(start, end), -1);
    }

    /** The position behind the quote that closes the one at {@code open}; negative if there is none. */
    private int closing(char quote, int open, boolean hasEscapes) {
        int i = open + 1;
        while (i < text.length()) {
            char character = text.charAt(i);
            boolean isDoubled = character == quote && i + 1 < text.length() && text.charAt(i + 1) == quote;
            if (character == quote && !isDoubled) {
                return i + 1;
            }
            i += isDoubled || (hasEscapes && character == '\\') ? 2 : 1;
        }
        return -1;
    }

    private Token dollar(int start) {
        Matcher tag = DOLLAR.matcher(text).region(start, text.length());
        if (!tag.lookingAt()) {
            return token(STRAY, start, start + 1);
        }
        if (tag.group(1) != null) {
            return token(PARAMETER, start, tag.end());
        }
        int close = text.indexOf(tag.group(), tag.end());
        if (close < 0) {
            return token(STRAY, start, tag.end());
        }
        at = close + tag.group().length();
        return new Lexeme(
                TEXT_LITERAL,
                quoted(text.substring(tag.end(), close)),
                place(start, at),
                place(start, tag.end()).end());
    }

    private Token sign(int start) {
        if (text.startsWith("/*", start)) {
            return token(STRAY, start, start + 2);
        }
        if (OPERATOR_SIGNS.indexOf(text.charAt(start)) < 0) {
            int end = text.startsWith("::", start) || text.startsWith(":=", start) || text.startsWith("..", start)
                    ? start + 2
                    : start + 1;
            return token(SIGNS_BY_TEXT.getOrDefault(text.substring(start, end), STRAY), start, end);
        }
        int end = start + 1;
        while (end < text.length()
                && OPERATOR_SIGNS.indexOf(text.charAt(end)) >= 0
                && !text.startsWith("--", end)
                && !text.startsWith("/*", end)) {
            end++;
        }
        // In a=-1 the sign is the number's. Only an operator with a sign that standard SQL lacks may end in one.
        boolean isStandard = text.substring(start, end).chars().allMatch(sign -> "+-*/<>=".indexOf(sign) >= 0);
        while (isStandard && end > start + 1 && "+-".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return token(SIGNS_BY_TEXT.getOrDefault(text.substring(start, end), SIGNS), start, end);
    }

    private Lexeme token(int type, int start, int end) {
        at = end;
        return new Lexeme(type, text.substring(start, end), place(start, end), -1);
    }

    private Span place(int start, int end) {
        return source.origin(new Span(start, end));
    }

    private char peek(int distance) {
        return at + distance < text.length() ? text.charAt(at + distance) : ' ';
    }

    static String quoted(String value) {
        return "'" + value.replace("'", "''") + "'";
    }

    private static boolean isLetter(char character) {
        return character >= 0x80 || character == '_' || Character.isLetter(character);
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }
}
