package dev.sqlferry.grammar.oracle;

import static dev.sqlferry.grammar.oracle.OracleParser.AND;
import static dev.sqlferry.grammar.oracle.OracleParser.ARRAY;
import static dev.sqlferry.grammar.oracle.OracleParser.ARROW;
import static dev.sqlferry.grammar.oracle.OracleParser.AS;
import static dev.sqlferry.grammar.oracle.OracleParser.BETWEEN;
import static dev.sqlferry.grammar.oracle.OracleParser.BY;
import static dev.sqlferry.grammar.oracle.OracleParser.CASE;
import static dev.sqlferry.grammar.oracle.OracleParser.COMMA;
import static dev.sqlferry.grammar.oracle.OracleParser.DEFAULT;
import static dev.sqlferry.grammar.oracle.OracleParser.DOT;
import static dev.sqlferry.grammar.oracle.OracleParser.ELSE;
import static dev.sqlferry.grammar.oracle.OracleParser.END;
import static dev.sqlferry.grammar.oracle.OracleParser.FUNCTION;
import static dev.sqlferry.grammar.oracle.OracleParser.INTERSECT;
import static dev.sqlferry.grammar.oracle.OracleParser.IS;
import static dev.sqlferry.grammar.oracle.OracleParser.JSON;
import static dev.sqlferry.grammar.oracle.OracleParser.LIKE;
import static dev.sqlferry.grammar.oracle.OracleParser.LPAREN;
import static dev.sqlferry.grammar.oracle.OracleParser.MARKUP_CAST;
import static dev.sqlferry.grammar.oracle.OracleParser.MARKUP_COLUMNS;
import static dev.sqlferry.grammar.oracle.OracleParser.MARKUP_ELEMENT;
import static dev.sqlferry.grammar.oracle.OracleParser.MARKUP_FUNCTION;
import static dev.sqlferry.grammar.oracle.OracleParser.MARKUP_JSON;
import static dev.sqlferry.grammar.oracle.OracleParser.MARKUP_JSON_CHANGE;
import static dev.sqlferry.grammar.oracle.OracleParser.MARKUP_JSON_TABLE;
import static dev.sqlferry.grammar.oracle.OracleParser.MARKUP_LIST;
import static dev.sqlferry.grammar.oracle.OracleParser.MARKUP_PASSING;
import static dev.sqlferry.grammar.oracle.OracleParser.MARKUP_QUERY;
import static dev.sqlferry.grammar.oracle.OracleParser.MARKUP_TABLE;
import static dev.sqlferry.grammar.oracle.OracleParser.MARKUP_VALUE;
import static dev.sqlferry.grammar.oracle.OracleParser.MARKUP_WORD;
import static dev.sqlferry.grammar.oracle.OracleParser.MINUS;
import static dev.sqlferry.grammar.oracle.OracleParser.NESTED;
import static dev.sqlferry.grammar.oracle.OracleParser.NOT;
import static dev.sqlferry.grammar.oracle.OracleParser.NULL;
import static dev.sqlferry.grammar.oracle.OracleParser.NUMBER_LITERAL;
import static dev.sqlferry.grammar.oracle.OracleParser.OBJECT;
import static dev.sqlferry.grammar.oracle.OracleParser.ON;
import static dev.sqlferry.grammar.oracle.OracleParser.OR;
import static dev.sqlferry.grammar.oracle.OracleParser.ORDER;
import static dev.sqlferry.grammar.oracle.OracleParser.PROCEDURE;
import static dev.sqlferry.grammar.oracle.OracleParser.QUOTED_WORD;
import static dev.sqlferry.grammar.oracle.OracleParser.RETURNING;
import static dev.sqlferry.grammar.oracle.OracleParser.RPAREN;
import static dev.sqlferry.grammar.oracle.OracleParser.SUBSCRIPTS;
import static dev.sqlferry.grammar.oracle.OracleParser.TEXT_LITERAL;
import static dev.sqlferry.grammar.oracle.OracleParser.THEN;
import static dev.sqlferry.grammar.oracle.OracleParser.TYPE;
import static dev.sqlferry.grammar.oracle.OracleParser.UNION;
import static dev.sqlferry.grammar.oracle.OracleParser.WHEN;
import static dev.sqlferry.grammar.oracle.OracleParser.WORD;

