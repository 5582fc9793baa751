package dev.sqlferry.grammar.ast;

import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.ast.Query.SortKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An item of a FROM clause, or the target of a data change. */
public sealed interface From extends Node {
    /** {@code shape} is set by the binder, and stays null for a table that the input does not define. */
    record Table(
            Meta meta,
            ObjectName name,
            @Nullable String alias,
            @Nullable TableShape shape) implements From {
        public static Table named(ObjectName name) {
            return new Table(Meta.NONE, name, null, null);
        }

        /** The name by which columns refer to it. */
        public String label() {
            return alias == null ? name.name() : alias;
        }

        public boolean isView() {
            return shape != null && shape.persistence() == TableShape.Persistence.VIRTUAL;
        }

        public Table withAlias(@Nullable String newAlias) {
            return new Table(meta, name, newAlias, shape);
        }
    }

    record Derived(Meta meta, Query query, String alias, List<String> columns, boolean lateral) implements From {
        public static Derived of(Query query, String alias) {
            return new Derived(Meta.NONE, query, alias, List.of(), false);
        }

        public Derived withQuery(Query newQuery) {
            return new Derived(meta, newQuery, alias, columns, lateral);
        }
    }

    record Join(
            Meta meta,
            JoinKind kind,
            From left,
            From right,
            @Nullable Expr on) implements From {}

    /** A join on the columns of the same name: those listed or, for a natural join, all. */
    record UsingJoin(Meta meta, JoinKind kind, From left, From right, List<String> columns) implements From {}

    /** Has a column for each of the {@code values} and {@code aggregates}. A value of several keys is a row. */
    record Pivot(
            Meta meta,
            From source,
            List<SelectItem> aggregates,
            List<String> keys,
            List<SelectItem> values,
            String alias)
            implements From {}

    /** Has a row for each of the {@code groups}: its columns go to {@code measures}, its labels to {@code keys}. */
    record Unpivot(
            Meta meta,
            From source,
            boolean keepsNulls,
            List<String> measures,
            List<String> keys,
            List<UnpivotGroup> groups,
            String alias)
            implements From {}

    /** With no {@code labels}, the label is the columns' names as the source stores them, joined by underscores. */
    record UnpivotGroup(Meta meta, List<String> columns, List<Expr> labels) implements Node.Part {}

    /** The rows of one partition of a table. */
    record PartitionOf(Meta meta, Table table, TableExpr.InPartition partition) implements From {}

    enum JoinKind {
        INNER,
        LEFT,
        RIGHT,
        FULL,
        CROSS
    }

    /** A function that gives rows. It may read the items before it. */
    record TableFunction(Meta meta, Expr call, String alias, List<String> columns) implements From {}

    record UnsupportedFrom(Meta meta, String what) implements From {}

    /**
     * MATCH_RECOGNIZE.
     *
     * @param words the standard's words from the rows per match to the subsets, one by one
     * @param variables those among them that are the pattern's names
     * @param definitions each variable's condition, under its name
     */
    record PatternMatch(
            Meta meta,
            From source,
            List<Expr> partitionBy,
            List<SortKey> orderBy,
            List<SelectItem> measures,
            List<String> words,
            List<String> variables,
            List<SelectItem> definitions,
            String alias)
            implements From {
        /** Around a measure, it has its first call see the whole match. */
        public static final FunctionSymbol FINAL = new FunctionSymbol.Name("final measure");

        public PatternMatch withAlias(String newAlias) {
            return new PatternMatch(
                    meta, source, partitionBy, orderBy, measures, words, variables, definitions, newAlias);
        }
    }
}
