package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs every shell command of docs/migration.md, in order. */
class MigrationGuideTest {
    private static final Pattern COMMANDS = Pattern.compile("(?s)```sh\n(.*?)```");

    @Test
    void goesFromALiveDatabaseToProvenData(@TempDir Path folder) throws Exception {
        String commands = COMMANDS.matcher(Files.readString(Path.of("docs/migration.md")))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
        Files.copy(Path.of("docs/bank.sql"), folder.resolve("bank.sql"));
        try (Postgres old = new Postgres();
                Postgres migrated = new Postgres()) {
            String script = commands.replaceFirst("(?m)^OLD=.*", "OLD='" + old.url() + "'")
                    .replaceFirst("(?m)^NEW=.*", "NEW='" + migrated.url() + "'");
            assertThat(script).contains(old.url(), migrated.url());
            Programs.Outcome outcome = Programs.run(
                    "",
                    "env",
                    "JAVA=" + Path.of(System.getProperty("java.home"), "bin", "java"),
                    "CLASSPATH=" + System.getProperty("java.class.path"),
                    "sh",
                    "-ec",
                    "sqlferry() { \"$JAVA\" -XX:TieredStopAtLevel=1 dev.sqlferry.cli.Main \"$@\"; }\ncd \"$0\"\n"
                            + script,
                    folder.toString());
            assertThat(outcome.status()).as(outcome.output() + outcome.error()).isZero();
            assertThat(outcome.output())
                    .contains("bank.posting: 10000 rows", "0 differences in 2 tables; 10100 rows compared");
            migrated.run(Files.readString(folder.resolve("converted/install.sql")));
            String query = "SELECT sum(bank.fee(total)), (SELECT nextval('bank.client_id_seq')) FROM bank.daily_total";
            assertThat(migrated.run(query)).isEqualTo(old.run(query));
        }
        assertThat(folder.resolve("report.html")).content().contains("fetchedRows");
    }
}