import dev.sqlferry.grammar.ast.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/** Marks the XML and JSON functions whose arguments are a language of their own, and the words of that language. */
final class MarkupWords {
    private static final Map<String, Integer> FUNCTIONS = byName(Map.of(
            MARKUP_ELEMENT,
            "xmlelement xmlpi",
            MARKUP_LIST,
            "xmlforest xmlattributes xmlcolattval",
            MARKUP_CAST,
            "xmlserialize xmlparse xmlcast",
            MARKUP_QUERY,
            "xmlquery xmlexists",
            MARKUP_TABLE,
            "xmltable",
            MARKUP_JSON_TABLE,
            "json_table",
            MARKUP_JSON,
            "json_value json_query json_exists json_object json_objectagg json_array json_arrayagg json_serialize json_mergepatch json_equal",
            MARKUP_FUNCTION,
            "xmlroot ",
            MARKUP_JSON_CHANGE,
            "json_transform"));

    /** With one of these, the grammar only skips the arguments. */
    private static final Set<String> RARE_CLAUSES = Set.of("encoding", "hide", "show", "version");

    private static final Set<String> ESCAPING =
            Set.of("entityescaping", "noentityescaping", "schemacheck", "noschemacheck");

    private static final Set<Integer> BEFORE_OPERAND =
            Set.of(CASE, WHEN, THEN, ELSE, AND, OR, NOT, BY, DEFAULT, LIKE, BETWEEN);

    /** The tokens between a function's parentheses, and those of its lists of columns. */
    private final List<Token> own = new ArrayList<>();

