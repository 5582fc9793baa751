package dev.sqlferry.grammar.oracle;

import static dev.sqlferry.grammar.ast.Exprs.text;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Binary;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An XQuery that is no more than XPath 1.0, as tokens. */
record XmlPath(List<String> tokens) {
    private static final Pattern TOKEN = Pattern.compile(
            "\"[^\"]*\"|'[^']*'|\\$?[\\p{L}_][\\p{L}\\d_.-]*(?::[\\p{L}_][\\p{L}\\d_.-]*|:\\*)?|\\*:[\\p{L}_][\\p{L}\\d_.-]*|\\d+(?:\\.\\d+)?|::|//|\\.\\.|[!<>]=|\\S");
    private static final Pattern LOOP = Pattern.compile(
            "(?s)\\s*for\\s+(\\$\\w+)\\s+in\\s+(.+?)\\s+(?:where\\s+(.+?)\\s+)?return\\s+\\1(/.*)?\\s*");
    private static final Set<String> NODE_TESTS = Set.of("text", "node", "comment");
    private static final Set<String> OF_CONTEXT =
            Set.of("name", "local-name", "namespace-uri", "string", "number", "normalize-space", "string-length");
    private static final Set<String> FUNCTIONS = Set.of(
            "count",
            "sum",
            "last",
            "position",
            "not",
            "true",
            "false",
            "boolean",
            "concat",
            "contains",
            "starts-with",
            "substring",
            "substring-before",
            "substring-after",
            "translate",
            "floor",
            "ceiling",
            "round");
    private static final Map<String, String> OPERATORS = Map.of(
            "and", "and", "or", "or", "div", "div", "mod", "mod", "eq", "=", "ne", "!=", "lt", "<", "le", "<=", "gt",
            ">", "ge", ">=");
    private static final Map<String, String> RENAMED =
            Map.of("exists", "boolean", "empty", "not", "xs:string", "string");

    /** A loop that only filters its nodes becomes a predicate. */
    static XmlPath of(String query) {
        Matcher loop = LOOP.matcher(query);
        if (!loop.matches()) {
            return new XmlPath(split(query));
        }
        List<String> tokens = new ArrayList<>(split(loop.group(2)));
        if (loop.group(3) != null) {
            List<String> test = split(loop.group(3));
            // Inside a predicate of its own, the dot would be another node.
            int firstBracket = test.contains("[") ? test.indexOf("[") : test.size();
            tokens.add("[");
            tokens.addAll(Lists.generate(
                    test.size(), i -> i < firstBracket && test.get(i).equals(loop.group(1)) ? "." : test.get(i)));
            tokens.add("]");
        }
        tokens.addAll(split(requireNonNullElse(loop.group(4), "")));
        return new XmlPath(tokens);
    }

    private static List<String> split(String query) {
        return TOKEN.matcher(query)
                .results()
                .map(token -> token.group().replaceFirst("^fn:", ""))
                .toList();
    }

    /** The variable that it starts with, if any. */
    @Nullable
    String root() {
        return at(0).startsWith("$") ? at(0).substring(1) : null;
    }

    /** With the variable that stands for the document taken out. */
    XmlPath fromDocument(String variable) {
        List<String> kept = new ArrayList<>();
        for (int i = 0; i < tokens.size(); i++) {
            if (!at(i).equals("$" + variable)) {
                kept.add(at(i));
            } else if (!at(i + 1).startsWith("/")) {
                kept.addAll(List.of("/", "*"));
            }
        }
        return new XmlPath(kept);
    }

    /** With each relative path starting at the root element, as those of XMLTABLE's columns do. */
    XmlPath fromRootElement() {
        int last = tokens.size() - 3;
        if (last > 0
                && at(last - 1).equals("/")
                && OF_CONTEXT.contains(at(last))
                && at(last + 2).equals(")")) {
            return new XmlPath(Lists.concat(List.of(at(last), "("), Lists.append(tokens.subList(0, last - 1), ")")))
                    .fromRootElement();
        }
        List<String> rooted = new ArrayList<>();
        int depth = 0;
        for (int i = 0; i < tokens.size(); i++) {
            if (depth == 0 && startsPath(i)) {
                rooted.addAll(List.of("/", "*", "/"));
            } else if (depth == 0 && at(i).equals(")") && at(i - 1).equals("(") && OF_CONTEXT.contains(at(i - 2))) {
                rooted.addAll(List.of("/", "*"));
            }
            depth += at(i).equals("[") ? 1 : 0;
            depth -= at(i).equals("]") ? 1 : 0;
            rooted.add(at(i));
        }
        return new XmlPath(rooted);
    }

