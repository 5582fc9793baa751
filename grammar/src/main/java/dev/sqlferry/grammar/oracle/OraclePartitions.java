package dev.sqlferry.grammar.oracle;

import static dev.sqlferry.grammar.ast.Exprs.text;
import static dev.sqlferry.grammar.ast.Exprs.textValue;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Alteration;
import dev.sqlferry.grammar.ast.Alteration.ClearPartition;
import dev.sqlferry.grammar.ast.Alteration.ExchangePartition;
import dev.sqlferry.grammar.ast.Alteration.ReplacePartitions;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.DefaultValue;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TableExpr.InPartition;
import dev.sqlferry.grammar.ast.TableExpr.TablePartition;
import dev.sqlferry.grammar.parse.Names;
import dev.sqlferry.grammar.parse.Syntax;
import java.util.ArrayList;
import java.util.List;

/** Builds partitions, and the clauses that choose and change them. */
final class OraclePartitions {
    private final OracleExpressions expressions;

    OraclePartitions(OracleExpressions expressions) {
        this.expressions = expressions;
    }

    TablePartition partition(Syntax syntax) {
        return new TablePartition(syntax.meta(), syntax.mapIfPresent("name", Names::name), bounds(syntax));
    }

    private List<Expr> bounds(Syntax owner) {
        return Lists.map(owner.listIfPresent("valueList", expressions::listed), OraclePartitions::bound);
    }

    /** An export writes a date with a blank for its sign, and names the calendar. */
    private static Expr bound(Expr value) {
        if (value instanceof Identifier word && word.last().equals("maxvalue")) {
            return new DefaultValue(value.meta());
        }
        if (!(value instanceof Call call && call.name().equals("to_date"))) {
            return value;
        }
        List<String> texts = Lists.map(
                call.arguments(),
                argument -> requireNonNullElse(textValue(argument), "?").strip());
        boolean isExported = String.join("|", texts)
                .matches("(?i)\\d[-\\d: ]+\\|SYYYY-MM-DD HH24:MI:SS(\\|NLS_CALENDAR *= *GREGORIAN)?");
        return isExported ? call.withArguments(List.of(text(texts.get(0)), text("YYYY-MM-DD HH24:MI:SS"))) : value;
    }

    /** Builds a {@code partitionName} or a {@code chosenPartition}. */
    InPartition chosen(Syntax syntax) {
        return new InPartition(
                syntax.meta().typed(SqlType.BOOLEAN), syntax.mapIfPresent("name", Names::name), bounds(syntax));
    }

    /** Builds a {@code partitionChange}. */
    List<Alteration> change(Syntax syntax) {
        Meta meta = syntax.meta();
        List<String> names = Names.nameList(syntax);
        if (syntax.has("TABLE")) {
            boolean validates = !syntax.get("rest").words().contains("WITHOUT");
            return List.of(new ExchangePartition(
                    meta, chosen(syntax.get("chosenPartition")), Names.table(syntax.get("qualifiedName")), validates));
        }
        if (syntax.has("chosenPartition")) {
            return syntax.map(
                    "chosenPartition", part -> new ClearPartition(meta, chosen(part), !syntax.has("TRUNCATE")));
        }
        if (syntax.has("RENAME")) {
            return List.of(new ReplacePartitions(
                    meta, names.subList(0, 1), List.of(new TablePartition(meta, names.get(1), List.of()))));
        }
        List<TablePartition> fresh = new ArrayList<>(syntax.map("partition", this::partition));
        if (syntax.has("valueList")) {
            fresh.set(0, new TablePartition(meta, fresh.get(0).name(), bounds(syntax)));
        }
        return List.of(new ReplacePartitions(meta, names, List.copyOf(fresh)));
    }
}
