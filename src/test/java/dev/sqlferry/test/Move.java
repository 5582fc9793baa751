package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sqlferry.api.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;

/** A source's DDL, and a new PostgreSQL database with its tables, for tests of the commands on data. */
final class Move implements AutoCloseable {
    final Postgres target = new Postgres();
    final Path ddl;

    private final String from;
    private final String sourceUrl;

    Move(Path folder, String from, String sourceUrl, String definitions) throws IOException, SQLException {
        this.from = from;
        this.sourceUrl = sourceUrl;
        this.ddl = Files.writeString(folder.resolve("ddl.sql"), definitions);
        target.run(installScript(from, "postgres", definitions));
    }

    static String installScript(String from, String to, String definitions) {
        return Corpus.convert(Options.of(from, to), definitions).installScript();
    }

    static String url(Postgres database) {
        return "jdbc:" + database.url();
    }

    Programs.Outcome copy(Object... options) {
        return Evidence.run("copy", arguments(), List.of(options));
    }

    Programs.Outcome reconcile(Object... options) {
        return Evidence.run("reconcile", "rows", arguments(), List.of(options));
    }

    /** Copies, and fails unless every row has arrived and is then found equal. Gives what copy said. */
    String copyAndProve(Object... options) {
        Programs.Outcome copied = copy(options);
        assertThat(copied.status()).as(copied.output() + copied.error()).isZero();
        Programs.Outcome proved = reconcile();
        assertThat(proved.status()).as(proved.output() + proved.error()).isZero();
        return copied.output();
    }

    List<Object> arguments() {
        return List.of("--from", from, "--to", "postgres", "--source-url", sourceUrl, "--target-url", url(target), ddl);
    }

    @Override
    public void close() throws SQLException {
        target.close();
    }
}