    boolean leavesItsNode() {
        return Lists.any(tokens, token -> token.matches("\\.\\.|parent|ancestor.*|(following|preceding)(-sibling)?"))
                && (tokens.contains("..") || tokens.contains("::"));
    }

    /** Whether it gives text or attributes, and no elements. */
    boolean givesText() {
        return at(tokens.size() - 2).equals("@")
                || (at(tokens.size() - 3).equals("text")
                        && at(tokens.size() - 1).equals(")"));
    }

    /** Whether it computes a value, which is no node. */
    boolean isComputed() {
        return at(1).equals("(") && !NODE_TESTS.contains(at(0));
    }

    /** The text of the path, in which {@code variables} have been filled in; null if it needs XQuery. */
    @Nullable
    Expr written(Meta meta, Map<String, Expr> variables) {
        List<Expr> parts = new ArrayList<>();
        StringBuilder piece = new StringBuilder();
        int depth = 0;
        for (int i = 0; i < tokens.size(); i++) {
            String token = at(i);
            Expr variable = token.startsWith("$") ? variables.get(token.substring(1)) : null;
            depth += token.equals("(") ? 1 : 0;
            depth -= token.equals(")") ? 1 : 0;
            if (variable != null && !at(i + 1).startsWith("/")) {
                parts.add(text(piece.toString()));
                parts.add(new Call(meta, "xpath literal", List.of(variable), null, null));
                piece.setLength(0);
            } else if (isXpath(i) && (depth > 0 || !token.equals(","))) {
                piece.append(spelt(i));
            } else {
                return null;
            }
        }
        parts.add(text(piece.toString()));
        return parts.stream()
                .reduce((left, right) -> new Binary(meta, Operator.CONCAT, left, right))
                .orElseThrow();
    }

    private String spelt(int i) {
        if (at(i).startsWith("*:")) {
            return "*[local-name()='" + at(i).substring(2) + "']";
        }
        if (isName(i) && followsOperand(i)) {
            return " " + OPERATORS.get(at(i)) + " ";
        }
        return at(i + 1).equals("(") ? RENAMED.getOrDefault(at(i), at(i)) : at(i);
    }

    private boolean isXpath(int i) {
        String token = at(i);
        if (isName(i) && followsOperand(i)) {
            // XPath 1.0 orders only numbers.
            return OPERATORS.containsKey(token)
                    && (!token.matches("[lg][te]") || at(i + 1).matches("\\d.*"));
        }
        if (isName(i) && at(i + 1).equals("(") && !NODE_TESTS.contains(token)) {
            return (FUNCTIONS.contains(token) || RENAMED.containsKey(token) || OF_CONTEXT.contains(token))
                    && !at(i - 1).startsWith("/");
        }
        boolean isValue = token.matches("(?s)[\"'\\d<].*");
        return !token.matches("\\$.*|[{};!?]")
                && !(i == 0 && isValue)
                && !(token.equals("(") && at(i - 1).startsWith("/"));
    }

    private boolean startsPath(int i) {
        boolean isStep = at(i).matches("[@.*]|\\.\\.|\\*:.*")
                || (isName(i) && (!at(i + 1).equals("(") || NODE_TESTS.contains(at(i))));
        return isStep && !followsOperand(i) && !at(i - 1).matches("//?|@|::");
    }

    private boolean followsOperand(int i) {
        String before = at(i - 1);
        return before.matches("(?s)[\\])\"'\\d.$].*")
                || ((isName(i - 1) || before.startsWith("*")) && !followsOperand(i - 1));
    }

    private boolean isName(int i) {
        return at(i).matches("[\\p{L}_].*");
    }

    private String at(int i) {
        return i >= 0 && i < tokens.size() ? tokens.get(i) : "";
    }
}
