package dev.sqlferry.grammar.teradata;

import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Binary;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Conversion;
import dev.sqlferry.grammar.ast.Expr.ConversionStyle;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Expr.Row;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.FreshNames;
import dev.sqlferry.grammar.ast.From;
import dev.sqlferry.grammar.ast.From.Derived;
import dev.sqlferry.grammar.ast.From.TableFunction;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Modifier.Normalize;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.parse.Names;
import dev.sqlferry.grammar.parse.Syntax;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the built-in table functions as subqueries, which read the tables that their arguments name. */
final class TableFunctions {
    private final Syntax primary;
    private final List<Expr> arguments;
    private final List<Syntax> columns;

    TableFunctions(Syntax primary, TeradataExpressions expressions) {
        Syntax source = primary.get("dialectFrom");
        this.primary = primary;
        this.arguments = source.get("call").map("sortKey", expressions::expressionIn);
        this.columns = source.listIfPresent(
                "returnedColumns",
                returned -> returned.listIfPresent(
                        "tableElements",
                        list -> Lists.flatMap(list.all("tableElement"), element -> element.all("columnDefinition"))));
    }

    /** Null for a function, or a form of one, that has no translation. */
    @Nullable
    From build(String function) {
        Select rows =
                switch (function + "/" + arguments.size()) {
                    case "strtok_split_to_table/3" -> tokens();
                    case "regexp_split_to_table/4" -> pieces();
                    case "csv/3" -> line();
                    case "csvld/3" -> fields();
                    case "unnest/1", "unnest/2" -> elements();
                    case "td_normalize_overlap/2" -> normalized(false);
                    case "td_normalize_overlap_meet/2" -> normalized(true);
                    default -> null;
                };
        return rows == null
                ? null
                : new Derived(
                        primary.meta(),
                        rows,
                        requireNonNullElse(Names.alias(primary), ""),
                        Names.listed(primary),
                        true);
    }

    private @Nullable Select tokens() {
        // Every second character at most starts a token.
        Expr most = new Binary(
                Meta.NONE, Operator.DIVIDE, named("length", Trees.detached(arguments.get(1))), Exprs.number(2));
        return split(named("strtok", arguments.get(1), arguments.get(2), position()), most);
    }

    private @Nullable Select pieces() {
        Expr delimiters =
                Trees.detached(named("regexp delimiters", arguments.get(1), arguments.get(2), arguments.get(3)));
        return split(
                named("regexp piece", arguments.get(1), arguments.get(2), arguments.get(3), position()), delimiters);
    }

    /** Tries each position up to one past {@code most}. */
    private @Nullable Select split(Expr part, Expr most) {
        From positions = positionsUpTo(new Binary(Meta.NONE, Operator.ADD, most, Exprs.number(1)));
        Select rows = returning(List.of(arguments.get(0), position(), part));
        return rows == null ? null : rows.withFrom(List.of(positions)).withWhere(Exprs.isNotNull(Trees.detached(part)));
    }

    private @Nullable Select line() {
        Expr line = null;
        for (Expr value : members(arguments.get(0))) {
            Expr field = named("csv field", value, Trees.detached(arguments.get(2)));
            line = line == null
                    ? field
                    : Exprs.concatenated(Exprs.concatenated(line, Trees.detached(arguments.get(1))), field);
        }
        return line == null ? null : returning(List.of(line));
    }

    private @Nullable Select fields() {
        return returning(Lists.generate(
                columns.size(),
                i -> Trees.detached(named(
                        "csv part", arguments.get(0), arguments.get(1), arguments.get(2), Exprs.number(i + 1L)))));
    }

    /** The key, if there is one, then each element and, WITH ORDINALITY, its position. */
    private @Nullable Select elements() {
        Expr array = Lists.last(arguments);
        List<Expr> values = new ArrayList<>(arguments.subList(0, arguments.size() - 1));
        values.add(named("member of document", array, position()));
        if (primary.get("dialectFrom").has("WITH")) {
            values.add(position());
        }
        return Names.listed(primary).isEmpty()
                ? null
                : Select.of(
                        Lists.map(values, Exprs::item),
                        List.of(positionsUpTo(named("cardinality", Trees.detached(array)))),
                        null);
    }

    private @Nullable Select normalized(boolean onMeets) {
        Select rows = returning(Lists.append(members(arguments.get(0)), arguments.get(1)));
        return rows == null ? null : rows.withModifiers(List.of(new Normalize(primary.meta(), onMeets, true)));
    }

    /** The values of NEW VARIANT_TYPE. */
    private static List<Expr> members(Expr variant) {
        return variant instanceof Conversion made && made.value() instanceof Call values
                ? values.arguments()
                : List.of();
    }

    /** Null unless RETURNS has a column for each value. */
    private @Nullable Select returning(List<Expr> values) {
        if (values.isEmpty() || values.size() != columns.size()) {
            return null;
        }
        List<SelectItem> items = Lists.generate(values.size(), i -> {
            Syntax column = columns.get(i);
            Expr value = new Conversion(
                    column.meta(), values.get(i), TeradataTypes.declaredBy(column), ConversionStyle.CAST);
            return Exprs.item(value, Names.name(column.get("name")));
        });
        return Select.of(items, List.of(), null);
    }

    private Identifier position() {
        return Identifier.of(
                primary.unusedName("parts"), FreshNames.unusedIn(new Row(Meta.NONE, arguments), "part_no"));
    }

    private From positionsUpTo(Expr last) {
        List<String> position = position().parts();
        return new TableFunction(
                Meta.NONE, named("integers between", Exprs.number(1), last), position.get(0), List.of(position.get(1)));
    }

    private static Expr named(String function, Expr... values) {
        return new Call(Meta.NONE, function, List.of(values), null, null);
    }
}
