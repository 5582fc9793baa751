package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** extract, copy and reconcile rows on stand-ins for Oracle and Teradata. The type names and codes are their drivers'. */
class VendorDataTest {
    private static final String ORACLE = """
            CREATE SEQUENCE hr.tickets INCREMENT BY 2;
            CREATE TABLE hr.t (id NUMBER(10) PRIMARY KEY, n NUMBER, c CHAR(5), v VARCHAR2(9), wide VARCHAR2(4000),
              w1 VARCHAR2(900), w2 VARCHAR2(900), r RAW(4), d DATE, ts TIMESTAMP, tz TIMESTAMP WITH TIME ZONE);
            CREATE TABLE hr.docs (id NUMBER, body CLOB, scan BLOB, f BINARY_DOUBLE);
            """;

    private static final String TERADATA = """
            CREATE MULTISET TABLE dw.t (id INTEGER NOT NULL, b BYTEINT, n DECIMAL(18,2) FORMAT '$$9.9', f FLOAT, c CHAR(5),
              v VARCHAR(9), y VARBYTE(4), d DATE FORMAT 'YY/MM/DD', tm TIME(0), ts TIMESTAMP(3), tz TIMESTAMP WITH TIME ZONE,
              ym INTERVAL YEAR TO MONTH, hm INTERVAL HOUR(3) TO MINUTE, ds INTERVAL DAY TO SECOND, p PERIOD(DATE),
              pt PERIOD(TIMESTAMP WITH TIME ZONE), memo CLOB) UNIQUE PRIMARY INDEX (id);
            """;

    @TempDir
    Path folder;

    @Test
    void oracleIsReadAsOfOneChangeNumberAndHashedInPlace() throws Exception {
        try (StandIn oracle = new StandIn("oracle", ORACLE);
                Move move = new Move(folder, "oracle", oracle.url, ORACLE)) {
            oracle.describe(
                    "hr.t",
                    "ID:NUMBER:2",
                    "N:NUMBER:2",
                    "C:CHAR:1:5",
                    "V:VARCHAR2:12:9",
                    "WIDE:VARCHAR2:12:4000",
                    "W1:VARCHAR2:12:900",
                    "W2:VARCHAR2:12:900",
                    "R:RAW:-3",
                    "D:DATE:93",
                    "TS:TIMESTAMP:93",
                    "TZ:TIMESTAMP WITH TIME ZONE:-101");
            oracle.describe("hr.docs", "ID:NUMBER:2", "BODY:CLOB:2005", "SCAN:BLOB:2004", "F:BINARY_DOUBLE:101");
            oracle.answer(".*GET_SYSTEM_CHANGE_NUMBER.*", "4711");
            oracle.answer(
                    ".*all_tables.*", values -> List.of(List.of(values.equals(List.of("HR", "T")) ? "3000" : "")));
            oracle.answer(".*all_tab_partitions.*");
            oracle.answer(".*all_sequences.*", "100");
            oracle.rewrite(" AS OF SCN 4711", "");
            oracle.rewrite("ORA_HASH\\(ROWID, (\\d+)\\)", "MOD(id, $1 + 1)");
            oracle.database.run("""
                    INSERT INTO hr.t SELECT g, (g - 1500) / 8.0, CASE WHEN g % 2 = 0 THEN ' ' ELSE 'ab' END, 'é|' || g,
                        repeat('ж', g), 'a', NULL, '\\x00ff', TIMESTAMP '2024-03-31' + g * INTERVAL '1 minute',
                        TIMESTAMP '0001-01-01' + g * INTERVAL '0.25 seconds', TIMESTAMPTZ '2024-03-31 02:30:00.5+03'
                    FROM generate_series(1, 3000) g;
                    INSERT INTO hr.t (id) VALUES (0);
                    INSERT INTO hr.docs VALUES (1, '', '', 'NaN'), (2, E'a\\tb', '\\x00', 0.1), (2, NULL, NULL, NULL);""");

            assertThat(move.copyAndProve("--part-rows", 1000))
                    .contains("as of one moment, SCN 4711", "hr.t: 3001 rows");
            assertThat(oracle.log).anyMatch(sql -> sql.endsWith("hr.t AS OF SCN 4711 WHERE ORA_HASH(ROWID, 2) = 2"));
            assertSameRows(oracle, move, "hr.t", "hr.docs");
            assertThat(move.target.run("SELECT nextval('hr.tickets')")).containsExactly("101");
            assertThat(move.reconcile().output())
                    .contains("hr.docs: equal, 3 rows (streamed from the source)", "hr.t: equal, 3001 rows\n")
                    .containsPattern(" \\d\\d fetched");

            move.target.run("UPDATE hr.t SET wide = overlay(wide PLACING '?' FROM 2000) WHERE id = 2500");
            assertThat(move.reconcile().output()).containsPattern("hr.t id=2500, column wide: '...ж+.*'...ж{40}\\?ж");

            oracle.answer(".*GET_SYSTEM_CHANGE_NUMBER.*", values -> {
                throw new SQLException("ORA-00904");
            });
            assertThat(move.copy("--replace").output()).contains("NOT read as of one moment", "DBMS_FLASHBACK");
        }
    }

