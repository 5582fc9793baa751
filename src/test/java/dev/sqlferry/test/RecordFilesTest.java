package dev.sqlferry.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sqlferry.api.Options;
import dev.sqlferry.api.Severity;
import dev.sqlferry.api.SourceFile;
import dev.sqlferry.api.Translation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loads of files whose records have no delimiters, and of foreign tables, run by psql. */
class RecordFilesTest {
    private static final String TABLE =
            "CREATE MULTISET TABLE sale (id INTEGER, note VARCHAR(20), price DECIMAL(7,2), sold DATE);";
    private static final String LINES = "001fig  002.502024-03-01\n002plum -11.002024-03-02\n";

    @TempDir
    Path folder;

    private List<String> loaded(String script, byte[] file) throws IOException, SQLException {
        return loaded(TABLE, script, file);
    }

    private List<String> loaded(String tables, String script, byte[] file) throws IOException, SQLException {
        try (JobFolder job = new JobFolder(folder)) {
            Translation translation = job.convert(
                    Options.of("teradata", "postgres"),
                    true,
                    SourceFile.of("table.sql", tables),
                    SourceFile.of("load", script));
            assertThat(translation.findings())
                    .filteredOn(finding -> finding.severity() == Severity.MANUAL)
                    .isEmpty();
            Files.write(folder.resolve("sales.dat"), file);
            Programs.Outcome outcome = job.shell("psql -X -f load");
            assertThat(outcome.status()).as(outcome.error()).isZero();
            return job.rows("SELECT * FROM sale ORDER BY id");
        }
    }

    @Test
    void aForeignTableReadsEachFileUnderItsLocation(@TempDir Path store) throws IOException, SQLException {
        Path files = Files.createDirectories(store.resolve("it's here/2024"));
        Files.writeString(files.resolve("a.csv"), "id;note\n1;\"a;b\"");
        Files.writeString(files.resolveSibling("b.csv"), "id;note\n2;\n");
        // The server may run as another user.
        Files.setPosixFilePermissions(store, PosixFilePermissions.fromString("rwxr-xr-x"));
        String foreign = """
                CREATE FOREIGN TABLE sale_files, EXTERNAL SECURITY shop_keys (id INTEGER, note VARCHAR(9))
                USING (LOCATION('%s/it''s here/') ROWFORMAT('{"field_delimiter":";"}') STRIP_ENCLOSING_CHAR('"')) NO PRIMARY INDEX;
                """.formatted(store);
        assertThat(loaded(TABLE + "\n" + foreign, "INSERT INTO sale (id, note) SELECT * FROM sale_files;", new byte[0]))
                .containsExactly("1|a;b|NULL|NULL", "2|NULL|NULL|NULL");
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    @Test
    void aReportHasFieldsOfFixedWidths() throws IOException, SQLException {
        assertThat(loaded("""
                .IMPORT REPORT FILE = sales.dat, SKIP = 1
                .REPEAT *
                USING id (CHAR(3)), note (CHAR(5)), price (CHAR(6)), sold (CHAR(10))
                INSERT INTO sale VALUES (:id, :note, :price, :sold);
                """, LINES.getBytes(UTF_8))).containsExactly("2|plum |-11.00|2024-03-02");
    }

    @Test
    void multiLoadPassesOverWhatLiesBetweenFields() throws IOException, SQLException {
        assertThat(loaded("""
                .BEGIN IMPORT MLOAD TABLES sale;
                .LAYOUT sales;
                .FIELD id 1 CHAR(3);
                .FIELD price 9 CHAR(6);
                .DML LABEL add_sale;
                INS sale (id, price) VALUES (:id, :price);
                .IMPORT INFILE sales.dat FORMAT TEXT LAYOUT sales APPLY add_sale;
                .END MLOAD;
                """, LINES.getBytes(UTF_8))).containsExactly("1|NULL|2.50|NULL", "2|NULL|-11.00|NULL");
    }

    @Test
    void unformattedRecordsFollowEachOther() throws IOException, SQLException {
        assertThat(loaded("""
                SET RECORD UNFORMATTED;
                DEFINE id (SMALLINT), note (CHAR(2), NULLIF = 'zz'), price (FLOAT) FILE = sales.dat;
                BEGIN LOADING sale ERRORFILES e1, e2;
                INSERT INTO sale (id, note, price) VALUES (:id, :note, :price);
                END LOADING;
                """, hex("0100 6162 00000000000004c0  0a01 7a7a 0000000000000000")))
                .containsExactly("1|ab|-2.50|NULL", "266|NULL|0.00|NULL");
    }

    @Test
    void indicatorsMarkTheNulls() throws IOException, SQLException {
        assertThat(
                        loaded(
                                """
                .IMPORT INDICDATA FILE = sales.dat
                .REPEAT *
                USING (id INTEGER, note VARCHAR(20), price DECIMAL(7,2), sold DATE)
                INSERT INTO sale VALUES (:id, :note, :price, :sold);
                """,
                                hex(
                                        "1200 00 feffffff 0300666967 06ffffff edec1200 0a  0f00 50 0a000000 0000 fa000000 00000000 0a")))
                .containsExactly("-2|fig|-2.50|2024-03-01", "10|NULL|2.50|NULL");
    }
}
