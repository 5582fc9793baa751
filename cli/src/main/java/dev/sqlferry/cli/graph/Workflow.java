package dev.sqlferry.cli.graph;

import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.translator.dialect.Launch;
import dev.sqlferry.translator.job.Schedule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One DAG.
 *
 * @param schedule the source's, or null for the DAG of job files
 * @param tasks each after those that it waits for
 * @param cleanups run after all the tasks, whatever became of them
 */
public record Workflow(
        String name, @Nullable Schedule schedule, List<Workflow.Task> tasks, List<Workflow.Task> cleanups) {
    public enum Action {
        SCRIPT,
        SHELL,
        SQL,
        DBT,
        PYTHON,
        MANUAL
    }

    /** {@code argument} is a path in the output folder, SQL, dbt's selection, a module, or why it has to be written by hand. */
    public record Task(String name, Action action, String argument, List<Launch.Input> inputs, List<String> after) {
        Task(String name, Action action, String argument) {
            this(name, action, argument, List.of(), List.of());
        }

        Task following(List<String> others) {
            return new Task(name, action, argument, inputs, others);
        }
    }

    List<Task> allTasks() {
        return Lists.concat(tasks, cleanups);
    }
}