    @Test
    void teradataIsStreamed() throws Exception {
        try (StandIn teradata = teradata();
                Move move = new Move(folder, "teradata", teradata.url, TERADATA)) {
            assertThat(move.copyAndProve("--part-rows", 100)).contains("NOT read as of one moment", "dw.t: 301 rows");
            assertSameRows(teradata, move, "dw.t");
            assertThat(teradata.log).contains(teradata.url + ",CHARSET=UTF8");
            assertThat(move.reconcile().output()).contains("(streamed from the source)");
            assertThat(fetched(move.reconcile()))
                    .as("equal hashes here and in the target")
                    .isLessThan(340);

            move.target.run("UPDATE dw.t SET v = upper(v) WHERE id = 7; DELETE FROM dw.t WHERE id = 8");
            assertThat(move.reconcile().output())
                    .startsWith("dw.t id=7, column v: 'a ' in the source, 'A ' in the target\ndw.t id=8: missing");

            assertThat(move.copyAndProve("--replace", "--lock-source")).contains("locked against writers");
            assertThat(teradata.log).contains("LOCKING TABLE dw.t FOR READ SELECT 1");
        }
    }

    @Test
    void extractsOracleIntoARepositoryThatInstalls() throws Exception {
        Map<String, String> texts = new HashMap<>(Map.of(
                "TABLE", """

                      CREATE TABLE "HR"."STAFF"
                       (	"ID" NUMBER GENERATED BY DEFAULT AS IDENTITY MINVALUE 1 MAXVALUE 9999999999999999999999999999 INCREMENT BY 1 START WITH 21 CACHE 20 NOORDER  NOCYCLE  NOKEEP  NOSCALE  NOT NULL ENABLE,
                    	"NAME" VARCHAR2(20) COLLATE "USING_NLS_COMP",
                    	 CONSTRAINT "STAFF_PK" PRIMARY KEY ("ID")
                      USING INDEX  ENABLE
                       )  DEFAULT COLLATION "USING_NLS_COMP" ;""",
                "SEQUENCE", """
                       CREATE SEQUENCE  "HR"."S"  MINVALUE 1 MAXVALUE 9999999999999999999999999999 INCREMENT BY 1 START WITH 41 CACHE 20 NOORDER  NOCYCLE  NOKEEP  NOSCALE  GLOBAL ;""",
                "VIEW", """
                      CREATE OR REPLACE FORCE EDITIONABLE VIEW "HR"."V" ("NAME") DEFAULT COLLATION "USING_NLS_COMP"  AS
                      SELECT name FROM staff;""",
                "PACKAGE_SPEC", """
                      CREATE OR REPLACE EDITIONABLE PACKAGE "HR"."P" AS FUNCTION f RETURN VARCHAR2; END;
                    /""",
                "PACKAGE_BODY", """
                      CREATE OR REPLACE EDITIONABLE PACKAGE BODY "HR"."P" AS
                      FUNCTION f RETURN VARCHAR2 IS BEGIN RETURN 'R&D'; END; END;
                    /""",
                "TRIGGER", """
                      CREATE OR REPLACE EDITIONABLE TRIGGER "HR"."NAMED" BEFORE INSERT ON staff FOR EACH ROW
                    BEGIN :new.name := p.f; END;
                    /
                    ALTER TRIGGER "HR"."NAMED" ENABLE;"""));
        try (StandIn oracle = new StandIn("oracle", "")) {
            oracle.answer(".*all_users", "HR|N", "SYS|Y");
            oracle.answer(".*dba_objects WHERE 1 = 0");
            oracle.answer(
                    ".*dba_objects o.*",
                    "TABLE|STAFF",
                    "SEQUENCE|S",
                    "VIEW|V",
                    "PACKAGE|P",
                    "PACKAGE BODY|P",
                    "TRIGGER|NAMED",
                    "DATABASE LINK|FAR");
            oracle.answer(".*GET_DDL.*", values -> List.of(List.of(texts.get(values.get(0)))));
            oracle.answer(".*GET_DEPENDENT_DDL.*", values -> {
                if (values.equals(List.of("COMMENT", "STAFF", "HR"))) {
                    return List.of(List.of("   COMMENT ON TABLE \"HR\".\"STAFF\"  IS 'All';"));
                }
                throw new SQLException("ORA-31608", "99999", 31608);
            });
            Programs.Outcome first = extract("oracle", oracle);
            assertThat(first.error()).contains("left out: database link HR.FAR", "Extracted 6 objects");
            String sequence = Files.readString(folder.resolve("src/hr/sequences/s.sql"));
            texts.replaceAll((kind, text) -> text.replace("START WITH 41", "START WITH 61"));
            extract("oracle", oracle);
            assertThat(folder.resolve("src/hr/sequences/s.sql")).hasContent(sequence);
            assertThat(installed("oracle", "INSERT INTO hr.staff DEFAULT VALUES; SELECT name FROM hr.v"))
                    .containsExactly("R&D");
        }
    }

