package dev.sqlferry.rules.target.postgres.plpgsql;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Between;
import dev.sqlferry.grammar.ast.Expr.Binary;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Case;
import dev.sqlferry.grammar.ast.Expr.Extract;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Query.SetOperation;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.Project;
import dev.sqlferry.translator.analysis.Summary;
import dev.sqlferry.translator.analysis.Walks;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.Outputs;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Guesses, from how the input uses them, which columns of missing tables hold numbers or dates. A guess serves only
 * while the table is absent from the target too, so that the install shows real faults and no others.
 */
final class StandInTypes {
    static final Summary<StandInTypes> OF_PROJECT = new Summary<>(StandInTypes::new);

    private static final String MOMENT = "timestamp";

    private final Map<SqlType.ColumnOf, String> guesses = new LinkedHashMap<>();

    /** The columns that each is compared or mixed with. */
    private final Map<SqlType.ColumnOf, Set<SqlType.ColumnOf>> peers = new LinkedHashMap<>();

    private StandInTypes(Project project) {
        project.units().forEach(unit -> Trees.walk(unit, this::note));
        peers.keySet().stream()
                .filter(StandInTypes::isNamedAsDate)
                .forEach(column -> guesses.putIfAbsent(column, MOMENT));
        new LinkedHashMap<>(guesses)
                .forEach((column, type) ->
                        Walks.reached(List.of(column), peers).forEach(peer -> guesses.putIfAbsent(peer, type)));
    }

    String of(SqlType.ColumnOf column) {
        return guesses.getOrDefault(column, isNamedAsDate(column) ? MOMENT : "text");
    }

    private static boolean isNamedAsDate(SqlType.ColumnOf column) {
        return List.of(column.column().split("_", -1)).contains("date");
    }

    private boolean note(Node node) {
        if (node instanceof Extract part) {
            guess(List.of(part.value().type()), MOMENT);
        } else if (node instanceof Binary test && test.operator().isComparison()) {
            alike(List.of(test.left().type(), test.right().type()));
        } else if (node instanceof Between test) {
            alike(List.of(test.value().type(), test.low().type(), test.high().type()));
        } else if (node instanceof Case choice) {
            List<SqlType> results =
                    Lists.map(choice.whens(), when -> when.result().type());
            alike(
                    choice.otherwise() == null
                            ? results
                            : Lists.append(results, choice.otherwise().type()));
        } else if (node instanceof SetOperation set) {
            List<Field> left = Outputs.of(set.left());
            List<Field> right = Outputs.of(set.right());
            for (int i = 0; i < Math.min(left.size(), right.size()); i++) {
                alike(List.of(left.get(i).type(), right.get(i).type()));
            }
        } else if (node instanceof Call call && call.is(BuiltIn.COALESCE, BuiltIn.LEAST, BuiltIn.GREATEST)) {
            alike(Lists.map(call.arguments(), Expr::type));
        } else if (node instanceof Call call && Lists.any(call.arguments(), StandInTypes::suggestsMoment)) {
            guess(List.of(call.argument(0).type()), MOMENT);
        }
        return true;
    }

    private void alike(List<SqlType> types) {
        List<SqlType.ColumnOf> columns = columnsIn(types);
        columns.forEach(
                column -> peers.computeIfAbsent(column, key -> new HashSet<>()).addAll(columns));
        if (Lists.any(types, type -> type.kind().isDateTime())) {
            guess(types, MOMENT);
        } else if (Lists.any(types, SqlType::isNumeric)) {
            guess(types, "numeric");
        }
    }

    private static boolean suggestsMoment(Expr argument) {
        String text = Exprs.textValue(argument);
        return argument.type().kind().isDateTime()
                || (text != null && text.toLowerCase(Locale.ROOT).contains("yy"));
    }

    private void guess(List<SqlType> types, String guess) {
        columnsIn(types).forEach(column -> guesses.putIfAbsent(column, guess));
    }

    private static List<SqlType.ColumnOf> columnsIn(List<SqlType> types) {
        return types.stream()
                .map(SqlType::detail)
                .filter(SqlType.ColumnOf.class::isInstance)
                .map(SqlType.ColumnOf.class::cast)
                .toList();
    }
}
