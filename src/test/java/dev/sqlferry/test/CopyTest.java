package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sqlferry.cli.data.Sql;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** copy from PostgreSQL: no row is lost, doubled or altered, whatever happens between two runs. */
class CopyTest {
    private static final String BANK = """
            CREATE TABLE client (id serial PRIMARY KEY, name text, balance numeric CHECK (balance < 1000000));
            CREATE INDEX client_name ON client (name);
            CREATE TABLE posting (client_id integer REFERENCES client (id) ON DELETE CASCADE, booked date, amount numeric);
            """;
    private static final String ROWS = """
            INSERT INTO client (name, balance) SELECT E'a\\t' || g, 1.50 FROM generate_series(1, 4000) g;
            INSERT INTO posting SELECT 1 + g % 7, DATE '2024-01-01' + g % 4, 1 FROM generate_series(1, 2000) g;
            ANALYZE;""";
    private static final String OBJECTS = """
            SELECT pg_get_indexdef(indexrelid) FROM pg_index WHERE indrelid::regclass::text IN ('client', 'posting')
            UNION ALL SELECT conname || pg_get_constraintdef(oid) || coalesce(obj_description(oid), '')
                FROM pg_constraint WHERE connamespace = 'public'::regnamespace
            UNION ALL SELECT tgname || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal ORDER BY 1""";
    private static final String TRIGGER = """
            CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN new.amount := 0; RETURN new; END $$;
            CREATE TRIGGER spoil BEFORE INSERT ON posting FOR EACH ROW EXECUTE FUNCTION spoil();""";

    @TempDir
    Path folder;

    private Postgres source;
    private Move move;

    @BeforeEach
    void start() throws Exception {
        source = new Postgres();
        source.run(BANK + ROWS);
        move = new Move(folder, "greenplum", Move.url(source), BANK);
    }

