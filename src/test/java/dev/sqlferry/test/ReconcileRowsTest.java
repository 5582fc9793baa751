package dev.sqlferry.test;

import static dev.sqlferry.test.VendorDataTest.fetched;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** reconcile rows, from PostgreSQL to each target. */
class ReconcileRowsTest {
    private static final String TABLE = """
            CREATE TABLE t (id integer PRIMARY KEY, n numeric(12,3), f double precision, r real, c char(4), v text, b bytea,
                d date, ts timestamp, tz timestamptz, flag boolean);
            """;
    private static final String ROWS = """
            INSERT INTO t SELECT g, (g - 100) / 8.0, g / 7.0, g / 3.0, 'c' || g % 2, E'я\\\\|😀''\\n' || g, int4send(g),
                DATE '2024-01-01' + g, TIMESTAMP '2024-01-01' + g * INTERVAL '0.25 seconds',
                TIMESTAMPTZ '2024-03-31 00:00+03' + g * INTERVAL '10 seconds', g % 2 = 0
            FROM generate_series(1, ?) g;
            INSERT INTO t (id, f, v, b, d) VALUES (0, 'NaN', '', '', '0001-01-01'), (-1, '-Infinity', NULL, NULL, '9999-12-31');
            """;
    private static final String DAMAGE = """
            UPDATE t SET v = replace(v, 'я', 'Я') WHERE id = 77;
            UPDATE t SET c = CASE id WHEN 1000 THEN 'c1' ELSE 'c0' END WHERE id IN (1000, 1001);
            DELETE FROM t WHERE id = 1999;
            """;
    private static final String FOUND = """
            t id=77, column v: 'я\\|😀''\\u000A77' in the source, 'Я\\|😀''\\u000A77' in the target
            t id=1000, column c: 'c0' in the source, 'c1' in the target
            t id=1001, column c: 'c1' in the source, 'c0' in the target
            t id=1999: missing from the target
            t: DIFFERENT, 3 changed (c 2, v 1), 1 missing, 0 extra;""";

    @TempDir
    Path folder;

    @Test
    void findsEachDifferenceInAFewOfTheRows() throws Exception {
        try (Postgres source = new Postgres();
                Move move = new Move(folder, "greenplum", Move.url(source), TABLE)) {
            source.run(TABLE + ROWS.replace("?", "100000"));
            assertThat(move.copy().status()).isZero();
            move.target.run(DAMAGE);
            Path report = folder.resolve("rows.json");
            Programs.Outcome outcome = move.reconcile("--report", report);
            assertThat(outcome.status()).isEqualTo(1);
            assertThat(outcome.output()).startsWith(FOUND);
            assertThat(fetched(outcome)).isLessThan(1000);
            assertThat(report).content().contains("\"status\" : \"different\"", "\"key\" : \"id=1999\"");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"greenplum6", "greenplum7"})
    void worksOnGreenplum(String target) throws Exception {
        Greenplum cluster = Greenplum.of(target);
        cluster.runAfresh(Move.installScript("greenplum", target, TABLE));
        copyAndDamage(target, cluster.url(), List.of(), cluster::run);
    }

    @Test
    void worksOnTrino() throws Exception {
        try (Trino trino = new Trino()) {
            trino.run(Move.installScript("greenplum", "trino", TABLE));
            copyAndDamage("trino", trino.url(), List.of("--ledger-schema", trino.schema()), trino::run);
        }
    }

    /** The kill comes when the ledger has its note, so the last INSERT may or may not be on its way. */
    @Test
    void aCopyToTrinoResumes() throws Exception {
        try (Postgres source = new Postgres();
                Trino trino = new Trino()) {
            trino.run(Move.installScript("greenplum", "trino", TABLE));
            source.run(TABLE + ROWS.replace("?", "100"));
            List<Object> arguments = arguments(source, "trino", trino.url(), TABLE);
            List<Object> copy = List.of("copy", "--ledger-schema", trino.schema(), arguments);
            Evidence.killWhen(
                    () -> !trino.run("SHOW TABLES LIKE 'copy%'").isEmpty()
                            && !trino.run("SELECT 1 FROM copy_table").isEmpty(),
                    copy);
            assertThat(Evidence.run(copy).output()).containsAnyOf("t: 102 rows", "may have changed");
            assertThat(Evidence.run("reconcile", "rows", arguments).output()).startsWith("t: equal, 102 rows");
            assertThat(trino.run("SHOW TABLES")).containsExactlyInAnyOrder("copy_table", "t");
        }
    }