    @Test
    void extractsTeradataIntoARepositoryThatInstalls() throws Exception {
        try (StandIn teradata = new StandIn("teradata", "")) {
            teradata.answer(".*DBC.DatabasesV", "DW", "DBC", "SYSLIB");
            teradata.answer(".*DBC.TablesV.*", "T |Acct", "V |v", "P |fill", "M |broken", "X |login");
            teradata.answer(
                    "SHOW TABLE \"DW\".\"Acct\"",
                    "CREATE SET TABLE DW.Acct ,FALLBACK ,\r     NO BEFORE JOURNAL,\r     CHECKSUM = DEFAULT,\r     MAP = TD_MAP1\r"
                            + "     (\r      id INTEGER)\rPRIMARY INDEX ( id );");
            teradata.answer("SHOW VIEW.*", "replace view v as\rsel id from Acct -- all of them;");
            teradata.answer(
                    "SHOW PROCEDURE.*", "REPLACE PROCEDURE fill ()\rBEGIN\r  INSERT INTO Ac", "ct VALUES (7);\rEND;");
            teradata.answer("SHOW MACRO.*", values -> {
                throw new SQLException("[Error 3523] The user does not have any access to DW.broken.");
            });
            Programs.Outcome outcome = extract("teradata", teradata);
            assertThat(outcome.status()).isEqualTo(1);
            assertThat(outcome.error()).contains("macro DW.broken: [Error 3523]", "DW.login", "Extracted 3 objects");
            assertThat(teradata.log).allMatch(sql -> sql.matches("(jdbc:|SELECT |SHOW |SET SESSION ).*"));
            assertThat(installed("teradata", "CALL dw.fill(); SELECT id FROM dw.v"))
                    .containsExactly("7");
        }
    }

