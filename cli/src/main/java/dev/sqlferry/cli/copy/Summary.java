package dev.sqlferry.cli.copy;

import dev.sqlferry.cli.copy.target.Plan;
import dev.sqlferry.cli.data.Databases;
import dev.sqlferry.cli.data.Words;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a run has done, for the user.
 *
 * @param problems those of other things than tables
 */
record Summary(
        Databases.Found found,
        List<Task> tasks,
        List<String> problems,
        @Nullable Path rejects) {
    boolean isComplete() {
        return failedCount() == 0 && problems.isEmpty() && rejectCount() == 0;
    }

    String text(long moved, Duration time) {
        Map<String, String> lines = new TreeMap<>();
        found.passed().forEach((label, reason) -> lines.put(label, "passed over, since " + reason));
        found.failed().forEach((label, reason) -> lines.put(label, "FAILED: " + reason));
        tasks.forEach(task -> lines.put(task.table().label(), line(task)));
        StringBuilder text = new StringBuilder();
        lines.forEach((label, line) -> text.append(label + ": " + line + "\n"));
        problems.forEach(problem -> text.append(problem + "\n"));
        double seconds = time.toNanos() / 1e9;
        int tables = tasks.size() + found.failed().size();
        return text
                + String.format(
                        Locale.ROOT,
                        "Copied %s in %.1f s (%.0f a second); %d of %d tables done%s%n",
                        Words.count(moved, "row"),
                        seconds,
                        moved / seconds,
                        tables - failedCount(),
                        tables,
                        rejectCount() == 0 ? "" : "; " + Words.count(rejectCount(), "row") + " rejected");
    }

    private String line(Task task) {
        if (task.hasFailed()) {
            return "FAILED: " + String.join("; ", task.failures());
        }
        Plan.Count count = task.plan().total();
        List<String> facts = new ArrayList<>(List.of(Words.count(count.rows(), "row")));
        if (!task.decision().remark().isEmpty()) {
            facts.add(task.decision().remark());
        }
        if (count.rejected() > 0) {
            facts.add(count.rejected() + " REJECTED" + (rejects == null ? "" : " into " + rejects));
        }
        task.table().fields().stream()
                .filter(field -> field.fit().roundedCount() > 0)
                .forEach(field -> facts.add(field.fit().roundedCount() + " rounded in " + field.label()));
        return String.join(", ", facts);
    }

    private long failedCount() {
        return found.failed().size() + tasks.stream().filter(Task::hasFailed).count();
    }

    private long rejectCount() {
        return tasks.stream()
                .filter(task -> !task.hasFailed())
                .mapToLong(task -> task.plan().total().rejected())
                .sum();
    }
}
