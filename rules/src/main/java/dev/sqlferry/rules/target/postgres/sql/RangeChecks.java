package dev.sqlferry.rules.target.postgres.sql;

import static dev.sqlferry.grammar.ast.Exprs.bool;
import static dev.sqlferry.grammar.ast.Exprs.cast;
import static dev.sqlferry.grammar.ast.Exprs.concatenated;
import static dev.sqlferry.grammar.ast.Exprs.isNullLiteral;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Alteration.AdmitRanges;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.PartitionRange;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Changes the check that holds a table's ranges. What it holds by then is known only to the server. */
public final class RangeChecks extends Rule {
    public RangeChecks() {
        super(new RuleDoc(
                "range-check",
                "A change of a table's ranges becomes a call that reads them from the table's CHECK, and writes that anew.",
                "Jobs add and drop ranges year after year, so the input cannot tell which of them a table has.",
                "",
                """
                CREATE MULTISET TABLE sale (month_no INTEGER) PARTITION BY RANGE_N(month_no BETWEEN 1 AND 12 EACH 1);
                ALTER TABLE sale MODIFY ADD RANGE BETWEEN 13 AND 24 EACH 1;
                INSERT INTO sale VALUES (24);
                SELECT * FROM sale;
                -- expect:
                -- 24"""));
        on(AlterTable.class, (alter, context) -> {
            if (alter.actions().size() != 1 || !(alter.actions().get(0) instanceof AdmitRanges change)) {
                return alter;
            }
            return change.check() == null
                    ? Steps.nothing()
                    : Steps.helper(
                            "change_ranges",
                            arguments(text(context.nameInText(alter.table().name())), change));
        });
    }

    public static List<Expr> arguments(Expr table, AdmitRanges change) {
        return List.of(
                table,
                text(requireNonNull(change.check())),
                asText(change.dropped()),
                asText(change.added()),
                bool(change.redefines()));
    }

    /** As in {@code [1,5][8,]}. */
    public static Expr asText(List<PartitionRange> ranges) {
        List<Expr> pieces = new ArrayList<>(List.of(text("")));
        for (PartitionRange range : ranges) {
            Stream.of(text("["), range.low(), text(","), range.high(), text("]"))
                    .filter(Objects::nonNull)
                    .forEach(piece -> append(pieces, piece));
        }
        return pieces.stream()
                .reduce((left, right) -> concatenated(left, right))
                .orElseThrow();
    }

    private static void append(List<Expr> pieces, Expr piece) {
        if (!(piece instanceof Literal literal) || isNullLiteral(piece)) {
            pieces.add(cast(piece, SqlType.TEXT));
        } else if (Lists.last(pieces) instanceof Literal before) {
            pieces.set(pieces.size() - 1, text(before.value() + literal.value()));
        } else {
            pieces.add(text(literal.value()));
        }
    }
}
