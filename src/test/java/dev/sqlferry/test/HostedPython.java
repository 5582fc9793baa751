package dev.sqlferry.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sqlferry.api.Options;
import dev.sqlferry.grammar.ast.Lists;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs generated modules in one Python that has the engines' clients, Ruff and mypy. HOST_PYTHON names it. */
final class HostedPython {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Path PYTHON = Path.of(System.getenv().getOrDefault("HOST_PYTHON", "python3"));

    private static @Nullable Process runner;
    private static @Nullable BufferedReader answers;

    private HostedPython() {}

    static Options options(String source, String target) {
        return Options.of(source, target).withSetting("host", "python");
    }

    /** Skips the test unless that Python is there. */
    static void assumeInstalled() {
        assumeTrue(System.getenv("HOST_PYTHON") != null, "HOST_PYTHON does not name a Python; see .ci/setup/python.sh");
    }

    /** Runs a module of Python's own, such as mypy, in this folder. */
    static Programs.Outcome tool(Path folder, String... arguments) {
        return Programs.run(
                "",
                Lists.concat(List.of("env", "-C", folder.toString(), PYTHON.toString(), "-m"), List.of(arguments))
                        .toArray(String[]::new));
    }

    /** The rows that a module's main gives in a new database or schema. Its error is an SQLException. */
    static List<String> rows(String target, String module) throws SQLException {
        if (target.equals("trino")) {
            try (Trino schema = new Trino()) {
                return rows(schema, module);
            }
        }
        try (Postgres database = new Postgres()) {
            return rows(Map.of("url", database.url(), "module", module));
        }
    }

    static List<String> rows(Trino schema, String module) throws SQLException {
        return rows(Map.of("port", TrinoProcess.port(), "schema", schema.schema(), "module", module));
    }

    private static synchronized List<String> rows(Map<String, Object> request) throws SQLException {
        try {
            if (runner == null) {
                runner = new ProcessBuilder(PYTHON.toString(), "-B", "src/test/python/run_modules.py")
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start();
                answers = runner.inputReader(UTF_8);
            }
            runner.getOutputStream().write((JSON.writeValueAsString(request) + "\n").getBytes(UTF_8));
            runner.getOutputStream().flush();
            JsonNode answer = JSON.readTree(answers.readLine());
            if (answer.has("error")) {
                throw new SQLException(answer.get("error").asText());
            }
            return List.of(JSON.treeToValue(answer.get("rows"), String[].class));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
