package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postgresql.PGConnection;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** The queries of the generated jobs give each row once, and exactly. Spark and TPT themselves do not run here. */
class CopyJobsTest {
    private static final String DDL = """
            CREATE MULTISET TABLE dw.t (id INTEGER NOT NULL, v VARCHAR(9), c CHAR(3), n DECIMAL(9,2) FORMAT '$9.9',
              d DATE FORMAT 'YY/MM/DD', tz TIMESTAMP WITH TIME ZONE, p PERIOD(DATE)) UNIQUE PRIMARY INDEX (id);
            CREATE MULTISET TABLE dw.rates (f FLOAT);
            """;
    private static final String ROWS = """
            INSERT INTO dw.t SELECT g, E'\\\\N|\\r\\nя ', 'a', g / 100.0, '1899-12-31', '2024-01-01 10:00:00.5+03', '[2020-01-01,2020-02-01)'
            FROM generate_series(-9, 9) g;
            INSERT INTO dw.t (id, v) VALUES (10, ''), (11, NULL);""";

    @TempDir
    Path folder;

    @Test
    void aTptExportIsWhatGreenplumReads() throws Exception {
        Programs.Outcome outcome = job("tpt", "greenplum7");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.error()).contains("left out: dw.rates.f: an export has no exact text");
        String query = Files.readString(folder.resolve("job/tables/dw_t.tpt"))
                .replaceFirst("(?s).*SelectStmt = '(.*);'.*", "$1")
                .replace("''", "'");
        try (StandIn teradata = new StandIn("teradata", DDL);
                Move move = new Move(folder, "teradata", teradata.url, DDL);
                Connection target = DriverManager.getConnection(Move.url(move.target))) {
            teradata.database.run(ROWS);
            String file = String.join("\n", teradata.database.run(teradata.translated(query)));
            target.unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyIn("COPY dw.t FROM STDIN (DELIMITER '|')", new StringReader(file));
            String all = "SELECT * FROM dw.t ORDER BY id";
            assertThat(move.target.run(all)).isEqualTo(teradata.database.run(all));
        }
        assertThat(Programs.run("", "sh", "-n", folder.resolve("job/run.sh").toString())
                        .status())
                .isZero();
    }

    @Test
    void theQueriesOfASparkJobShareOutTheRows() throws Exception {
        try (StandIn teradata = new StandIn("teradata", DDL)) {
            assertThat(job("iceberg", "postgres", "--source-url", teradata.url).status())
                    .isZero();
            JsonNode job = new ObjectMapper()
                    .readTree(folder.resolve("job/tables.json").toFile());
            assertThat(job.get("url").asString()).endsWith("CHARSET=UTF8");
            teradata.database.run(ROWS);
            teradata.rewrite("HASHBUCKET\\(HASHROW\\((.*?)\\)\\)", "ABS($1)");
            List<String> rows = new ArrayList<>();
            for (JsonNode query : job.get("tables").get(1).get("queries")) {
                rows.addAll(teradata.database.run(teradata.translated(query.asString())));
            }
            assertThat(job.get("tables").get(1).get("queries")).hasSize(4);
            assertThat(rows).hasSize(21).doesNotHaveDuplicates().anyMatch(row -> row.contains("|1899-12-31|"));
        }
        String program = folder.resolve("job/copy_tables.py").toString();
        assertThat(Programs.run("", "python3", "-m", "py_compile", program).error())
                .isEmpty();
    }

    private Programs.Outcome job(String kind, String to, String... options) throws IOException {
        return Evidence.run(
                "copy",
                "--from",
                "teradata",
                "--to",
                to,
                "--job",
                kind,
                "-o",
                folder.resolve("job"),
                List.of(options),
                Files.writeString(folder.resolve("ddl.sql"), DDL));
    }
}
