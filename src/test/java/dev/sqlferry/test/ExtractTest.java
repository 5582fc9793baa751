package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** extract from PostgreSQL: what it writes rebuilds the database, and it keeps the user's files. */
class ExtractTest {
    private static final String SCHEMA = """
            CREATE SCHEMA bank;
            CREATE SEQUENCE bank.tickets START 5 INCREMENT 2;
            CREATE TABLE bank.client (id serial PRIMARY KEY, "Full Name" varchar(30) NOT NULL DEFAULT 'it''s', tags text[]);
            COMMENT ON COLUMN bank.client."Full Name" IS 'as signed';
            CREATE INDEX client_name ON bank.client (lower("Full Name"));
            CREATE TABLE bank.account (id bigint GENERATED ALWAYS AS IDENTITY (START 10), client_id integer REFERENCES bank.client,
                balance numeric(12,2) CHECK (balance >= 0));
            CREATE TABLE bank."../a" (x integer);
            CREATE TABLE bank."___A" (x integer);
            CREATE VIEW bank.rich AS SELECT client_id FROM bank.account WHERE balance > 100;
            CREATE FUNCTION bank.f(a integer) RETURNS integer LANGUAGE sql AS 'SELECT a';
            CREATE FUNCTION bank.f(a text) RETURNS integer LANGUAGE sql AS 'SELECT 1';
            REVOKE ALL ON FUNCTION bank.f(text) FROM PUBLIC;
            GRANT SELECT ON bank.rich TO PUBLIC;
            """;

    @TempDir
    Path folder;

    @Test
    void whatItWritesRebuildsTheDatabase() throws Exception {
        try (Postgres source = new Postgres();
                Postgres rebuilt = new Postgres()) {
            source.run(SCHEMA);
            assertThat(extract(source, "a").error()).startsWith("Extracted 10 objects");
            Map<String, String> files = files("a");
            for (String kind : List.of(
                    "schemas", "sequences", "tables/client", "tables/a", "tables/_", "indexes", "views", "functions")) {
                for (Map.Entry<String, String> file : files.entrySet()) {
                    rebuilt.run(file.getKey().startsWith("bank/" + kind) ? file.getValue() : "");
                }
            }
            assertThat(dump(rebuilt)).isEqualTo(dump(source));

            source.run("INSERT INTO bank.client DEFAULT VALUES; SELECT nextval('bank.tickets'); ANALYZE");
            extract(source, "b");
            assertThat(files("b")).isEqualTo(files);
        }
    }

    @Test
    void followsTheDatabaseAndLosesNoFileOfTheUsers() throws Exception {
        try (Postgres source = new Postgres()) {
            source.run(SCHEMA + "CREATE TABLE public.other (x integer);");
            extract(source, "a");
            Path mine = Files.writeString(folder.resolve("a/bank/tables/mine.sql"), "-- mine");
            Path view = Files.writeString(folder.resolve("a/bank/views/rich.sql"), "-- edited");
            source.run(
                    "DROP INDEX bank.client_name; CREATE AGGREGATE bank.total (integer) (sfunc = int4pl, stype = integer)");
            assertThat(extract(source, "a").error()).contains("rich.sql was edited", "--force");
            assertThat(view).hasContent("-- edited");

            Programs.Outcome forced = extract(source, "a", "--force", "--owner", "BANK");
            assertThat(forced.status()).isEqualTo(1);
            assertThat(forced.error()).contains("left out: aggregate bank.total", "deleted 1 file");
            assertThat(files("a"))
                    .containsKey("public/tables/other.sql")
                    .doesNotContainKey("bank/indexes/client_name.sql");
            assertThat(mine).exists();
            assertThat(extract(source, "a", "--owner", "nobody").status()).isEqualTo(2);
        }
    }

    private Programs.Outcome extract(Postgres source, String name, String... options) {
        return Evidence.run(
                "extract",
                "--from",
                "greenplum",
                "--source-url",
                Move.url(source),
                "-o",
                folder.resolve(name),
                List.of(options));
    }

    private Map<String, String> files(String name) throws IOException {
        Map<String, String> files = new TreeMap<>();
        for (Path file : Corpus.files(folder.resolve(name).toString())) {
            files.put(folder.resolve(name).relativize(file).toString(), Files.readString(file));
        }
        return files;
    }

    /** From the standard's views, which extract does not build on. */
    private static List<String> dump(Postgres database) throws SQLException {
        return database.run("""
                SELECT concat_ws(' ', table_name, column_name, udt_name, character_maximum_length, numeric_scale, is_nullable,
                    column_default, identity_start) FROM information_schema.columns WHERE table_schema = 'bank'
                UNION ALL SELECT constraint_name FROM information_schema.table_constraints WHERE table_schema = 'bank'
                UNION ALL SELECT concat(sequence_name, start_value, increment, maximum_value) FROM information_schema.sequences
                UNION ALL SELECT grantee || table_name FROM information_schema.table_privileges WHERE table_schema = 'bank'
                UNION ALL SELECT grantee || routine_name FROM information_schema.routine_privileges WHERE routine_schema = 'bank'
                UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'bank'
                UNION ALL SELECT description FROM pg_description WHERE objsubid > 0
                ORDER BY 1""");
    }
}
