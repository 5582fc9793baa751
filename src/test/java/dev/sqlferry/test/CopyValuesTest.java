package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sqlferry.cli.data.Sql;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What becomes of awkward values on the general path, from H2 in its Oracle mode. */
class CopyValuesTest {
    @TempDir
    Path folder;

    private final String url = "jdbc:h2:mem:" + UUID.randomUUID() + ";MODE=Oracle";
    private Connection source;

    @BeforeEach
    void start() throws SQLException {
        source = DriverManager.getConnection(url);
    }

    @AfterEach
    void stop() throws SQLException {
        source.close();
    }

    @Test
    void valuesArriveAsTheConvertedCodeExpectsThem() throws Exception {
        try (Move move = move("""
                CREATE TABLE t (id NUMBER(5) PRIMARY KEY, n NUMBER, c CHAR(4), v VARCHAR2(20), r RAW(4), d DATE,
                  tz TIMESTAMP WITH TIME ZONE, ym INTERVAL YEAR TO MONTH, ds INTERVAL DAY TO SECOND, f BINARY_DOUBLE);""")) {
            Sql.execute(source, """
                    INSERT INTO t VALUES (1, 1E+30, 'a', '\\N' || CHR(9) || CHR(10) || CHR(13) || '\\.😀 ', X'005C',
                      TIMESTAMP '1582-10-10 02:30:00', TIMESTAMP WITH TIME ZONE '2024-01-01 00:30:00.25+05:30',
                      INTERVAL -'1-2' YEAR TO MONTH, INTERVAL -'0 00:00:00.5' DAY TO SECOND, 1E-320)""");
            Sql.execute(source, "INSERT INTO t (id, v) VALUES (2, '')");
            assertThat(move.copyAndProve()).contains("NOT read as of one moment");
            assertThat(move.target.run("SET TimeZone = UTC; SELECT * FROM t ORDER BY id"))
                    .containsExactly(
                            "1|1" + "0".repeat(30)
                                    + "|a   |\\N\t\n\r\\.😀 |\\x005c|1582-10-10 02:30:00|2023-12-31 19:00:00.25+00"
                                    + "|-1 years -2 mons|-00:00:00.5|1e-320",
                            "2" + "|NULL".repeat(9));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            VARCHAR2(9)    | varchar(9)   | 'a' {} CHR(0)                           | a NUL character
            VARCHAR2(9)    | varchar(9)   | 'a' {} CHR(55357)                       | half of a surrogate pair
            VARCHAR2(9)    | varchar(2)   | 'ab  '                                  | too long
            VARCHAR2(9)    | char(9)      | 'ab '                                   | blanks at the end
            NUMBER         | integer      | 3000000000                              | out of range
            NUMBER         | integer      | 1.5                                     | more digits
            NUMBER         | numeric(5,2) | 1.005                                   | more digits
            NUMBER         | numeric(5,2) | 1000                                    | overflow
            NUMBER         | float8       | 9007199254740993                        | more digits
            NUMBER         | boolean      | 2                                       | neither true nor false
            BINARY_DOUBLE  | real         | 0.1                                     | more digits
            TIMESTAMP(9)   | timestamp    | TIMESTAMP '2024-01-01 00:00:00.0000001' | more digits
            VARCHAR2(30)   | timestamp    | '2016-12-31 23:59:60'                   | a leap second
            DATE           | date         | TIMESTAMP '2024-01-01 00:00:01'         | more digits
            DATE           | timestamptz  | TIMESTAMP '2024-03-31 02:30:00'         | does not exist in Europe/Berlin
            """)
    void aValueThatCannotArriveFailsItsTableOrIsSetAside(String type, String targetType, String value, String reason)
            throws Exception {
        try (Move move = move("CREATE TABLE t (id NUMBER(5) PRIMARY KEY, x " + type + ");")) {
            move.target.run("ALTER TABLE t ALTER x TYPE " + targetType + " USING NULL");
            Sql.execute(source, "INSERT INTO t SELECT x, NULL FROM system_range(1, 40)");
            Sql.execute(source, "UPDATE t SET x = " + value.replace("{}", "||") + " WHERE id = 17");
            Programs.Outcome failed = move.copy("--time-zone", "Europe/Berlin");
            assertThat(failed.status()).isEqualTo(1);
            assertThat(failed.output()).contains("t: FAILED: row id=17, column x: ", reason);
            assertThat(move.target.run(
                            "SELECT count(*), (SELECT count(*) FROM pg_indexes WHERE tablename = 't') FROM t"))
                    .containsExactly("0|1");

            Path rejects = folder.resolve("rejects");
            Programs.Outcome partial = move.copy("--time-zone", "Europe/Berlin", "--rejects", rejects);
            assertThat(partial.status()).isEqualTo(1);
            assertThat(partial.output()).contains("t: 39 rows, 1 REJECTED");
            assertThat(Files.readAllLines(rejects.resolve("t-1.jsonl")))
                    .singleElement()
                    .asString()
                    .contains("\"key\":\"id=17\",\"column\":\"x\"", reason);
            assertThat(move.reconcile("--time-zone", "Europe/Berlin").output()).startsWith("t id=17: missing");
        }
    }

    @Test
    void otherTypesAndRoundingAreComparedAsTheyAreCopied() throws Exception {
        try (Move move = move(
                "CREATE TABLE t (a NUMBER, ts TIMESTAMP(9), d DATE, z DATE, flag NUMBER(1), u RAW(16), j VARCHAR2(30));")) {
            move.target.run("""
                    ALTER TABLE t ALTER a TYPE numeric(5,2), ALTER d TYPE date, ALTER z TYPE timestamptz,
                      ALTER flag TYPE boolean USING NULL, ALTER u TYPE uuid USING NULL, ALTER j TYPE jsonb USING NULL""");
            Sql.execute(source, """
                    INSERT INTO t VALUES (1.005, TIMESTAMP '2024-12-31 23:59:59.999999999', DATE '2024-01-01',
                      TIMESTAMP '2024-07-01 12:00:00', 1, X'000102030405060708090a0b0c0d0e0f', '{"b":1,"a":2}')""");
            assertThat(move.copy().output()).contains("say with --time-zone");
            assertThat(move.copy("--round", "--time-zone", "Europe/Berlin").output())
                    .contains("1 rounded in a, 1 rounded in ts");
            assertThat(move.target.run("SET TimeZone = UTC; SELECT a, ts, d, z, flag FROM t"))
                    .containsExactly("1.01|2024-12-31 23:59:59.999999|2024-01-01|2024-07-01 10:00:00+00|t");
            assertThat(move.reconcile("--round", "--time-zone", "Europe/Berlin").output())
                    .startsWith("t: equal");
            assertThat(move.reconcile("--time-zone", "Europe/Berlin").status()).isEqualTo(1);
        }
    }

    @Test
    void sequencesMovePastTheDataAndTheSources() throws Exception {
        Sql.execute(source, """
                CREATE SEQUENCE loose START WITH 500;
                CREATE TABLE t (id NUMBER, odd NUMBER, down NUMBER);
                INSERT INTO t VALUES (41, 10, -7)""");
        try (Move move = new Move(folder, "oracle", url, """
                CREATE SEQUENCE ids;
                CREATE SEQUENCE odds INCREMENT BY 2;
                CREATE SEQUENCE downs INCREMENT BY -1;
                CREATE SEQUENCE loose;
                CREATE TABLE t (id NUMBER, odd NUMBER DEFAULT odds.NEXTVAL, down NUMBER DEFAULT downs.NEXTVAL);
                CREATE TRIGGER numbered BEFORE INSERT ON t FOR EACH ROW BEGIN SELECT ids.NEXTVAL INTO :new.id FROM dual; END;
                /
                """)) {
            move.copyAndProve();
            assertThat(move.target.run("INSERT INTO t DEFAULT VALUES RETURNING *, nextval('loose')"))
                    .containsExactly("42|11|-8|500");
        }
    }

    @Test
    void aCollectionBecomesAnArray() throws Exception {
        Sql.execute(source, "CREATE TABLE t (id NUMBER, tags VARCHAR2(9) ARRAY, prices NUMBER ARRAY)");
        Sql.execute(
                source, "INSERT INTO t VALUES (1, ARRAY['a, \"b\"\\', 'NULL', NULL], ARRAY[1.5]), (2, ARRAY[], NULL)");
        try (Move move = new Move(folder, "oracle", url, """
                CREATE TYPE words AS VARRAY(5) OF VARCHAR2(9);
                /
                CREATE TYPE amounts AS VARRAY(5) OF NUMBER(5,2);
                /
                CREATE TABLE t (id NUMBER, tags words, prices amounts);""")) {
            move.copyAndProve();
            assertThat(move.target.run(
                            "SELECT tags[1], tags[2] IS NULL, cardinality(tags), prices[1] = 1.5 FROM t ORDER BY id"))
                    .containsExactly("a, \"b\"\\|f|3|t", "NULL|t|0|NULL");
        }
    }

    /** In a JVM of its own, which has H2 only as a jar that the user names. */
    @Test
    void aLargeObjectNeedNotFitInMemory() throws Exception {
        String file = "jdbc:h2:" + folder.resolve("old") + ";MODE=Oracle";
        String ddl = "CREATE TABLE t (id NUMBER(5) PRIMARY KEY, body CLOB, n NUMBER, scan BLOB);";
        try (Connection old = DriverManager.getConnection(file)) {
            Sql.execute(old, ddl);
            Sql.execute(
                    old,
                    "INSERT INTO t VALUES (1, ?, 5, ?)",
                    new StringReader("😀\t\\".repeat(200_000)),
                    new ByteArrayInputStream(new byte[40_000_000]));
            Sql.execute(old, "INSERT INTO t VALUES (2, ?, 6, NULL)", new StringReader("x".repeat(400_000) + "\0"));
        }
        String h2 = Path.of(org.h2.Driver.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
        try (Move move = new Move(folder, "oracle", file, ddl)) {
            Programs.Outcome outcome = Programs.run(
                    "",
                    Evidence.words(
                            Path.of(System.getProperty("java.home"), "bin", "java"),
                            List.of(
                                    "-Xmx80m",
                                    "-XX:TieredStopAtLevel=1",
                                    "-cp",
                                    System.getProperty("java.class.path").replace(h2, "none")),
                            List.of(
                                    "dev.sqlferry.cli.Main",
                                    "copy",
                                    "--driver",
                                    h2,
                                    "--rejects",
                                    folder,
                                    move.arguments())));
            assertThat(outcome.output() + outcome.error()).contains("t: 1 row, 1 REJECTED");
            assertThat(move.target.run("SELECT body = repeat(E'😀\\t\\\\', 200000), n, length(scan) FROM t"))
                    .containsExactly("t|5|40000000");
            assertThat(move.reconcile().output())
                    .startsWith("t id=2: missing from the target\nt: DIFFERENT, 0 changed");
        }
    }

    private Move move(String ddl) throws IOException, SQLException {
        Sql.execute(source, ddl);
        return new Move(folder, "oracle", url, ddl);
    }
}
