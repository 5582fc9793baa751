package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The reports for people. {@link ReportPageTest} tries the page in browsers. */
class ReportTest {
    private static final String MARKUP = "</script><img src=x onerror=\"document.title='run'\">";
    private static final String SOURCE = """
        CREATE MULTISET TABLE crm.client (id INTEGER);
        REPLACE VIEW crm.spread AS SEL HASHROW(id) AS bucket, '%s' AS remark FROM crm.client;
        REPLACE PROCEDURE crm.tally () BEGIN INSERT INTO crm.total SEL COUNT(*) FROM crm.spread; END;
        REPLACE PROCEDURE crm.nightly () BEGIN CALL crm.tally(); END;
        REPLACE VIEW "=cmd|x" AS SEL HASHROW(1) AS a;
        .LOGON host/user,hunter2
        """.formatted(MARKUP.replace("'", "''"));

    @TempDir
    Path folder;

    private Migration reported(String source) throws IOException {
        Migration project = Migration.of(folder, "teradata", "reports = ['r.html', 'r.csv', 'r.md', 'r.json']");
        project.write("src/a.sql", source);
        project.run("convert");
        return project;
    }

    @Test
    void noPasswordOrMarkupReachesThePageOrADigest() throws IOException {
        Migration project = reported(SOURCE);
        assertThat(project.read("r.html")).doesNotContain("hunter2", "<img");
        String json = project.read("r.json");
        assertThat(reported(SOURCE.replace("hunter2", "hunter3")).read("r.json"))
                .isEqualTo(json);
    }

    @Test
    void noCellIsAFormulaAndNoNameBreaksATable() throws IOException {
        Migration project = reported(SOURCE);
        try (CSVParser csv = CSVParser.parse(project.read("r.csv"), CSVFormat.RFC4180)) {
            List<CSVRecord> rows = csv.getRecords();
            assertThat(rows).extracting(row -> row.get(4)).contains("crm.nightly", "'=cmd|x");
            assertThat(rows).allMatch(row -> row.size() == rows.get(0).size());
        }
        assertThat(project.read("r.md"))
                .contains("| 4 | 2 | built-in-function |")
                .doesNotContain("<img", "hunter2");
    }
}
