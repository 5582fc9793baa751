package dev.sqlferry.translator.dynamic;

import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Dml.Read;
import dev.sqlferry.grammar.ast.Dynamic.HoleRole;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.From;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TextExpr.Splice;
import dev.sqlferry.grammar.ast.TextExpr.SqlText;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.dynamic.Callees.Callee;
import dev.sqlferry.translator.dynamic.Callees.CodeParameter;
import dev.sqlferry.translator.dynamic.Piece.Known;
import dev.sqlferry.translator.dynamic.TextParser.Parsed;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses the pieces of SQL that a call hands to a routine for its dynamic SQL. */
record Fragments(TextParser parser, Callee callee, List<Argument> arguments) {
    private static final Pattern CLAUSE_START = Pattern.compile("(?i)\\s*(where|and)\\b");
    private static final Pattern NAMES = Pattern.compile("[\\w$#.,\\s]*");

    /** Whether the text reads the same on the target. A name is put right when the routine runs. */
    static boolean needsNoTranslation(TextParser parser, HoleRole role, List<Piece> text) {
        String constant = Piece.constant(text);
        return constant != null
                && (constant.isBlank()
                        || (NAMES.matcher(constant).matches()
                                && (role == HoleRole.LIST || role == HoleRole.VALUE)
                                && !computes(parser, constant)));
    }

    /** Some functions and pseudocolumns look like names, and a fraction prints in the source's way. */
    private static boolean computes(TextParser parser, String names) {
        return Lists.any(
                parser.parser().parse(new SourceText("names", "SELECT " + names + " FROM t")),
                unit -> unit.statement() != null && Trees.any(unit.statement(), Expr.class, value -> !isPlain(value)));
    }

    private static boolean isPlain(Expr value) {
        return value instanceof Identifier
                || (value instanceof Literal literal && !literal.value().contains("."));
    }

    /** Null if the text is not known well enough. */
    @Nullable
    Expr parsed(CodeParameter parameter, Expr written, List<Piece> text) {
        return parsed(
                parser,
                parameter.role(),
                Lists.map(parameter.tables(), table -> named(table, parameter)),
                written,
                text);
    }

    /** {@code tables} are those in view where the text goes. */
    static @Nullable SqlText parsed(
            TextParser parser, HoleRole role, List<From> tables, Expr written, List<Piece> text) {
        if (text.isEmpty()
                || !(text.get(0) instanceof Known start)
                || Lists.any(text, Piece.Choice.class::isInstance)) {
            return null;
        }
        List<Piece> rest = text.subList(1, text.size());
        Matcher keyword = CLAUSE_START.matcher(start.text());
        List<Piece> whole =
                switch (role) {
                    case STATEMENT -> text;
                    case CONDITION -> around("SELECT 1 FROM t WHERE ", text, "", written);
                    case CLAUSE ->
                        keyword.lookingAt()
                                ? around(
                                        "SELECT 1 FROM t WHERE ",
                                        Lists.prepend(start.from(keyword.end()), rest),
                                        "",
                                        written)
                                : List.of();
                    default -> around("SELECT ", text, "\nFROM t", written);
                };
        if (whole.isEmpty()) {
            return null;
        }
        Parsed parsed = parser.parse(whole);
        if ((!parsed.binds().isEmpty() && role != HoleRole.STATEMENT)
                || Trees.any(parsed.statement(), node -> node instanceof Procedural || node instanceof Routine)) {
            throw new Refusal(
                    written.span(),
                    "this text becomes dynamic SQL, where its bind variables or procedural code cannot be translated");
        }
        Statement statement = Trees.replace(
                parsed.statement(),
                node -> node instanceof Identifier bind && TextParser.isBind(bind)
                        ? marker(bind, parsed.binds())
                        : null);
        Node content = statement instanceof Read read ? read.query() : statement;
        if (role != HoleRole.STATEMENT) {
            if (!(content instanceof Select select)
                    || !select.equals(Select.of(select.items(), select.from(), select.where()))) {
                return null;
            }
            content = select.withFrom(tables);
        }
        return new SqlText(written.meta(), role, content, parsed.fills());
    }

    /** A bind variable stays in the text, for the routine that runs it. */
    private static Expr marker(Identifier bind, List<String> names) {
        String marker = ":" + names.get(Integer.parseInt(bind.last()));
        return new Splice(bind.meta().typed(SqlType.missing(ObjectName.of(marker))), marker);
    }

    private static List<Piece> around(String before, List<Piece> text, String after, Expr written) {
        return Lists.append(Lists.prepend(Known.of(before, written.span()), text), Known.of(after, written.span()));
    }

    /** A table whose name this call gives has known columns. */
    private Table named(Table table, CodeParameter parameter) {
        ObjectName name = table.name();
        String filled = Marks.replace(
                (name.schema() == null ? "" : name.schema() + ".") + name.name(),
                Marks.Kind.HOLE,
                label -> {
                    Argument given = callee.argument(parameter.parameterOfHole().getOrDefault(label, ""), arguments);
                    String text = given == null
                            ? null
                            : Piece.constant(parser.state().evaluate(given.value(), parser.site(), variable -> {}));
                    return text == null
                            ? Marks.of(Marks.Kind.HOLE, label)
                            : text.strip().toLowerCase(Locale.ROOT);
                },
                UnaryOperator.identity());
        int dot = filled.indexOf('.');
        return Table.named(new ObjectName(dot < 0 ? null : filled.substring(0, dot), filled.substring(dot + 1)))
                .withAlias(table.alias());
    }
}
