package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sqlferry.api.TranslatedFile;
import dev.sqlferry.api.Translation;
import dev.sqlferry.grammar.ast.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A converted dbt project in a folder, run by dbt-core through a stand-in for the adapter dbt-trino. */
final class Dbt {
    /** The variable DBT names the program where it is not on the path. */
    private static final String PROGRAM = System.getenv().getOrDefault("DBT", "dbt");

    /** The property names a checkout of dbt-trino, to run in the stand-in's place. */
    private static final String ADAPTER = System.getProperty("sqlferry.dbt.adapter", "src/test/trino/dbt-adapter");

    private final Path folder;

    Dbt(Translation translation, Trino database, Path folder) throws IOException {
        this.folder = folder;
        for (TranslatedFile file : translation.targetFiles()) {
            Path path = folder.resolve(file.name());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.sql());
        }
        Files.writeString(folder.resolve("profiles.yml"), """
                warehouse:
                  target: test
                  outputs:
                    test: {type: trino, host: 127.0.0.1, user: test, timezone: UTC, port: %d, database: iceberg, schema: %s, threads: 2}
                """.formatted(TrinoProcess.port(), database.schema()));
    }

    /** What dbt needs in its environment, and what leads a DAG to it. */
    List<String> variables() {
        return List.of(
                "PYTHONPATH=" + Path.of(ADAPTER).toAbsolutePath(),
                "PYTHONDONTWRITEBYTECODE=1",
                "DO_NOT_TRACK=1",
                "DBT_SEND_ANONYMOUS_USAGE_STATS=false",
                "DBT_USE_COLORS=false",
                "NO_PROXY=127.0.0.1",
                "DBT_PROJECT_DIR=" + folder,
                "DBT_PROFILES_DIR=" + folder,
                "SQLFERRY_OUTPUT=" + folder,
                "SQLFERRY_DBT=" + PROGRAM);
    }

    Programs.Outcome call(String... arguments) {
        Programs.run("", PROGRAM, "--help");
        List<String> command =
                Lists.concat(Lists.prepend("env", variables()), Lists.prepend(PROGRAM, List.of(arguments)));
        return Programs.run("", command.toArray(String[]::new));
    }

    void run(String... arguments) {
        Programs.Outcome outcome = call(arguments);
        assertThat(outcome.status()).as(outcome.output() + outcome.error()).isZero();
        assertThat(outcome.output()).doesNotContain("Deprecated functionality", "Nothing to do");
    }
}