    @Test
    void whatTrinoCannotHoldIsSetAside() throws Exception {
        String ddl = """
                CREATE TABLE t (id smallint PRIMARY KEY, "Mixed Case" text, d date, ts timestamp, n numeric, tm time, j jsonb,
                    words text[], sums numeric[], days timestamptz[], rates double precision[], flags boolean[]);""";
        try (Postgres source = new Postgres();
                Trino trino = new Trino()) {
            trino.run(Move.installScript("greenplum", "trino", ddl));
            source.run(ddl + """
                    INSERT INTO t VALUES (1, E'a\\u2028\\x0b', '1500-03-01', '1500-03-01 10:00', 1.50, '10:00:00.5', '{"a": [1]}',
                        ARRAY['a b', '', 'x"(\\', 'NULL', NULL], '{1.50,NULL}', '{2024-01-01 10:00+03}', '{1e20,NaN}', '{t,f}');
                    INSERT INTO t (id, d) VALUES (2, 'infinity'), (3, '0044-03-15 BC');
                    INSERT INTO t (id, n) VALUES (4, 'NaN'), (5, 1e30), (6, 1e-20);
                    INSERT INTO t (id, sums) VALUES (7, '{1e-20}'), (8, '{{1},{2}}'), (9, '{}');
                    INSERT INTO t (id, tm) VALUES (10, '24:00');""");
            List<Object> arguments = arguments(source, "trino", trino.url(), ddl);
            assertThat(Evidence.run("copy", "--ledger-schema", trino.schema(), "--rejects", folder, arguments)
                            .output())
                    .contains("t: 2 rows, 8 REJECTED");
            assertThat(Files.readAllLines(folder.resolve("t-1.jsonl"))).allMatch(line -> line.contains("\"column\":"));
            assertThat(Evidence.run("reconcile", "rows", arguments).output()).contains("0 changed, 8 missing, 0 extra");
        }
    }

    @Test
    void tellsApartWhatACarelessTextWouldNot() throws Exception {
        String ddl = "CREATE TABLE t (a text, b text, n numeric);";
        try (Postgres source = new Postgres();
                Move move = new Move(folder, "greenplum", Move.url(source), ddl)) {
            source.run(
                    ddl
                            + "INSERT INTO t VALUES ('a|', 'b', 1), (NULL, '', 2), ('~', 'x', 3), ('d', 'd', 4), ('e', 'e', 5.0)");
            move.target.run("""
                    INSERT INTO t VALUES ('a', '|b', 1), ('', NULL, 2), (NULL, 'x', 3), ('d', 'd', 4), ('d', 'd', 4),
                        ('d', 'd', 4), ('e', 'e', 5)""");
            assertThat(move.reconcile().output())
                    .contains("0 changed, 3 missing, 5 extra", "t a='d', b='d', n=4: extra in the target (2 rows)");
            assertThat(move.reconcile("--key", "t=n").output())
                    .contains(
                            "t n=3, column a: '~' in the source, NULL in the target",
                            "3 changed (a 3, b 2), 0 missing, 2 extra");
            assertThat(move.reconcile("--key", "t=none").status()).isEqualTo(2);
        }
    }

    @Test
    void countsEveryDifferenceOfATableThatIsAllWrongInLittleMemory() throws Exception {
        try (Postgres source = new Postgres();
                Move move = new Move(folder, "greenplum", Move.url(source), TABLE)) {
            source.run(TABLE + ROWS.replace("?", "60000"));
            move.copy();
            move.target.run("UPDATE t SET c = 'USD' WHERE id > 0");
            Programs.Outcome outcome = Evidence.runApart(
                    List.of("java", "-Xmx64m", "-XX:TieredStopAtLevel=1"),
                    "reconcile",
                    "rows",
                    "--max-differences",
                    2,
                    move.arguments());
            assertThat(outcome.output() + outcome.error())
                    .startsWith("t id=1, column c: 'c1' in the source, 'USD' in the target\nt id=2, ")
                    .contains("and 59998 more", "60000 changed (c 60000), 0 missing, 0 extra");
        }
    }

    private interface Target {
        List<String> run(String sql) throws SQLException;
    }

    private List<Object> arguments(Postgres source, String to, String url, String ddl) throws IOException {
        return List.of(
                "--from",
                "greenplum",
                "--to",
                to,
                "--source-url",
                Move.url(source),
                "--target-url",
                url,
                Files.writeString(folder.resolve("ddl.sql"), ddl));
    }

    private void copyAndDamage(String to, String url, List<String> options, Target target) throws Exception {
        try (Postgres source = new Postgres()) {
            source.run(TABLE + ROWS.replace("?", "5000"));
            List<Object> arguments = arguments(source, to, url, TABLE);
            assertThat(Evidence.run("copy", "--part-rows", 2000, options, arguments)
                            .output())
                    .contains("t: 5002 rows\n");
            assertThat(Evidence.run("copy", options, arguments).output())
                    .containsAnyOf("copied earlier", "may have changed");
            target.run(DAMAGE);
            Programs.Outcome outcome = Evidence.run("reconcile", "rows", arguments);
            assertThat(outcome.output()).startsWith(FOUND).doesNotContain("streamed");
            assertThat(fetched(outcome)).isLessThan(500);
            assertThat(Evidence.run("copy", "--slice", "d=2024-01-01..2030-01-01", options, arguments)
                            .status())
                    .isZero();
            assertThat(Evidence.run("reconcile", "rows", arguments).output()).startsWith("t: equal");
        }
    }
}
