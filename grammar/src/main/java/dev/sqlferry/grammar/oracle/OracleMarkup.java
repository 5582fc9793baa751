package dev.sqlferry.grammar.oracle;

import static dev.sqlferry.grammar.ast.Exprs.equal;
import static dev.sqlferry.grammar.ast.Exprs.item;
import static dev.sqlferry.grammar.ast.Exprs.joined;
import static dev.sqlferry.grammar.ast.Exprs.number;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static dev.sqlferry.grammar.ast.Exprs.textOrEmpty;
import static dev.sqlferry.grammar.ast.Exprs.textValue;
import static dev.sqlferry.grammar.ast.Exprs.when;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Conversion;
import dev.sqlferry.grammar.ast.Expr.ConversionStyle;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.LiteralKind;
import dev.sqlferry.grammar.ast.Expr.UnsupportedExpr;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.From;
import dev.sqlferry.grammar.ast.From.UnsupportedFrom;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.grammar.parse.Names;
import dev.sqlferry.grammar.parse.Syntax;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Builds the XML functions that have clauses of their own, as plain calls and subqueries. */
final class OracleMarkup {
    private static final Pattern RANGE = Pattern.compile("\\s*(\\d+)\\s+to\\s+(\\d+)\\s*");

    private final OracleExpressions expressions;

    OracleMarkup(OracleExpressions expressions) {
        this.expressions = expressions;
    }

    /** Builds a {@code markup}. Each name comes before its value. */
    Expr value(Syntax syntax) {
        Meta meta = syntax.meta();
        String function = syntax.getStart().getText().toLowerCase(Locale.ROOT);
        if (syntax.has("MARKUP_CAST")) {
            return converted(syntax, function);
        }
        if (syntax.has("MARKUP_QUERY")) {
            Passing passing = passing(syntax);
            if (passing == null) {
                return requireNonNullElse(
                        function.equals("xmlquery") ? changed(syntax) : null, new UnsupportedExpr(meta, "XQuery"));
            }
            List<Expr> namespaces = namespaces(syntax);
            String test = namespaces.isEmpty() ? function : "xml exists in";
            return new Call(
                    meta,
                    function.equals("xmlquery") ? "extract" : test,
                    Lists.concat(List.of(passing.document(), passing.text()), namespaces),
                    null,
                    null);
        }
        boolean escapes = !Lists.any(syntax.texts("MARKUP_WORD"), "noentityescaping"::equalsIgnoreCase);
        if (!escapes && syntax.has("MARKUP_LIST")) {
            return new UnsupportedExpr(meta, "NOENTITYESCAPING in attributes");
        }
        List<Expr> arguments = new ArrayList<>();
        if (syntax.has("MARKUP_ELEMENT")) {
            arguments.add(
                    syntax.has("label") ? text(Names.asStored(syntax.get("label"))) : expressions.expressionIn(syntax));
        }
        for (Syntax named : syntax.all("namedValue")) {
            List<Expr> values = expressions.listed(named);
            if (syntax.has("MARKUP_LIST")) {
                arguments.add(values.size() > 1 ? values.get(1) : text(Names.asStored(named)));
            }
            Expr value = values.get(0);
            arguments.add(
                    escapes || (value instanceof Call inner && inner.name().equals("xmlattributes"))
                            ? value
                            : call(meta, "xmlparse", value));
        }
        return new Call(meta, function, arguments, null, null);
    }

    private Expr converted(Syntax syntax, String function) {
        Meta meta = syntax.meta();
        Expr value = expressions.expressionIn(syntax);
        if (function.equals("xmlparse")) {
            return call(
                    meta,
                    syntax.words().get(2).equals("DOCUMENT") && !syntax.has("WORD") ? "xmltype" : "xmlparse",
                    value);
        }
        if (syntax.has("WORD") && !syntax.has("NO")) {
            String step = Lists.last(Lists.prepend("2", syntax.texts("NUMBER_LITERAL")));
            value = call(meta, "xml indented", value, new Literal(meta, LiteralKind.NUMBER, step));
        }
        SqlType type = syntax.has("dataType")
                ? expressions.types().dataType(syntax.get("dataType"))
                : SqlType.of(TypeKind.CLOB);
        return function.equals("xmlcast")
                ? typed(call(meta, "xmlcast", value), type)
                : new Conversion(meta, value, type, ConversionStyle.CAST);
    }

