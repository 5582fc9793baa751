package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sqlferry.grammar.ast.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Airflow with a database of its own, which runs generated DAGs in one process. */
final class Airflow {
    private final List<String> command;

    /** {@code variables} are NAME=VALUE, for the tasks' environment. */
    Airflow(Path home, String dags, List<String> variables) throws IOException {
        Files.writeString(Files.createDirectories(home.resolve("dags")).resolve("dags.py"), dags);
        List<String> settings =
                List.of("env", "AIRFLOW_HOME=" + home, "AIRFLOW__CORE__LOAD_EXAMPLES=false", "NO_PROXY=127.0.0.1");
        this.command = Lists.concat(Lists.concat(settings, variables), List.of(python(), "-m", "airflow"));
        Programs.Outcome migration = call("db", "migrate");
        assertThat(migration.status())
                .as(migration.output() + migration.error())
                .isZero();
    }

    /** Skips the test if there is none, except in CI. */
    static String python() {
        String python = System.getenv("AIRFLOW_PYTHON");
        assertThat(python != null || !"true".equals(System.getenv("CI")))
                .as("AIRFLOW_PYTHON is set")
                .isTrue();
        assumeTrue(python != null, "AIRFLOW_PYTHON does not name a Python that has Airflow");
        return python;
    }

    /** {@code parameters} is a JSON object. */
    void run(String dag, String logicalDate, String parameters) {
        Programs.Outcome run = call("dags", "test", dag, logicalDate, "--conf", parameters);
        assertThat(run.status()).as(run.output() + run.error()).isZero();
    }

    private Programs.Outcome call(String... arguments) {
        return Programs.run("", Lists.concat(command, List.of(arguments)).toArray(String[]::new));
    }
}