    @AfterEach
    void stop() throws SQLException {
        move.close();
        source.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--jobs=3", "--jdbc"})
    void leavesTheTablesReadyForUse(String option) throws SQLException {
        source.run("SELECT setval('client_id_seq', 4500)");
        move.target.run(TRIGGER + """
                COMMENT ON CONSTRAINT client_pkey ON client IS 'it''s';
                CREATE MATERIALIZED VIEW total AS SELECT count(*) FROM posting;""");
        List<String> objects = move.target.run(OBJECTS);
        assertThat(move.copyAndProve("--part-rows", 900, option))
                .contains("is read as of one moment", "client: 4000 rows");
        assertSameRows();
        assertThat(move.target.run(OBJECTS)).isEqualTo(objects);
        assertThat(move.target.run("""
                SELECT nextval(pg_get_serial_sequence('client', 'id')), (SELECT * FROM total),
                    (SELECT count(*) FROM pg_stats WHERE tablename = 'posting')""")).containsExactly("4501|2000|3");
        assertThat(move.copyAndProve()).contains("client: 4000 rows, copied earlier", "Copied 0 rows");
    }

    @Test
    void refusesATableWithOtherRowsAndChangesNothingInIt() throws SQLException {
        move.target.run("INSERT INTO client VALUES (1, 'mine', 0)");
        assertThat(move.copy("--table", "client").output()).contains("client: FAILED: it already has 1 row; --replace");
        assertThat(move.target.run("SELECT name FROM client")).containsExactly("mine");
        move.copyAndProve("--replace");

        source.run("UPDATE client SET name = 'later' WHERE id = 1");
        move.target.run("DELETE FROM posting WHERE booked = '2024-01-01'");
        assertThat(move.copy().output()).contains("source may have changed", "1500 rows, where copy left 2000");
        move.copyAndProve("--replace", "--table", "client", "--table", "posting");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SELECT 1                                                                     | resumed after 3 of 4 parts
            UPDATE client SET name = 'moved' WHERE id = 3                                | copied anew
            DELETE FROM client WHERE id = 30                                             | copied anew
            DELETE FROM client WHERE id = 3500; VACUUM FULL client                       | copied anew
            DELETE FROM client WHERE id = 30; VACUUM; INSERT INTO client VALUES (0, 'x') | copied anew
            """)
    void resumesOnlyIfWhatIsDoneStillHolds(String change, String remark) throws SQLException {
        move.target.run("ALTER TABLE client ADD CONSTRAINT stop CHECK (id <> 3999)");
        assertThat(move.copy("--part-rows", 1000, "--jobs", 1, "--table", "client")
                        .output())
                .contains("client: FAILED: row id=3999: ", "\"stop\"");
        move.target.run("ALTER TABLE client DROP CONSTRAINT stop");
        source.run(change);
        // A transaction of another test that is still open makes copy careful.
        assertThat(move.copyAndProve("--part-rows", 700)).containsAnyOf(remark, "copied anew");
        assertSameRows();
    }

    @Test
    void resumesAfterBeingKilled() throws Exception {
        source.run("INSERT INTO posting SELECT 1, NULL, g % 10 FROM generate_series(1, 60000) g; ANALYZE");
        move.target.run(TRIGGER);
        List<String> objects = move.target.run(OBJECTS);
        for (long rows : List.of(1L, 25_000L)) {
            Evidence.killWhen(
                    () -> Long.parseLong(move.target
                                    .run("SELECT count(*) FROM posting")
                                    .get(0))
                            >= rows,
                    "copy",
                    "--part-rows",
                    1000,
                    move.arguments());
        }
        move.copyAndProve();
        assertSameRows();
        assertThat(move.target.run(OBJECTS)).isEqualTo(objects);
    }

    @Test
    void twoRunsAtOnceDoubleNothing() throws SQLException {
        Stream.of(300, 700).parallel().forEach(rows -> move.copy("--part-rows", rows));
        Programs.Outcome last = move.copy();
        assertThat(last.status()).as(last.output()).isZero();
        assertSameRows();
    }

    @Test
    void readsEveryPartAsOfOneMoment() throws Exception {
        AtomicBoolean isCopying = new AtomicBoolean(true);
        CompletableFuture<Void> writer = CompletableFuture.runAsync(() -> {
            try (Connection session = DriverManager.getConnection(Move.url(source))) {
                for (int i = 1; isCopying.get(); i = i % 2000 + 1) {
                    Sql.execute(
                            session,
                            "UPDATE client SET balance = balance + sign(id - 2000.5) WHERE id IN (?, 4001 - ?)",
                            i,
                            i);
                }
            } catch (SQLException e) {
                throw new IllegalStateException(e);
            }
        });
        Programs.Outcome outcome = move.copy("--part-rows", 200, "--jobs", 1);
        isCopying.set(false);
        writer.join();
        assertThat(outcome.status()).as(outcome.output()).isZero();
        assertThat(move.target.run("SELECT count(*), sum(balance) FROM client")).containsExactly("4000|6000.00");
    }

    @Test
    void aSliceReplacesItsDaysAndNoOtherRow() throws SQLException {
        move.target.run(TRIGGER);
        move.copyAndProve();
        source.run("UPDATE posting SET amount = 2; DELETE FROM posting WHERE client_id = 1 AND booked = '2024-01-02'");
        for (int i = 0; i < 2; i++) {
            assertThat(move.copy("--slice", "booked=2024-01-02..2024-01-03").output())
                    .contains("posting: 929 rows");
        }
        assertThat(move.target.run("SELECT amount, count(*) FROM posting GROUP BY 1 ORDER BY 1"))
                .containsExactly("1|1000", "2|929");
        assertThat(move.copy("--slice", "name=2024-01-02").error()).contains("no table has a date");
        assertThat(move.copy("--slice", "booked=2024-02-30").status()).isEqualTo(2);
    }

    @Test
    void aKeyThatCannotComeBackIsReportedUntilItDoes() throws SQLException {
        List<String> objects = move.target.run(OBJECTS);
        Programs.Outcome orphans = move.copy("--table", "posting");
        assertThat(orphans.status()).isEqualTo(1);
        assertThat(orphans.output()).contains("the foreign key posting_client_id_fkey is missing", "Key (client_id)=");
        move.copyAndProve();
        assertThat(move.target.run(OBJECTS)).isEqualTo(objects);
    }

    @Test
    void neverTakesTheSourceForTheTargetOrDropsAColumn() throws SQLException {
        String url = Move.url(source);
        assertThat(Evidence.run(
                                "copy",
                                "--replace",
                                "--from",
                                "greenplum",
                                "--to",
                                "postgres",
                                "--source-url",
                                url,
                                "--target-url",
                                url.replace("?", "?ApplicationName=other&"),
                                move.ddl)
                        .output())
                .contains("client: FAILED: the source and the target are the same table");
        source.run("ALTER TABLE posting ADD note text");
        assertThat(move.copy().output()).contains("posting: FAILED: the source has a column note", "client: 4000 rows");
    }

    @Test
    void rowsThatAPolicyHidesAreNotQuietlyLeftBehind() throws SQLException {
        String role = "reader_" + UUID.randomUUID().toString().substring(0, 8);
        source.run(
                "CREATE ROLE %1$s LOGIN; GRANT SELECT ON client TO %1$s; ALTER TABLE client ENABLE ROW LEVEL SECURITY"
                        .formatted(role));
        assertThat(Evidence.run(
                                "copy",
                                "--from",
                                "greenplum",
                                "--to",
                                "postgres",
                                "--source-url",
                                Move.url(source).replace("user=postgres", "user=" + role),
                                "--target-url",
                                Move.url(move.target),
                                move.ddl)
                        .output())
                .containsPattern("client: FAILED: .*row-level security")
                .containsPattern("posting: FAILED: .*permission denied");
    }

    @Test
    void copiesPartitionsOnceAndTellsNamesApartByCase() throws Exception {
        String ddl = """
                CREATE TABLE fact (id bigint GENERATED ALWAYS AS IDENTITY, d date, a integer, PRIMARY KEY (id, d)) PARTITION BY RANGE (d);
                CREATE TABLE fact_1 PARTITION OF fact FOR VALUES FROM ('2024-01-01') TO ('2024-01-10');
                CREATE TABLE fact_2 PARTITION OF fact DEFAULT;
                CREATE TABLE base (a integer, twice integer GENERATED ALWAYS AS (2 * a) STORED);
                CREATE TABLE "Base" (x integer, "X" integer, "select" text);
                """;
        source.run(ddl + """
                INSERT INTO fact (d, a) SELECT DATE '2024-01-01' + g % 30, g FROM generate_series(1, 3000) g;
                INSERT INTO base VALUES (1); INSERT INTO "Base" VALUES (1, 2, 's'); ANALYZE""");
        try (Move other = new Move(folder, "greenplum", Move.url(source), ddl)) {
            other.copyAndProve("--part-rows", 500);
            assertThat(other.target.run("""
                    SELECT count(*), (SELECT twice FROM base), (SELECT x - "X" FROM "Base"),
                        (SELECT count(*) FROM pg_index WHERE indisvalid AND indrelid = 'fact'::regclass)
                    FROM fact""")).containsExactly("3000|2|-1|1");
        }
    }

    @Test
    void namesATableThatIsManualWorkAndCopiesItOnceItHasAnOverride() throws Exception {
        String ddl = "CREATE TABLE base (a integer);\nCREATE TABLE heir (b integer) INHERITS (base) NO SUCH CLAUSE;\n";
        source.run(ddl.replace("NO SUCH CLAUSE", "") + "INSERT INTO base VALUES (1); INSERT INTO heir VALUES (2, 3)");
        Migration project = Migration.of(folder, "greenplum", "");
        project.write("src/t.sql", ddl);
        List<String> urls = List.of("--source-url", Move.url(source), "--target-url", Move.url(move.target));
        move.target.run(ddl.replace("NO SUCH CLAUSE", ""));
        Programs.Outcome first = project.run("copy", urls.toArray());
        assertThat(first.status()).isEqualTo(1);
        assertThat(first.error()).contains("left out: heir: ");

        String override = "overrides/"
                + Path.of(project.run("override", "t.sql:2").output().strip()).getFileName();
        project.write(
                override,
                project.read(override)
                        .replaceFirst("(?s)\n\n.*", "\n\nCREATE TABLE heir (b integer) INHERITS (base);"));
        assertThat(project.run("copy", urls.toArray()).status()).isZero();
        assertThat(move.target.run("SELECT tableoid::regclass, a FROM base ORDER BY a"))
                .containsExactly("base|1", "heir|2");
    }

    /** Asks the two servers, and not the comparison that is under test. */
    private void assertSameRows() throws SQLException {
        for (String table : List.of("client", "posting")) {
            String query = "SELECT count(*), md5(string_agg(t::text, '' ORDER BY t::text)) FROM " + table + " t";
            assertThat(move.target.run(query)).isEqualTo(source.run(query));
        }
    }
}
