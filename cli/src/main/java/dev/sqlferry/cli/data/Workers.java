package dev.sqlferry.cli.data;

import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Lists;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Runs tasks on a fixed number of threads. A task deals with the failures that it expects. */
public final class Workers {
    private Workers() {}

    public static <T> void forEach(int threads, List<T> items, Consumer<T> task) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<?> result : Lists.map(items, item -> pool.submit(() -> task.accept(item)))) {
                await(result);
            }
        } catch (SQLException | IOException e) {
            throw new IllegalStateException(e);
        } finally {
            pool.shutdownNow();
        }
    }

    /** Throws what the task threw. */
    public static <T> T await(Future<T> task) throws SQLException, IOException {
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof SQLException failure) {
                throw failure;
            }
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            if (e.getCause() instanceof Error failure) {
                throw failure;
            }
            throw (RuntimeException) requireNonNull(e.getCause());
        }
    }
}
