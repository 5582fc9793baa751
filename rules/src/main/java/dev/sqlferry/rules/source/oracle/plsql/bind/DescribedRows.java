package dev.sqlferry.rules.source.oracle.plsql.bind;

import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.column;
import static dev.sqlferry.grammar.ast.Exprs.item;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.Star;
import dev.sqlferry.grammar.ast.From;
import dev.sqlferry.grammar.ast.From.Derived;
import dev.sqlferry.grammar.ast.From.TableFunction;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.RuntimeFunction;
import java.util.List;
import java.util.Locale;

/** Reads the columns of a table function that learns them from its arguments, and so gives each row as one JSON object. */
public final class DescribedRows extends Rule {
    public DescribedRows() {
        super(new RuleDoc(
                "described-rows",
                "A table function that returns ANYDATASET gives each row as a JSON object, from which a query reads the columns that it names.",
                "Its type tells the columns only when it is called, and the target needs them when the query is read.",
                "Name the columns in the place of the asterisk.",
                "-- from: oracle\nSELECT column_value FROM TABLE(sys.odcinumberlist(1));\n-- expect:\n-- 1"));
        on(
                TableFunction.class,
                (function, context) -> isDescribed(function) ? withColumns(function, context) : function);
    }

    static boolean isInstance(SqlType type) {
        return type.is(TypeKind.OPAQUE) && ObjectName.of("anydataset").equals(type.origin());
    }

    private static boolean isDescribed(TableFunction function) {
        return function.call().type().detail() instanceof SqlType.Pipelined rows
                && isInstance(requireNonNull(rows.collection().collection()).element());
    }

    private From withColumns(TableFunction function, RuleContext context) {
        String alias = function.alias();
        Select reader = context.enclosing(Select.class);
        if (reader == null
                || Lists.any(
                        reader.items(),
                        item -> item.value() instanceof Star all
                                && (all.relation() == null || alias.equals(all.relation())))) {
            throw manual(
                    function, "this function's columns are not known before it runs, so the query has to name them");
        }
        Expr instance = column(alias, "instance", SqlType.TEXT);
        List<SelectItem> items = Trees.all(reader, Column.class).stream()
                .filter(column -> column.relation() == null
                        ? column.type().isUnknown()
                        : column.relation().equals(alias))
                .map(Column::name)
                .distinct()
                .map(name -> item(
                        call(
                                RuntimeFunction.named("described_column"),
                                SqlType.TEXT,
                                instance,
                                text(
                                        name.equals(name.toLowerCase(Locale.ROOT))
                                                ? name.toUpperCase(Locale.ROOT)
                                                : name)),
                        name))
                .toList();
        From rows = new TableFunction(function.meta(), function.call(), alias, List.of("instance"));
        return new Derived(
                Meta.NONE,
                Select.of(items.isEmpty() ? List.of(item(instance)) : items, List.of(rows), null),
                alias,
                List.of(),
                true);
    }
}
