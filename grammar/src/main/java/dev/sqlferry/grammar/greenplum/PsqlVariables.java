package dev.sqlferry.grammar.greenplum;

import dev.sqlferry.grammar.Excerpt;
import dev.sqlferry.grammar.Placeholders;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.ast.Substitution;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;

/** Fills in psql's variables where the script or the user gives them a constant value. Any other becomes a mark. */
final class PsqlVariables {
    private static final Pattern MAY_REFER = Pattern.compile("(?<![:\\w]):['\"]?[A-Za-z_]");
    private static final Pattern REFERENCE = Pattern.compile("(?<!:):(['\"]?)([A-Za-z_]\\w*)\\1");
    private static final Pattern SET = Pattern.compile("\\\\set\\s+(\\w+)\\s*(?:([\\w.-]*)|'((?:[^'\\\\]|'')*)')\\s*");
    private static final Pattern CHANGE = Pattern.compile("\\\\(?:set|unset|prompt|getenv)\\s+(\\w+).*");

    private final Excerpt script;
    private final String text;
    private final Placeholders given;
    private final Map<String, String> constants = new HashMap<>();
    private final Excerpt.Builder result = new Excerpt.Builder();
    private int done;
    private int openConditions;

    private PsqlVariables(Excerpt script, Placeholders given) {
        this.script = script;
        this.text = script.text();
        this.given = given;
    }

    static Excerpt applied(Excerpt script, Placeholders given) {
        return MAY_REFER.matcher(script.text()).find() ? new PsqlVariables(script, given).apply() : script;
    }

    private Excerpt apply() {
        Scanner scanner = new Scanner(Excerpt.shifted(text, 0), comment -> {});
        Matcher reference = REFERENCE.matcher(text).useTransparentBounds(true);
        List<Token> statement = new ArrayList<>();
        int brackets = 0;
        for (Token token = scanner.next(); token != null; token = scanner.next()) {
            int start = token.getStartIndex();
            brackets += token.getType() == GreenplumParser.LBRACKET ? 1 : 0;
            brackets -= token.getType() == GreenplumParser.RBRACKET ? 1 : 0;
            statement.add(token);
            if (token.getType() == GreenplumParser.SEMICOLON) {
                int endOfData = CopyData.follows(statement) ? text.indexOf("\n\\.", start) : -1;
                scanner.skipTo(Math.max(endOfData, scanner.position()));
                statement.clear();
            } else if (token.getText().equals("\\")) {
                scanner.skipTo(command(start));
                statement.clear();
            } else if (token.getType() == GreenplumParser.COLON
                    && reference.region(start, text.length()).lookingAt()
                    && (brackets == 0 || constants.containsKey(reference.group(2)))) {
                replace(reference);
                scanner.skipTo(reference.end());
            }
        }
        return done == 0 ? script : result.append(script, done, text.length()).build();
    }

    /** Follows one backslash command, and gives its end. */
    private int command(int start) {
        int end = Scanner.endOfLine(text, start);
        String line = text.substring(start, end);
        Matcher set = SET.matcher(line);
        Matcher change = CHANGE.matcher(line);
        Matcher reference = REFERENCE.matcher(text).region(start, end);
        while (!line.startsWith("\\copy") && reference.find()) {
            if (text.charAt(reference.start() - 1) <= ' ') {
                replace(reference);
            }
        }
        openConditions += line.matches("\\\\if\\b.*") ? 1 : 0;
        openConditions -= line.matches("\\\\endif\\b.*") ? 1 : 0;
        if (openConditions == 0 && set.matches()) {
            constants.put(
                    set.group(1),
                    set.group(2) != null ? set.group(2) : set.group(3).replace("''", "'"));
        } else if (change.matches()) {
            constants.remove(change.group(1));
        } else if (line.matches("\\\\(gset|ir?|include\\w*)\\b.*")) {
            constants.clear();
        }
        return end;
    }

    private void replace(Matcher reference) {
        String quote = reference.group(1);
        String name = reference.group(2);
        String constant = constants.containsKey(name) ? constants.get(name) : given.valueOf(name);
        Substitution.Place place = quote.equals("'") ? Substitution.Place.LITERAL : Substitution.Place.CODE;
        String value = constant != null
                ? constant
                : Marks.of(Marks.Kind.VARIABLE, new Substitution(name, reference.group(), place).label());
        result.append(script, done, reference.start())
                .append(
                        quote.isEmpty() ? value : quote + value.replace(quote, quote + quote) + quote,
                        script.origin(new Span(reference.start(), reference.end())));
        done = reference.end();
    }
}
