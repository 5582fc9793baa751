package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Comparing a conversion with earlier JSON reports. */
class ReportChangesTest {
    private static final String SOURCE = """
        CREATE MULTISET TABLE t (id INTEGER);
        DELETE FROM t WHERE id = 1;
        DELETE FROM t WHERE HASHROW(id) = HASHROW(2);
        DELETE FROM t WHERE id = 3;
        REPLACE VIEW broken AS SELEKT id FROM t;
        REPLACE VIEW kept AS SEL id FROM t;
        """;

    private Migration project;

    @BeforeEach
    void convertOnce(@TempDir Path folder) throws IOException {
        project = Migration.of(folder, "teradata", "reports = ['r.json', 'r.md']\nearlier-reports = ['r.json']");
        project.write("src/a.sql", SOURCE);
        assertThat(project.run("convert").error()).contains("6 units").doesNotContain("Since");
    }

    /** Earlier releases wrote no digests, and another checkout has other paths. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void unitsAreFollowedThroughEdits(boolean isOld) throws IOException {
        if (isOld) {
            project.write(
                    "r.json",
                    project.read("r.json")
                            .replaceAll(",\\s*\"digest\" : \"\\w+\"", "")
                            .replace(project.folder().toString(), "C:\\\\work"));
        }
        project.write(
                "src/a.sql",
                "\n\n"
                        + SOURCE.replace("HASHROW(id) = HASHROW(2)", "id = 2")
                                .replace("SELEKT", "SEL")
                                .replace("kept AS SEL id", "kept AS SEL HASHROW(id) AS h"));
        project.write("src/b.sql", "DELETE FROM t;");
        String summary = "Since r.json: 1 worse, 1 new, 2 fixed, 0 better, 0 removed";
        assertThat(project.run("convert").error()).contains(summary);
        assertThat(project.read("r.md")).contains(summary);
        assertThat(project.run("convert").error()).contains("0 worse, 0 new, 0 fixed, 0 better, 0 removed");
    }

    @Test
    void aStatementThatIsRemovedIsNotFixedByANewOneElsewhere() throws IOException {
        project.write("src/a.sql", SOURCE.replaceFirst("DELETE.*HASHROW.*\n", "") + "DELETE FROM t;");
        assertThat(project.run("convert").error()).contains("0 worse, 1 new, 0 fixed, 0 better, 1 removed");
    }

    @Test
    void aFolderGivesItsReportsInTheOrderOfTheirNames() throws IOException {
        Path weeks = project.folder().resolve("weeks");
        Object[] arguments = {"--earlier-report", weeks, "--report", weeks.resolve("03.json")};
        assertThat(project.run("convert", arguments).error())
                .contains("6 units")
                .doesNotContain("Since");
        project.write("weeks/02.json", project.read("r.json"));
        project.write("weeks/01.json", project.read("r.json"));
        project.write("weeks/notes.txt", "");
        assertThat(project.run("convert", arguments).error()).contains("Since 02.json");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ''                                                  | is not a JSON report
        {"formatVersion": 1, "units": [                     | is not a JSON report
        {"formatVersion": 1, "units": [{"file": 3}]}        | it lacks 'file'
        {"formatVersion": 2}                                | has format version 2
        """)
    void whatIsNoReportIsRefusedBeforeAnythingIsWritten(String text, String complaint) throws IOException {
        project.write("r.json", text);
        Programs.Outcome outcome = project.run("convert");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.error()).contains(complaint);
        assertThat(project.read("r.json")).isEqualTo(text);
    }
}