    private MarkupWords(List<Token> tokens, int open) {
        Deque<Boolean> isOwn = new ArrayDeque<>(List.of(true));
        for (int i = open + 1; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token.getType() == RPAREN) {
                isOwn.pop();
            }
            if (isOwn.isEmpty()) {
                return;
            }
            if (isOwn.element()) {
                own.add(token);
            }
            if (token.getType() == LPAREN) {
                isOwn.push(isOwn.element()
                        && ContextualKeywords.lowerCase(tokens.get(i - 1)).equals("columns"));
            }
        }
    }

    private static Map<String, Integer> byName(Map<Integer, String> names) {
        Map<String, Integer> types = new HashMap<>();
        names.forEach((type, listed) -> List.of(listed.split(" ", -1)).forEach(name -> types.put(name, type)));
        return types;
    }

    /** Takes the place of a name that a parenthesis follows. */
    static void settle(List<Token> tokens, int index) {
        String name = ContextualKeywords.lowerCase(tokens.get(index));
        Integer type = FUNCTIONS.get(name);
        if (type == null) {
            return;
        }
        MarkupWords words = new MarkupWords(tokens, index + 1);
        boolean isPlainTransform = type != MARKUP_JSON_CHANGE
                || !Lists.any(
                        words.own,
                        token -> token.getType() == NESTED
                                || token.getType() == UNION
                                || token.getType() == MINUS
                                || token.getType() == INTERSECT);
        if (!isPlainTransform) {
            ((CommonToken) tokens.get(index)).setType(MARKUP_FUNCTION);
            return;
        }
        if (type == MARKUP_JSON && (isDeclared(name, tokens) || words.mayBeUsersOwn(name))) {
            return;
        }
        boolean isRare = type == MARKUP_CAST
                && Lists.any(
                        words.own,
                        token -> RARE_CLAUSES.contains(ContextualKeywords.lowerCase(token))
                                && words.own.indexOf(token) > 1);
        ((CommonToken) tokens.get(index)).setType(isRare ? MARKUP_FUNCTION : type);
        for (int i = 0; i < words.own.size() && type != MARKUP_FUNCTION; i++) {
            ((CommonToken) words.own.get(i)).setType(name.startsWith("json_") ? words.inJson(i) : words.inXml(i, type));
        }
    }

    private static boolean isDeclared(String name, List<Token> tokens) {
        for (int i = 1; i < tokens.size(); i++) {
            int before = tokens.get(i - 1).getType();
            if ((before == FUNCTION || before == PROCEDURE || before == TYPE)
                    && ContextualKeywords.lowerCase(tokens.get(i)).equals(name)) {
                return true;
            }
        }
        return false;
    }

    /** Libraries that are older than these functions have types and routines with their names. */
    private boolean mayBeUsersOwn(String name) {
        if (Lists.any(own, token -> token.getType() == ARROW)) {
            return true;
        }
        return name.matches("json_(value|query|exists)")
                && !Lists.any(
                        own,
                        token -> token.getType() == TEXT_LITERAL
                                && token.getText().matches("(?s)'\\s*(lax |strict )?\\$.*")
                                && typeAt(own.indexOf(token) - 1) == COMMA);
    }

    private int inXml(int i, int function) {
        int next = typeAt(i + 1);
        boolean hasOperand = next != Token.EOF && next != COMMA && next != DOT && next != AS;
        boolean isFirst = i == 0 || typeAt(i - 1) == MARKUP_WORD;
        boolean reads = function == MARKUP_TABLE || function == MARKUP_QUERY;
        String word = wordAt(i);
        boolean isClause =
                switch (word) {
                    case "content", "document" -> i == 0 && function == MARKUP_CAST && hasOperand;
                    case "name" -> isFirst && function == MARKUP_ELEMENT && hasOperand;
                    case "path" -> function == MARKUP_TABLE && next == TEXT_LITERAL;
                    case "xmlnamespaces" -> i == 0;
                    default -> isFirst && ESCAPING.contains(word);
                };
        if (isClause) {
            return MARKUP_WORD;
        }
        return switch (word) {
            case "evalname" -> MARKUP_VALUE;
            case "passing" -> reads ? MARKUP_PASSING : typeAt(i);
            case "columns" -> reads ? MARKUP_COLUMNS : typeAt(i);
            default -> typeAt(i);
        };
    }

    private int inJson(int i) {
        int next = typeAt(i + 1);
        int before = typeAt(i - 1);
        boolean followsValue = Set.of(WORD, QUOTED_WORD, TEXT_LITERAL, NUMBER_LITERAL, RPAREN, END, SUBSCRIPTS)
                        .contains(before)
                || (i > 0 && OracleTokens.isWord(own.get(i - 1)) && !BEFORE_OPERAND.contains(before));
        return switch (wordAt(i)) {
            case "value" -> followsValue && before != AS ? MARKUP_VALUE : typeAt(i);
            case "is" ->
                Set.of(NOT, JSON).contains(next)
                                || (next == NULL && !Set.of(COMMA, Token.EOF).contains(typeAt(i + 2)))
                        ? IS
                        : MARKUP_VALUE;
            // KEY starts an entry as PASSING starts a clause, so one mark serves both.
            case "key" -> (i == 0 || before == COMMA) && startsKey(i + 1) ? MARKUP_PASSING : typeAt(i);
            case "passing" -> followsValue ? MARKUP_PASSING : typeAt(i);
            case "columns" -> followsValue || before == MARKUP_WORD ? MARKUP_COLUMNS : typeAt(i);
            case "path" -> next == TEXT_LITERAL ? MARKUP_WORD : typeAt(i);
            case "format" -> next == JSON ? MARKUP_WORD : typeAt(i);
            case "error", "empty", "true", "false" ->
                before == ON || Set.of(ON, ARRAY, OBJECT).contains(next) ? MARKUP_WORD : typeAt(i);
            default -> typeAt(i);
        };
    }

    /** Whether the word KEY before this place is no column. */
    private boolean startsKey(int i) {
        if (wordAt(i).equals("value")) {
            return wordAt(i + 1).equals("value") && !Set.of(COMMA, Token.EOF).contains(typeAt(i + 2));
        }
        return typeAt(i) != IS
                && i < own.size()
                && (OracleTokens.isWord(own.get(i))
                        || Set.of(TEXT_LITERAL, QUOTED_WORD, LPAREN).contains(typeAt(i)))
                && typeAt(i) != ORDER
                && typeAt(i) != RETURNING;
    }

    private int typeAt(int i) {
        return OracleTokens.typeAt(own, i);
    }

    private String wordAt(int i) {
        return i < own.size() && typeAt(i - 1) != DOT ? ContextualKeywords.lowerCase(own.get(i)) : "";
    }
}
