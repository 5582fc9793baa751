package dev.sqlferry.cli.reconcile.rows;

import dev.sqlferry.cli.data.Databases;
import dev.sqlferry.cli.data.Table;
import dev.sqlferry.cli.data.Workers;
import dev.sqlferry.cli.workspace.Refusal;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.FutureTask;

/** Compares one table: buckets of keys first, finer ones within those that differ, and last their rows. */
final class TableComparison {
    /**
     * What was found.
     *
     * @param streamed the sides that could not be hashed in their engines
     */
    record Result(long sourceRows, long targetRows, long fetched, List<String> streamed, Differences differences) {}

    /** Work on one side. */
    private interface Query<T> {
        T on(Side side) throws SQLException, IOException;
    }

    private record Both<T>(T source, T target) {}

    /** Fetching this many rows is cheaper than another pass over the table. */
    private static final int FEW_ROWS = 100;

    private static final int MOST_BUCKETS = 1 << 14;
    private static final int MOST_CHOSEN = 4000;
    private static final long FINEST = 1L << 40;

    private final Side source;
    private final Side target;

    private TableComparison(Side source, Side target) {
        this.source = source;
        this.target = target;
    }

    /** {@code memory} is in bytes, and {@code limit} is how many differences are kept. */
    static Result of(Databases databases, Table table, long memory, int limit) throws SQLException, IOException {
        try (Values values = new Values(table, databases.target());
                Side source = new Side(databases, true, table, values);
                Side target = new Side(databases, false, table, values);
                Unmatched unmatched = new Unmatched(table, memory)) {
            return new TableComparison(source, target).compare(unmatched, new Differences(table, limit));
        }
    }

    private Result compare(Unmatched unmatched, Differences differences) throws SQLException, IOException {
        Both<Long> counts = both(Side::count);
        Buckets differing = narrow(Math.max(counts.source(), counts.target()));
        if (!differing.chosen().isEmpty()) {
            both(side -> {
                side.rows(differing, row -> unmatched.add(row, side == source ? 1 : -1));
                return true;
            });
            unmatched.settle(differences::add);
        }
        if (differences.rows() == 0 && !counts.source().equals(counts.target())) {
            throw new Refusal("its rows changed while they were compared");
        }
        List<String> streamed = new ArrayList<>();
        if (source.isStreamed()) {
            streamed.add("source");
        }
        if (target.isStreamed()) {
            streamed.add("target");
        }
        return new Result(counts.source(), counts.target(), source.fetched() + target.fetched(), streamed, differences);
    }

    private Buckets narrow(long all) throws SQLException, IOException {
        Buckets within = Buckets.ALL;
        long rows = all;
        // Each pass over a streamed side fetches all of it, so that gets one pass with many buckets.
        boolean isStreamed = source.isStreamed() || target.isStreamed();
        do {
            long wanted = isStreamed
                    ? rows / 8
                    : (long) Math.sqrt((double) rows / within.chosen().size());
            long finer = Long.highestOneBit(
                    Math.max(2, Math.min(wanted, MOST_BUCKETS / within.chosen().size())));
            long count = Math.min(FINEST, within.count() * finer);
            Buckets coarse = within;
            Both<Map<Long, Buckets.Total>> totals = both(side -> side.totals(coarse, count));
            Set<Long> differing = new HashSet<>(totals.source().keySet());
            differing.addAll(totals.target().keySet());
            differing.removeIf(bucket ->
                    Objects.equals(totals.source().get(bucket), totals.target().get(bucket)));
            long left = Math.max(rowsIn(differing, totals.source()), rowsIn(differing, totals.target()));
            if (differing.size() > MOST_CHOSEN) {
                return within;
            }
            within = new Buckets(count, differing);
            if (left > rows / 2) {
                return within;
            }
            rows = left;
        } while (!isStreamed && rows > Math.max(FEW_ROWS, all / 2000) && within.count() < FINEST);
        return within;
    }

    private static long rowsIn(Set<Long> buckets, Map<Long, Buckets.Total> totals) {
        return buckets.stream()
                .map(totals::get)
                .filter(Objects::nonNull)
                .mapToLong(Buckets.Total::rows)
                .sum();
    }

    /** The two servers work at the same time. Neither is left running. */
    private <T> Both<T> both(Query<T> query) throws SQLException, IOException {
        FutureTask<T> onTarget = new FutureTask<>(() -> query.on(target));
        new Thread(onTarget).start();
        T ofSource;
        T ofTarget;
        try {
            ofSource = query.on(source);
        } finally {
            ofTarget = Workers.await(onTarget);
        }
        return new Both<>(ofSource, ofTarget);
    }
}
