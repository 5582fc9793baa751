package dev.sqlferry.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sqlferry.cli.data.Sql;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No password reaches a message, a file or a job of extract, copy or reconcile rows. */
class DataPasswordsTest {
    private static final String SECRET = "hunter2 &ü";
    private static final String DDL = "CREATE TABLE t (id NUMBER(5) PRIMARY KEY);";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--source-url jdbc:postgresql://127.0.0.1/d?user=u&password=hunter2",
                "--source-url=jdbc:postgresql://u:hunter2@127.0.0.1/d",
                "--source-url jdbc:postgresql://u:hun?ter2@127.0.0.1/d",
                "--source-url postgresql://u:hun/ter2@127.0.0.1/d",
                "--source-url jdbc:oracle:thin:scott/hunter2@//old/s",
                "--source-url scott/hunter2@old",
                "--source-url jdbc:teradata://old/USER=u,PASSWORD='hunter2'",
                "--source-url jdbc:teradata://old/LOGDATA=u@@hunter2",
                "--source-url jdbc:h2:mem:x;PASSWORD=hunter2",
                "--sorce-url jdbc:trino://127.0.0.1?accessToken=hunter2",
                "--sorce-url jdbc:postgresql://127.0.0.1/d?sslpassword=hunter2",
                "--source-url jdbc:h2:mem:x --source-password hunter2",
                "--source-url jdbc:h2:mem:x --source-password=hunter2",
                "--source-url jdbc:h2:mem:x --source-user scott/hunter2",
                "--source-url jdbc:h2:mem:x --source-password-file hunter2"
            })
    void oneOnTheCommandLineIsRefusedAndNotRepeated(String words) throws IOException {
        Path ddl = Files.writeString(folder.resolve("ddl.sql"), DDL);
        List<Object> data = List.of("--to", "postgres", "--target-url", "jdbc:postgresql://127.0.0.1/d", ddl);
        for (List<?> command :
                List.of(List.of("extract", "-o", folder), List.of("copy", data), List.of("reconcile", "rows", data))) {
            Programs.Outcome outcome = Evidence.run(command, "--from", "oracle", List.of(words.split(" ", -1)));
            assertThat(outcome.status()).isEqualTo(2);
            assertThat(outcome.output() + outcome.error())
                    .doesNotContain("ter2")
                    .containsAnyOf("password", "JDBC URL");
        }
    }

    @Test
    void comesFromAFileOrTheEnvironmentAndReachesNoJob() throws Exception {
        String url = "jdbc:h2:" + folder.resolve("old") + ";MODE=Oracle";
        try (Connection old = DriverManager.getConnection(url, "scott", SECRET)) {
            Sql.execute(old, DDL + "INSERT INTO t VALUES (1)");
        }
        Path file = Files.writeString(folder.resolve("password"), SECRET + "\n");
        try (Move move = new Move(folder, "oracle", url, DDL)) {
            List<Object> login = List.of("--source-user", "scott", "--source-password-file", file);
            assertThat(move.copy(login).output()).contains("t: 1 row");
            assertThat(move.copy(login, "--job", "delta", "-o", folder.resolve("job"))
                            .status())
                    .isZero();
            assertThat(Corpus.files(folder.resolve("job").toString()))
                    .hasSize(2)
                    .allSatisfy(written -> assertThat(written).content().doesNotContain("hunter2"));
            Programs.Outcome wrong = Evidence.runApart(
                    List.of("SQLFERRY_SOURCE_PASSWORD=hunter2", "java"),
                    "copy",
                    "--source-user",
                    "scott",
                    move.arguments());
            assertThat(wrong.status()).isEqualTo(2);
            assertThat(wrong.output() + wrong.error())
                    .contains("Wrong user name or password")
                    .doesNotContain("hunter2");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"SET SESSION.*", ".*DBC.DatabasesV", "SHOW.*", "SELECT CAST\\(COUNT.*", "SELECT \"id\".*"})
    void aDriverThatQuotesItIsMasked(String statement) throws Exception {
        String ddl = "CREATE TABLE t (id INTEGER);";
        Path file = Files.writeString(folder.resolve("password"), SECRET);
        try (StandIn teradata = new StandIn("teradata", ddl);
                Move move = new Move(folder, "teradata", teradata.url, ddl)) {
            teradata.describe("t", "id:INTEGER:4");
            teradata.answer(".*DBC.DatabasesV", "DW");
            teradata.answer(".*DBC.TablesV.*", "T|t");
            teradata.answer("SHOW.*", ddl);
            for (boolean isChecked : List.of(true, false)) {
                String message = "logon u," + SECRET + " or " + URLEncoder.encode(SECRET, UTF_8);
                teradata.answer(statement, values -> {
                    if (isChecked) {
                        throw new SQLException(message, new IOException(message));
                    }
                    throw new IllegalStateException(message, new IOException(message));
                });
                List<Object> login = List.of("--source-password-file", file);
                Path report = folder.resolve("rows.json");
                String all = List.of(
                                move.copy(login),
                                move.reconcile(login, "--report", report),
                                Evidence.run(
                                        "extract",
                                        "--from",
                                        "teradata",
                                        "--source-url",
                                        teradata.url,
                                        login,
                                        "-o",
                                        folder.resolve("src")))
                        + (Files.exists(report) ? Files.readString(report) : "");
                assertThat(all).contains("logon u,*** or ***").doesNotContain("hunter2");
            }
        }
    }
}
