package dev.sqlferry.cli.copy;

import static java.util.Objects.requireNonNull;

import dev.sqlferry.cli.copy.target.Plan;
import dev.sqlferry.cli.data.Databases;
import dev.sqlferry.cli.data.Table;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One table's way through a run. Its parts are copied by several threads. */
final class Task {
    /** A step that can fail the table. */
    interface Step {
        void run() throws SQLException, IOException;
    }

    private final Table table;
    private final Databases databases;
    private final List<String> failures = new CopyOnWriteArrayList<>();
    private final AtomicInteger partsLeft = new AtomicInteger();
    private volatile Planner.@Nullable Decision decision;

    Task(Table table, Databases databases) {
        this.table = table.stored();
        this.databases = databases;
    }

    Table table() {
        return table;
    }

    void decide(Planner.Decision made) {
        decision = made;
        partsLeft.set(partsToCopy().size());
    }

    Planner.Decision decision() {
        return requireNonNull(decision);
    }

    Plan plan() {
        return decision().plan();
    }

    /** Whether this run touches the table. */
    boolean hasWork() {
        return decision != null && !plan().isFinished();
    }

    List<Integer> partsToCopy() {
        return IntStream.range(0, plan().parts().size())
                .filter(part -> !plan().done().containsKey(part))
                .boxed()
                .toList();
    }

    /** Notes that a part has ended, well or not, and says whether it was the last. */
    boolean endPart() {
        return partsLeft.decrementAndGet() == 0;
    }

    boolean hasFailed() {
        return !failures.isEmpty();
    }

    List<String> failures() {
        return failures.stream().distinct().toList();
    }

    void unlessFailed(Step step) {
        if (!hasFailed()) {
            attempt(step);
        }
    }

    /** A driver's unchecked exception may quote its URL too, so it gets the same treatment. */
    void attempt(Step step) {
        try {
            step.run();
        } catch (SQLException | IOException | RuntimeException e) {
            failures.add(databases.describe(e));
        }
    }

    void fail(List<String> reasons) {
        failures.addAll(reasons);
    }
}