    /** XML writes dates as ISO 8601 does, whatever the session's mask. */
    private static Expr typed(Expr text, SqlType type) {
        Meta meta = text.meta();
        String reader = type.is(TypeKind.TIMESTAMP_TZ) ? "iso instant" : "iso moment";
        return new Conversion(
                meta, type.kind().isDateTime() ? call(meta, reader, text) : text, type, ConversionStyle.CAST);
    }

    /** A path and the document that it reads. One that {@code isWhole} stands for the document, not for its root element. */
    private record Passing(Expr document, XmlPath path, Expr text, boolean isWhole) {}

    /** Null if it needs XQuery. */
    private @Nullable Passing passing(Syntax owner) {
        String query = textValue(expressions.expressionIn(owner));
        if (query == null || !owner.has("xmlPassing")) {
            return null;
        }
        Map<String, Expr> variables = variables(owner);
        XmlPath written = XmlPath.of(XmlQuery.of(query).body());
        String root =
                variables.size() == 1 ? variables.keySet().iterator().next() : requireNonNullElse(written.root(), "");
        Expr document = variables.remove(root);
        boolean isWhole =
                written.tokens().size() == 1 && written.tokens().get(0).matches("[/.]|\\$.*");
        XmlPath path = isWhole ? XmlPath.of("/*") : written.fromDocument(root);
        Expr text = path.written(owner.meta(), variables);
        return document == null || text == null ? null : new Passing(document, path, text, isWhole);
    }

    /** What is passed to a query, with the context under the empty name. */
    private Map<String, Expr> variables(Syntax owner) {
        Map<String, Expr> variables = new LinkedHashMap<>();
        for (Syntax named : owner.get("xmlPassing").all("namedValue")) {
            variables.put(named.has("label") ? Names.asStored(named) : "", expressions.expressionIn(named));
        }
        return variables;
    }

    private XmlQuery query(Syntax owner) {
        return XmlQuery.of(textOrEmpty(expressions.expressionIn(owner)));
    }

    /** Those of XMLNAMESPACES and of the query itself, as one more argument if there are any. */
    private List<Expr> namespaces(Syntax owner) {
        List<String> declared = Lists.concat(
                owner.map("namespace", OracleMarkup::declaration), query(owner).namespaces());
        return declared.isEmpty() ? List.of() : List.of(text(String.join(" ", declared)));
    }

    /** A query that makes one change to a copy of its document; null for any other. */
    private @Nullable Expr changed(Syntax owner) {
        XmlQuery.Change change = owner.has("xmlPassing") ? query(owner).change() : null;
        if (change == null) {
            return null;
        }
        Map<String, Expr> variables = variables(owner);
        Expr document = variables.remove(change.document());
        Expr path = change.path().written(owner.meta(), variables);
        Expr value = change.value() == null ? Exprs.NULL : variables.get(change.value());
        return document == null || path == null || value == null
                ? null
                : new Call(
                        owner.meta(),
                        "xml edited",
                        Lists.concat(List.of(document, text(change.action()), path, value), namespaces(owner)),
                        null,
                        null);
    }

    /** Builds the {@code fromSource} of an XMLTABLE: a row for each node, from which each column takes its value. */
    From table(Syntax source) {
        Syntax syntax = source.ruleAt(0);
        Meta meta = syntax.meta();
        List<Expr> namespaces = namespaces(syntax);
        Passing passing = passing(syntax);
        Expr nodes = passing == null
                ? listed(syntax)
                : new Call(
                        meta,
                        "xml rows",
                        Lists.concat(List.of(passing.document(), passing.text()), namespaces),
                        null,
                        null);
        if (nodes == null) {
            return new UnsupportedFrom(meta, "XQuery");
        }

        List<SelectItem> columns = syntax.map(
                "xmlColumn",
                column -> new SelectItem(
                        column.meta(), column(column, passing, namespaces), Names.name(column.get("name"))));
        return MarkupRows.table(
                source,
                columns.isEmpty() ? List.of(item(MarkupRows.named("node_item"), "column_value")) : columns,
                MarkupRows.of(
                        nodes,
                        "node",
                        Lists.any(
                                syntax.all("xmlColumn"),
                                column -> column.has("FOR") || pathOf(column).leavesItsNode())));
    }

