package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A project that release 0.1.0 has converted goes on working: its settings, baseline, override, report and output folder. */
class FirstReleaseFilesTest {
    private static final Path STORED = Path.of("src/test/resources/release-0.1.0/project");

    private Migration project;

    @BeforeEach
    void copyTheProject(@TempDir Path folder) throws IOException {
        project = new Migration(folder);
        try (Stream<Path> files = Files.walk(STORED)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                project.write(STORED.relativize(file).toString(), Files.readString(file));
            }
        }
    }

    @Test
    void itsSettingsAndOverrideShapeTheNewOutput() throws IOException {
        Programs.Outcome outcome = project.run("convert");
        assertThat(outcome.error()).contains("4 units: 3 converted, 0 review, 1 manual");
        assertThat(project.read("converted/install.sql"))
                .contains("store.card", "opened_at timestamptz", "placing '******'", "SELECT 'by hand'");
    }

    @Test
    void itsBaselineAcceptsWhatItDid() {
        project.run("convert");
        Programs.Outcome outcome = project.run("check", "--fail-on", "review");
        assertThat(outcome.status()).as(outcome.output()).isZero();
        assertThat(outcome.output() + outcome.error()).contains("accepted in");
    }

    @Test
    void anEditInItsOutputIsNotOverwritten() throws IOException {
        project.edit("converted/tables.sql", "card_no", "card_number");
        assertThat(project.run("convert").status()).isEqualTo(2);
        assertThat(project.read("converted/tables.sql")).contains("card_number");
    }

    @Test
    void itsReportShowsWhatHasChangedSince() throws IOException {
        project.write("src/audit.sql", "SELECT opened_at FROM shop.card;\n");
        assertThat(project.convert("--earlier-report", project.folder().resolve("report.json"))
                        .error())
                .contains("1 fixed");
    }
}
