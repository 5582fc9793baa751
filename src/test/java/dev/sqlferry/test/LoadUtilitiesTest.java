package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sqlferry.api.Options;
import dev.sqlferry.api.Severity;
import dev.sqlferry.api.SourceFile;
import dev.sqlferry.api.Translation;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The scripts of load utilities, run by psql on real files. */
class LoadUtilitiesTest {
    private static final String TABLE = "CREATE MULTISET TABLE sale (id INTEGER, note VARCHAR(20), sold DATE);";
    private static final String ROWS = "id|note|sold\n1|\"a\\b\" $$|01/03/2024\n1|\"a\\b\" $$|01/03/2024\n2|?|\n";

    @TempDir
    Path folder;

    private List<String> loaded(String dialect, String table, String script, String rows)
            throws IOException, SQLException {
        try (JobFolder job = new JobFolder(folder)) {
            Translation translation = job.convert(
                    Options.of(dialect, "postgres"),
                    true,
                    SourceFile.of("table.sql", table),
                    SourceFile.of("load", script));
            assertThat(translation.findings())
                    .filteredOn(finding -> finding.severity() == Severity.MANUAL)
                    .isEmpty();
            job.write("sales.txt", rows);
            Programs.Outcome outcome = job.shell("psql -X -f load");
            assertThat(outcome.status()).as(outcome.error()).isZero();
            return job.rows("SELECT * FROM sale ORDER BY id");
        }
    }

    @Test
    void fastLoadDropsDuplicateRows() throws IOException, SQLException {
        assertThat(loaded("teradata", TABLE, """
                SESSIONS 4;
                LOGON h/u,p;
                DROP TABLE sale_err1;
                SET RECORD VARTEXT "|";
                RECORD 2;
                DEFINE id (VARCHAR(5)), note (VARCHAR(20), NULLIF='?'), sold (VARCHAR(10))
                FILE = sales.txt;
                BEGIN LOADING sale ERRORFILES sale_err1, sale_err2 CHECKPOINT 1000;
                INSERT INTO sale VALUES (:id, :note, :sold (DATE, FORMAT 'DD/MM/YYYY'));
                END LOADING;
                LOGOFF;
                """, ROWS)).containsExactly("1|\"a\\b\" $$|2024-03-01", "2|NULL|NULL");
    }

    @Test
    void multiLoadKeepsThem() throws IOException, SQLException {
        assertThat(loaded("teradata", TABLE, """
                .LOGTABLE sale_log;
                .LOGON h/u,p;
                .BEGIN IMPORT MLOAD TABLES sale;
                .LAYOUT sales;
                .FIELD id * VARCHAR(5);
                .FILLER note * VARCHAR(20);
                .FIELD sold * VARCHAR(10);
                .DML LABEL add_sale;
                INS sale (id, note) VALUES (:id, SUBSTR(:sold, 7));
                .IMPORT INFILE sales.txt FROM 2 FORMAT VARTEXT '|' LAYOUT sales APPLY add_sale;
                .END MLOAD;
                .LOGOFF;
                """, ROWS)).containsExactly("1|2024|NULL", "1|2024|NULL", "2|NULL|NULL");
    }

    @Test
    void aTransporterJobLoads() throws IOException, SQLException {
        assertThat(loaded("teradata", TABLE, """
                DEFINE JOB load_sales DESCRIPTION 'Sales' (
                  DEFINE SCHEMA sales (id VARCHAR(5), note VARCHAR(20), sold VARCHAR(10));
                  DEFINE OPERATOR reader TYPE DATACONNECTOR PRODUCER SCHEMA sales
                  ATTRIBUTES (VARCHAR FileName = 'sales.txt', VARCHAR Format = 'Delimited', INTEGER SkipRows = 1);
                  DEFINE OPERATOR loader TYPE LOAD SCHEMA * ATTRIBUTES (VARCHAR TargetTable = 'sale');
                  STEP prepare (APPLY ('DROP TABLE sale_et;'), ('DEL sale ALL;') TO OPERATOR ($DDL););
                  STEP fill (
                    APPLY ('INS sale (:id, ''x'', :sold (DATE, FORMAT ''DD/MM/YYYY''));') TO OPERATOR (loader[2])
                    SELECT * FROM OPERATOR (reader);
                  );
                );
                """, ROWS)).containsExactly("1|x|2024-03-01", "2|x|NULL");
    }

    @Test
    void aControlFileLoads() throws IOException, SQLException {
        assertThat(loaded(
                        "oracle",
                        "CREATE TABLE sale (id NUMBER, note VARCHAR2(20), sold DATE, origin VARCHAR2(5));",
                        """
                -- Daily sales
                OPTIONS (SKIP=1, ERRORS=0)
                LOAD DATA INFILE 'sales.txt'
                TRUNCATE INTO TABLE sale
                FIELDS TERMINATED BY ',' OPTIONALLY ENCLOSED BY '"' TRAILING NULLCOLS
                (id INTEGER EXTERNAL, unused FILLER, note CHAR(20) "NVL(UPPER(:note), 'none')", sold DATE "DD/MM/YYYY", origin CONSTANT 'file')
                """,
                        "h,e,a,d\n1,x,\"a, \"\"b\"\"\",01/03/2024\n2,x,,\n"))
                .containsExactly("1|A, \"B\"|2024-03-01 00:00:00|file", "2|none|NULL|file");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".LOGON h/u,p;\n.BEGIN EXPORT SESSIONS 2;\n.EXPORT OUTFILE out.txt MODE RECORD FORMAT TEXT;\nSEL TRIM(ZEROIFNULL(NULL)) || ';' || 'a,\"b';\n.END EXPORT;\n.LOGOFF;",
                "DEFINE JOB j (APPLY TO OPERATOR ($FILE_WRITER ATTR (FileName = 'out.txt', Format = 'Delimited', TextDelimiter = ';'))"
                        + " SELECT * FROM OPERATOR ($EXPORT ATTR (SelectStmt = 'SEL ZEROIFNULL(NULL), ''a,\"b'';')););"
            })
    void anExportWritesItsFile(String script) throws IOException, SQLException {
        try (JobFolder job = new JobFolder(folder)) {
            assertThat(job.run("teradata", script, "").error()).isEmpty();
            assertThat(job.read("out.txt")).isEqualTo("0;a,\"b\n");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SET RECORD BINARY; DEFINE id (INTEGER) FILE=x; BEGIN LOADING t ERRORFILES a, b; INS t (:id); END LOADING;",
                ".BEGIN EXPORT; .EXPORT OUTFILE x; SEL 1, 2; .END EXPORT;",
                ".IMPORT DATA FILE=x\nUSING (id BLOB) INS t (:id);"
            })
    void anyOtherFormIsManualWork(String script) {
        assertThat(Corpus.codes(Corpus.convert(script), Severity.MANUAL)).hasSize(1);
    }
}
