package dev.sqlferry.cli.reconcile.rows;

import static java.util.Objects.requireNonNull;

import dev.sqlferry.cli.data.Database;
import dev.sqlferry.cli.data.Databases;
import dev.sqlferry.cli.data.RowReader;
import dev.sqlferry.cli.data.Sql;
import dev.sqlferry.cli.data.Table;
import dev.sqlferry.cli.data.value.Column;
import dev.sqlferry.grammar.ast.Lists;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A table on one server, in one transaction. It is hashed in the engine if that can do it, and otherwise here. */
final class Side implements AutoCloseable {
    /** Takes a row, in the target's forms. */
    interface Rows {
        void take(List<@Nullable String> row) throws IOException;
    }

    /** The hexadecimal digits that say a key's bucket, and those after them that a row adds to the sum. */
    private static final int KEY_DIGITS = 10;

    private static final int ROW_DIGITS = 15;

    private final Database database;
    private final Connection session;
    private final Table table;
    private final boolean isSource;
    private final Function<Table.Field, Column> column;
    private final String from;
    private final RowText rowText;
    private final RowText keyText;
    private final Values values;
    private @Nullable InEngine inEngine;
    private long fetched;

    /** SQL for a row's two numbers. */
    private record InEngine(String key, String sum) {}

    Side(Databases databases, boolean isSource, Table table, Values values) throws SQLException {
        this.database = isSource ? databases.source() : databases.target();
        this.table = table;
        this.isSource = isSource;
        this.values = values;
        column = isSource ? Table.Field::source : Table.Field::target;
        from = isSource ? table.sourceFrom() : table.targetFrom();
        Hashing sourceHashing = Hashing.of(databases.source().engine());
        int limit = sourceHashing == null ? Integer.MAX_VALUE : sourceHashing.widthLimit();
        rowText = new RowText(table.fields(), limit);
        keyText = table.key().isEmpty() ? rowText : new RowText(table.key(), limit);
        session = database.open();
        try {
            inEngine = isSource && !values.keepTheirText() ? null : inEngine(Hashing.of(database.engine()));
            database.reading().begin(session);
        } catch (SQLException e) {
            session.close();
            throw e;
        }
    }

    boolean isStreamed() {
        return inEngine == null;
    }

    /** The rows that have come over the network, totals of buckets included. */
    long fetched() {
        return fetched;
    }

    long count() throws SQLException {
        return Sql.number(session, "SELECT " + database.reading().count() + " FROM " + from);
    }

    /** The totals of {@code count} buckets, of the rows {@code within} coarser ones. */
    Map<Long, Buckets.Total> totals(Buckets within, long count) throws SQLException, IOException {
        Map<Long, Buckets.Total> totals = new HashMap<>();
        if (inEngine == null) {
            rows(within, row -> {
                String hash = rowText.hash(row);
                long own = Long.parseLong(hash, KEY_DIGITS, KEY_DIGITS + ROW_DIGITS, 16);
                totals.merge(keyHash(row) % count, new Buckets.Total(1, BigInteger.valueOf(own)), Buckets.Total::plus);
            });
            return totals;
        }
        for (List<String> row : Sql.rows(session, totalsQuery(inEngine, count, within.where(inEngine.key())))) {
            fetched++;
            totals.put(
                    new BigDecimal(row.get(0)).longValue(),
                    new Buckets.Total(Long.parseLong(row.get(1)), new BigDecimal(row.get(2)).toBigInteger()));
        }
        return totals;
    }

    void rows(Buckets within, Rows rows) throws SQLException, IOException {
        List<Column> columns = Lists.map(table.fields(), column);
        String query = RowReader.query(
                database.engine(), columns, from + (inEngine == null ? "" : within.where(inEngine.key())));
        try (RowReader reader = new RowReader(session, database.engine(), columns, query, Values::shortened)) {
            for (@Nullable String[] read = reader.next(); read != null; read = reader.next()) {
                fetched++;
                List<@Nullable String> row = isSource ? values.ofSource(read) : values.ofTarget(read);
                if (inEngine != null || within.count() == 1 || within.have(keyHash(row))) {
                    rows.take(row);
                }
            }
        }
    }

    @Override
    public void close() throws SQLException {
        session.close();
    }

    private long keyHash(List<@Nullable String> row) {
        return Long.parseLong(keyText.hash(table.keyOf(row)), 0, KEY_DIGITS, 16);
    }

    /** Null also where the server turns the query down, as an old release or one in FIPS mode does. */
    private @Nullable InEngine inEngine(@Nullable Hashing hashing) {
        String row = hashing == null ? null : rowText.hash(hashing, column);
        if (hashing == null || row == null) {
            return null;
        }
        InEngine words = new InEngine(
                hashing.number(requireNonNull(keyText.hash(hashing, column)), 1, KEY_DIGITS),
                hashing.sum(hashing.number(row, KEY_DIGITS + 1, ROW_DIGITS)));
        try {
            Sql.execute(session, totalsQuery(words, 1, " WHERE 1 = 0 AND " + hashing.md5("'a'") + " = 'a'"));
            return words;
        } catch (SQLException e) {
            return null;
        }
    }

    private String totalsQuery(InEngine words, long count, String where) {
        String bucket = "MOD(" + words.key() + ", " + count + ")";
        return "SELECT " + bucket + ", COUNT(*), " + words.sum() + " FROM " + from + where + " GROUP BY " + bucket;
    }
}