    /** The items of a query that reads no document: a range, or a list of literals that SQL has put together. */
    private @Nullable Expr listed(Syntax table) {
        Expr query = expressions.expressionIn(table);
        String stated = textValue(query);
        boolean isList = stated == null
                ? Lists.all(
                        Trees.all(query, Literal.class), part -> part.value().matches("[\"',;|: \\d]*"))
                : RANGE.matcher(stated).matches() || stated.matches("(\"[^\"]*\"|[-\\d., ])+");
        return isList && !table.has("xmlPassing") ? call(table.meta(), "xml list", query) : null;
    }

    private static String declaration(Syntax namespace) {
        return "xmlns" + (namespace.has("label") ? ":" + Names.asStored(namespace) : "") + "=\""
                + Names.textOf(namespace) + "\"";
    }

    private static XmlPath pathOf(Syntax column) {
        return XmlPath.of(column.has("TEXT_LITERAL") ? Names.textOf(column) : Names.asStored(column.get("name")));
    }

    /** The document and the path of a column; null if it has no translation. */
    private static @Nullable List<Expr> place(XmlPath column, @Nullable Passing passing, boolean hasText, Meta meta) {
        if (passing != null && column.leavesItsNode()) {
            // A row's node is a copy with no parent, so the path starts from the node's place in the document.
            Expr rest = column.isComputed() ? null : column.written(meta, Map.of());
            Expr whole = rest == null
                    ? null
                    : joined(
                            Operator.CONCAT,
                            List.of(
                                    text("("),
                                    passing.text(),
                                    text(")["),
                                    MarkupRows.named("node_no"),
                                    text("]/"),
                                    rest));
            return whole == null ? null : List.of(passing.document(), whole);
        }
        Expr path = (passing != null && passing.isWhole() ? column : column.fromRootElement()).written(meta, Map.of());
        return path == null || (hasText && !column.tokens().equals(List.of(".")))
                ? null
                : List.of(MarkupRows.named("node_item"), path);
    }

    private Expr column(Syntax syntax, @Nullable Passing passing, List<Expr> namespaces) {
        Meta meta = syntax.meta();
        if (syntax.has("FOR")) {
            return MarkupRows.named("node_no");
        }
        SqlType type = syntax.has("dataType") ? expressions.types().dataType(syntax.get("dataType")) : SqlType.TEXT;
        Expr row = MarkupRows.named("node_item");
        XmlPath path = pathOf(syntax);
        boolean hasText = passing == null
                || ((passing.path().givesText() || passing.path().isComputed()) && !path.leavesItsNode());
        List<Expr> place = place(path, passing, hasText, meta);
        if (place == null) {
            return new UnsupportedExpr(meta, "this path of a column of XMLTABLE");
        }
        List<Expr> arguments = Lists.concat(place, namespaces);
        Expr value;
        if (type.is(TypeKind.XML)) {
            value = hasText ? row : new Call(meta, "extract", arguments, null, null);
        } else {
            value = typed(
                    hasText ? call(meta, "xmlcast", row) : new Call(meta, "extractvalue", arguments, null, null), type);
        }
        if (!syntax.has("DEFAULT")) {
            return value;
        }
        Expr isFound = equal(new Call(meta, "existsnode", arguments, null, null), number(1));
        return when(
                isFound,
                value,
                new Conversion(meta, expressions.value(syntax.get("value")), type, ConversionStyle.CAST));
    }

    private static Expr call(Meta meta, String name, Expr... arguments) {
        return new Call(meta, name, List.of(arguments), null, null);
    }
}
