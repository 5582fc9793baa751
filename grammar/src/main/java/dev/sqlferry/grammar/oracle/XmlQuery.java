package dev.sqlferry.grammar.oracle;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An XQuery, taken apart into the namespaces that it declares and its body.
 *
 * @param namespaces as attributes of an element would declare them
 */
record XmlQuery(List<String> namespaces, String body) {
    private static final Pattern DECLARATION = Pattern.compile(
            "\\G\\s*(?:\\(:.*?:\\)|xquery\\s+version\\s+\"1.0\"\\s*;|declare\\s+(?:default\\s+element\\s+namespace|namespace\\s+([\\w.-]+)\\s*=)\\s*[\"']([^\"']*)[\"']\\s*;)");
    private static final Pattern COPY = Pattern.compile(
            "(?s)\\s*copy\\s+\\$(\\w+)\\s*:=\\s*(?:\\.|\\$(\\w+))\\s+modify\\s+(.+?)\\s+return\\s+\\$\\1\\s*");
    private static final Pattern CHANGE = Pattern.compile(
            "(?s)\\(?\\s*(?:delete\\s+nodes?\\s+(?<deleted>.+?)|replace\\s+(?<part>value\\s+of\\s+)?node\\s+(?<replaced>.+?)\\s+with\\s+\\$(?<with>\\w+)"
                    + "|insert\\s+nodes?\\s+\\$(?<inserted>\\w+)\\s+(?<where>as\\s+last\\s+into|into|before|after)\\s+(?<place>.+?))\\s*(?:(?<!\\()\\))?");

    /**
     * One change to a copy of a document.
     *
     * @param document the variable that is copied; empty for the context
     * @param value the variable with what is put in, if anything is
     */
    record Change(
            String document,
            String action,
            XmlPath path,
            @Nullable String value) {}

    static XmlQuery of(String query) {
        List<String> namespaces = new ArrayList<>();
        int end = 0;
        for (Matcher declared = DECLARATION.matcher(query); declared.find(); end = declared.end()) {
            if (declared.group(2) != null) {
                namespaces.add("xmlns" + (declared.group(1) == null ? "" : ":" + declared.group(1)) + "=\""
                        + declared.group(2) + "\"");
            }
        }
        return new XmlQuery(namespaces, query.substring(end));
    }

    /** Null unless the body is such a change. */
    @Nullable
    Change change() {
        Matcher copy = COPY.matcher(body);
        Matcher change = copy.matches() ? CHANGE.matcher(copy.group(3)) : null;
        if (change == null || !change.matches()) {
            return null;
        }
        String document = requireNonNullElse(copy.group(2), "");
        Function<String, XmlPath> path =
                group -> XmlPath.of(change.group(group)).fromDocument(copy.group(1));
        if (change.group("deleted") != null) {
            return new Change(document, "delete", path.apply("deleted"), null);
        }
        if (change.group("replaced") != null) {
            return new Change(
                    document,
                    change.group("part") == null ? "update" : "set",
                    path.apply("replaced"),
                    change.group("with"));
        }
        return new Change(
                document,
                change.group("where").endsWith("into") ? "append" : change.group("where"),
                path.apply("place"),
                change.group("inserted"));
    }
}