    @Test
    void saysHowToGetAMissingDriver() {
        assertThat(Evidence.run("extract", "--from", "oracle", "--source-url", "jdbc:oracle:thin:@old", "-o", folder)
                        .error())
                .contains("com.oracle.database.jdbc:ojdbc11", "--driver");
        assertThat(Evidence.run(
                                "extract",
                                "--from",
                                "teradata",
                                "--source-url",
                                "jdbc:teradata://old/CHARSET=ASCII",
                                "-o",
                                folder)
                        .error())
                .contains("replaces characters");
    }

    private static StandIn teradata() throws SQLException {
        StandIn teradata = new StandIn("teradata", TERADATA);
        teradata.describe(
                "dw.t",
                "id:INTEGER:4",
                "b:BYTEINT:-6",
                "n:DECIMAL:3",
                "f:FLOAT:6",
                "c:CHAR:1:5",
                "v:VARCHAR:12:9",
                "y:VARBYTE:-3",
                "d:DATE:91",
                "tm:TIME:92",
                "ts:TIMESTAMP:93",
                "tz:TIMESTAMP WITH TIME ZONE:93",
                "ym:INTERVAL YEAR TO MONTH:1111",
                "hm:INTERVAL HOUR TO MINUTE:1111",
                "ds:INTERVAL DAY TO SECOND:1111",
                "p:PERIOD(DATE):2002",
                "pt:PERIOD(TIMESTAMP WITH TIME ZONE):2002",
                "memo:CLOB:2005");
        teradata.rewrite("HASHBUCKET\\(HASHROW\\((.*?)\\)\\)", "$1");
        teradata.database.run("""
                INSERT INTO dw.t SELECT g, -128, g / 4.0, g / 7.0, 'x', 'a ', '\\x00', DATE '1582-10-01' + g, '23:59:59',
                    '9999-12-31 23:59:59.120', '2024-03-31 02:30:00+03', (g - 20) * INTERVAL '1 month',
                    (g - 20) * INTERVAL '61 minutes', '-1 day -02:03:04.5', '[0001-01-01,9999-12-31)',
                    '[2020-01-01 10:00:00.5+02,2021-01-01 00:00+00)', ''
                FROM generate_series(1, 300) g;
                INSERT INTO dw.t (id) VALUES (0);""");
        return teradata;
    }

    static long fetched(Programs.Outcome outcome) {
        return Long.parseLong(outcome.output().replaceFirst("(?s).* (\\d+) fetched\n", "$1"));
    }

    /** Asks the two servers, and not the comparison that is under test. */
    private static void assertSameRows(StandIn source, Move move, String... tables) throws SQLException {
        for (String table : tables) {
            String query = "SELECT regexp_replace(t::text, '\\.0+,|(\\.\\d*[1-9])0+,', '\\1,', 'g') FROM " + table
                    + " t ORDER BY id, 1";
            assertThat(move.target.run(query)).isEqualTo(source.database.run(query));
        }
    }

    private Programs.Outcome extract(String from, StandIn source) {
        return Evidence.run("extract", "--from", from, "--source-url", source.url, "-o", folder.resolve("src"));
    }

    private List<String> installed(String from, String query) throws IOException, SQLException {
        Programs.Outcome converted = Evidence.run(
                "convert", "--from", from, "--to", "postgres", "-o", folder.resolve("out"), folder.resolve("src"));
        assertThat(converted.status()).as(converted.error()).isZero();
        try (Postgres database = new Postgres()) {
            database.run(Files.readString(folder.resolve("out/install.sql")));
            return database.run(query);
        }
    }
}
