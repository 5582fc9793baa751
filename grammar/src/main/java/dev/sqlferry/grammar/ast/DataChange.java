package dev.sqlferry.grammar.ast;

import dev.sqlferry.grammar.ast.Dml.Assignment;
import dev.sqlferry.grammar.ast.Dml.MergeInsert;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.SourceStep.Receivers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Data changes that have no like in {@link Dml}. */
public sealed interface DataChange extends Statement {
    /** An insert, update or delete that hands back values of the rows that it changed. */
    record Returning(Meta meta, Statement change, List<Expr> values, Receivers into) implements DataChange {

        public Returning withInto(Receivers newInto) {
            return new Returning(meta, change, values, newInto);
        }
    }

    /** A MERGE with a condition on an action. {@code deleteWhere} is tested on updated rows only, after the update. */
    record FilteredMerge(
            Meta meta,
            Table table,
            From source,
            Expr on,
            List<Assignment> updates,
            @Nullable Expr updateWhere,
            @Nullable Expr deleteWhere,
            @Nullable MergeInsert insert,
            @Nullable Expr insertWhere)
            implements DataChange {
        /** The same MERGE without its WHERE clauses. */
        public Dml.Merge unfiltered() {
            return new Dml.Merge(meta, table, source, on, updates, false, insert);
        }
    }

    /**
     * Each row of {@code source} goes to every branch that takes it or, with {@code firstOnly}, to the first. If none
     * does, it goes to {@code otherwise}.
     */
    record MultiInsert(
            Meta meta, boolean firstOnly, List<InsertBranch> branches, List<InsertTarget> otherwise, Query source)
            implements DataChange {}

    record InsertBranch(Meta meta, @Nullable Expr condition, List<InsertTarget> targets) implements Node.Part {}

    /** With no {@code columns}, all of the table's; with no {@code values}, all of the source's. */
    record InsertTarget(Meta meta, Table table, List<Column> columns, List<Expr> values) implements Node.Part {}

    /** A change of the rows that a query shows. The table that {@code change} names stands for that query. */
    record ViewChange(Meta meta, Query view, Table name, Statement change) implements DataChange {}

    /** SET ROW: gives every column the value of a record's field. */
    record UpdateFromRecord(
            Meta meta,
            Table table,
            Expr source,
            @Nullable Expr where,
            @Nullable String cursor) implements DataChange {}

    /** An insert whose rows must all belong to one partition. */
    record IntoPartition(Meta meta, Statement insert, TableExpr.InPartition partition) implements DataChange {}

    /**
     * An insert whose rows give way to those with the same unique {@code keys}, or the same {@code constraint}; with neither, any key counts.
     * With {@code updates}, a row that is there is changed if it meets the {@code condition}. They call the new row {@code excluded}.
     */
    record InsertOrResolve(
            Meta meta,
            Dml.Insert insert,
            List<Expr> keys,
            @Nullable Expr keyCondition,
            @Nullable String constraint,
            List<Assignment> updates,
            @Nullable Expr condition)
            implements DataChange {}

    /** A change that reads named queries, which may be changes too. */
    record WithQueries(Meta meta, List<Query.Cte> queries, Statement change) implements DataChange {}

    record Truncate(Meta meta, Table table) implements DataChange {}

    /** Runs a text of the target's SQL, or {@code opens} a cursor for it. {@code strict} asks for exactly one row. */
    record Execute(
            Meta meta,
            Expr text,
            List<Expr> into,
            boolean strict,
            List<Expr> using,
            Procedural.@Nullable OpenCursor opens)
            implements DataChange {}

    /** A change whose rows that fail go to a log instead. With more of them than a {@code limit}, it fails as a whole. */
    record LoggedChange(
            Meta meta,
            Statement change,
            ObjectName log,
            Expr tag,
            @Nullable Integer limit) implements DataChange {
        private static final int NAME_LENGTH = 25;

        /** The log of a table, where none is named. */
        public static ObjectName standardLog(ObjectName table) {
            return table.withName(
                    "err$_" + table.name().substring(0, Math.min(table.name().length(), NAME_LENGTH)));
        }
    }
}
