package dev.sqlferry.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sqlferry.translator.engine.RuleProvider;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code sqlferry.toml} changes. */
class SettingsTest {
    @TempDir
    Path folder;

    private Migration converted(String from, String settings, String source) throws IOException {
        Migration project = Migration.of(folder, from, settings);
        project.write("src/a.sql", source);
        project.convert();
        return project;
    }

    /** Runs the source as one script, behind {@code setup}. */
    private List<String> rows(Migration project, String setup) throws SQLException {
        try (Postgres database = new Postgres()) {
            return database.run(setup + project.convert(folder.resolve("src")).output());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "encodng = 'UTF-8'|unknown key 'encodng'; did you mean 'encoding'?",
                "[function]~f = 'g($1)'|did you mean 'functions.f'?",
                "[guards]~encoding = 'UTF-8'|belongs above the first [table]",
                "set-tables = false|did you mean 'guards.set-tables'?",
                "merge = 'sometimes'|choose from split, native, rebuild",
                "encoding = ['a', 'b']|takes one value",
                "encoding = 'klingon'|unknown encoding",
                "version = 2|does not read",
                "broken = |sqlferry.toml:5: this is not valid TOML",
                "[severity]~owner-rights = 'off'|did you mean 'owners-rights'?",
                "[types]~WIDGET = 'text'|not a data type of teradata",
                "[column-types]~id = 'int); DROP TABLE t'|cannot be given the type",
                "[schemas]~a = 'b'~b = 'c'|is renamed itself",
                "[functions]~f = '1; SELECT 2'|must be one expression",
                "[functions]~'f/1' = 'g($2)'|has no argument $2",
                "reports = ['r.md']~[effort]~manual = '4-1'|from least to most"
            })
    void refusesWithTheCause(String settings, String message) throws IOException {
        Migration project = Migration.of(folder, "teradata", settings.replace('~', '\n') + "\n");
        project.write("src/a.sql", "SEL 1;");
        Programs.Outcome outcome = project.run("convert");
        assertThat(outcome.error()).contains(message);
        assertThat(outcome.status()).isEqualTo(2);
    }

    @Test
    void flagsOverrideTheFileAndEncodingsGoByPath() throws IOException {
        Migration project = new Migration(folder);
        project.write(
                "sqlferry.toml",
                "\uFEFFfrom = 'Oracle'\r\nto = 'postgres'\r\npaths = ['src']\r\noutput = 'out'\r\n[encodings]\r\n'src/old' = 'windows-1251'");
        project.write("src/new.sql", "SEL 'я';");
        Files.write(project.write("src/old/a.sql", ""), "SEL 'я';".getBytes(Charset.forName("windows-1251")));
        project.convert("--from", "teradata");
        assertThat(project.read("out/old/a.sql"))
                .isEqualTo(project.read("out/new.sql"))
                .contains("SELECT 'я';");
    }

    @Test
    void aSchemaGivesTypesAndIsNotConverted() throws IOException {
        Migration project = Migration.of(folder, "teradata", "schema = ['ddl']");
        project.write("ddl/t.sql", "CREATE MULTISET TABLE t (name VARCHAR(5)); HELP SESSION;");
        project.write("src/a.sql", "SEL 1 FROM t WHERE name = 'x';");
        assertThat(project.convert().error()).startsWith("1 unit: 1 converted, 0 review, 0 manual, 0 unparsed\nNext: ");
        assertThat(project.read("out/a.sql")).contains("upper(rtrim(name)) = 'X'");
        assertThat(project.read("out/install.sql")).doesNotContain("CREATE TABLE");
    }

    @Test
    void renamesSchemasInTheNamesThatHelpersAreGiven() throws SQLException {
        assertThat(Corpus.rows(Corpus.TERADATA.withSetting("schemas.mart", "shown"), """
            CREATE MULTISET TABLE stg.fee (amt INTEGER);
            REPLACE VIEW mart.v_fee AS SELECT amt FROM stg.fee;
            DROP TABLE stg.fee;
            CREATE MULTISET TABLE stg.fee (amt INTEGER);
            INSERT INTO stg.fee VALUES (7);
            SELECT amt FROM mart.v_fee;
            """))
                .containsExactly("7");
    }

    @Test
    void renamesSchemasEverywhere() throws IOException, SQLException {
        Migration project = converted("oracle", "[schemas]\nHR = 'staff'\npay = 'payroll'", """
            CREATE SEQUENCE hr.ids;
            CREATE TABLE hr.person (id NUMBER, name VARCHAR2(9));
            CREATE INDEX hr.person_name ON hr.person (name);
            CREATE PACKAGE pay AS TYPE slip IS RECORD (n NUMBER); hired NUMBER := 0; PROCEDURE hire; END;
            /
            CREATE PACKAGE BODY pay AS
              PROCEDURE hire IS p hr.person%ROWTYPE; s slip; which VARCHAR2(9) := 'name';
              BEGIN
                s.n := hr.ids.NEXTVAL; p.name := 'Ann'; hired := hired + 1;
                INSERT INTO hr.person VALUES (s.n, p.name);
                EXECUTE IMMEDIATE 'UPDATE hr.person SET ' || which || ' = ''Bea''';
              END;
            END;
            /
            """);
        try (Postgres database = new Postgres()) {
            assertThat(
                            database.run(
                                    project.read("out/install.sql")
                                            + "CALL payroll.hire(); SELECT id, name, to_regnamespace('hr'), to_regnamespace('pay') FROM staff.person;"))
                    .containsExactly("1|Bea|NULL|NULL");
        }
    }

    @Test
    void aChosenTypeStoresTheColumnAndKeepsTheSourcesArithmetic() throws IOException, SQLException {
        Migration project = converted(
                "oracle",
                "[types]\n'NUMBER(10)' = 'bigint'\n[column-types]\n'item.is_*' = 'boolean'\n'item.ref' = 'uuid'",
                """
            CREATE TABLE item (id NUMBER(10) PRIMARY KEY, parts NUMBER(10), is_open NUMBER(1) DEFAULT 0, ref VARCHAR2(36));
            INSERT INTO item VALUES (7, 2, 1, 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11');
            INSERT INTO item (id, parts) SELECT id + 1, parts FROM item;
            UPDATE item SET is_open = 1 - is_open WHERE id = 8;
            SELECT x.id / x.parts, x.is_open + 1, SUBSTR(x.ref, 1, 2), (SELECT SUM(is_open) FROM item) FROM (SELECT * FROM item WHERE id = 7) x;
            """);
        assertThat(Expectation.canonical(rows(project, ""))).containsExactly("3.5|2|a0|2");
        assertThat(project.read("out/a.sql")).contains("id bigint", "is_open boolean", "ref uuid", "WHERE id = 7");
    }

    @Test
    void fitsTheTablesOfTheTargetSchema() throws IOException, SQLException {
        String target = """
            CREATE TABLE sale (loaded_at date DEFAULT current_date, "Amount" integer, id bigint NOT NULL);
            CREATE TABLE region (name character varying(9));
            """;
        new Migration(folder).write("target.sql", target);
        new Migration(folder)
                .write("ddl.sql", "CREATE MULTISET TABLE sale (id INTEGER, amount DECIMAL(9,0), note VARCHAR(5));");
        Migration project = converted("teradata", "schema = ['ddl.sql']\ntarget-schema = ['target.sql']", """
            INSERT INTO sale (id, amount) VALUES (1, 7);
            INSERT INTO region VALUES ('North');
            SEL id, amount / 2 FROM sale, region WHERE name = 'NORTH';
            """);
        assertThat(rows(project, target)).containsExactly("1|4");
        project.write("src/a.sql", "SEL note FROM sale;");
        assertThat(project.run("convert").error())
                .contains("manual stored-type: sale has no column note on the target");

        project.write("ddl.sql", "CREATE MULTISET TABLE sale (id INTEGER, amount INTEGER);");
        project.write("src/a.sql", "INSERT INTO sale VALUES (1, 7); SEL * FROM sale;");
        assertThat(rows(project, target)).containsExactly("1|7");
    }

    @Test
    void mapsFunctionsToTemplates() throws IOException, SQLException {
        Migration project = converted("oracle", """
            [functions]
            "vault.twice" = { sql = "$1 + $1", returns = "NUMBER" }
            "soundex/1" = { sql = "'$1:' || left($1, 1)", returns = "VARCHAR2(9)" }
            """, """
            CREATE FUNCTION outer_twice(n NUMBER) RETURN NUMBER IS BEGIN RETURN 3 * vault.twice(n - 1); END;
            /
            SELECT outer_twice(3), SOUNDEX('ab' || 'c') FROM dual;
            """);
        assertThat(rows(project, "")).containsExactly("12|$1:a");
        assertThat(project.convert().error()).doesNotContain("not defined");
    }

    @Test
    void severitiesAndCommentsChangeFindingsButNotWhatFails() throws IOException {
        String source = """
            SEL a / 2 FROM one; -- sqlferry: ignore unknown-type (it is an INTEGER)
            /* sqlferry: ignore system-object */
            SEL TableName
            FROM DBC.DiskSpaceV;
            SEL a / 2 FROM two;
            """;
        Migration project = converted("teradata", "", source);
        assertThat(project.convert().error())
                .containsOnlyOnce("review unknown-type")
                .contains("a.sql:5:", "1 converted, 1 review, 1 manual")
                .doesNotContain("system-object");
        assertThat(project.read("out/a.sql"))
                .contains("'sqlferry: manual system-object'")
                .containsOnlyOnce("sqlferry: review");
        assertThat(project.run("convert", "--set", "severity.unknown-type=manual")
                        .status())
                .isEqualTo(1);
        assertThat(project.convert("--set", "severity.unknown-type=off").error())
                .doesNotContain("unknown-type");
    }

    @Test
    void relaxesGuards() throws IOException, SQLException {
        Migration project = converted(
                "teradata",
                "[guards]\nnormalised-columns = ['*.ccy']\nset-tables = false\nnull-order = false\nmerge-matches = false",
                """
            CREATE SET TABLE rate (ccy VARCHAR(3), name VARCHAR(9));
            INSERT INTO rate SEL 'EUR', 'Euro';
            INSERT INTO rate SEL * FROM rate;
            UPDATE rate FROM (SEL ccy AS code FROM rate) AS twice SET name = 'euro' WHERE ccy = twice.code;
            SEL r.ccy, COUNT(*) FROM rate r JOIN (SEL ccy FROM rate) s ON r.ccy = s.ccy WHERE r.ccy = 'eur ' AND r.name = 'EURO' GROUP BY 1 ORDER BY 1;
            """);
        assertThat(rows(project, "")).containsExactly("EUR|4");
        assertThat(project.read("out/a.sql"))
                .contains("ON r.ccy = s.ccy", "r.ccy = 'EUR'", "upper(rtrim(r.name))")
                .doesNotContain("NULLS FIRST", "EXCEPT", "new_rows");
        project.convert("--set", "guards.case-blind=false");
        assertThat(project.read("out/a.sql")).doesNotContain("upper(");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "SELECT w FROM word ORDER BY w|B,a,я",
                "SELECT DISTINCT w FROM word ORDER BY w FETCH FIRST 1 ROWS ONLY|B",
                "SELECT w FROM word UNION SELECT w FROM word ORDER BY 1 DESC|я,a,B",
                "SELECT w FROM word WHERE w < 'a'|B",
                "SELECT w FROM word WHERE w BETWEEN 'A' AND 'Z'|B",
                "SELECT MIN(w) FROM word|B",
                "SELECT UPPER(MAX(w)) FROM word HAVING MAX(w) > MIN(w)|Я",
                "SELECT LISTAGG(w, '') WITHIN GROUP (ORDER BY w) FROM word|Baя",
                "SELECT w FROM (SELECT w, RANK() OVER (ORDER BY w) AS r FROM word) WHERE r = 1|B"
            })
    void ordersByCodePointUnderALanguagesCollation(String query, String expected) throws IOException, SQLException {
        new Migration(folder).write("ddl.sql", "CREATE TABLE word (w VARCHAR2(5));");
        Migration project = converted("oracle", "schema = ['ddl.sql']\ncollate-c = true", query + ";");
        assertThat(
                        rows(
                                project,
                                "CREATE TABLE word (w text COLLATE \"en-x-icu\"); INSERT INTO word VALUES ('a'), ('B'), ('я');\n"))
                .containsExactly(expected.split(",", -1));
    }

    @Test
    void runsRoutinesWithTheirOwnersRights() throws IOException, SQLException {
        Migration project = converted("oracle", "[security]\ndefiner = true", """
            CREATE TABLE secret (n NUMBER);
            CREATE FUNCTION counted RETURN NUMBER IS n NUMBER; BEGIN SELECT COUNT(*) INTO n FROM secret; RETURN n; END;
            /
            CREATE PROCEDURE saves IS BEGIN COMMIT; END;
            /
            """);
        assertThat(project.convert().error())
                .containsOnlyOnce("review owners-rights")
                .contains("a.sql:4:");
        try (Postgres database = new Postgres()) {
            database.run(project.read("out/install.sql") + "CALL saves(); SET ROLE pg_monitor;");
            assertThatThrownBy(() -> database.run("SELECT counted();"))
                    .hasMessageContaining("permission denied for function");
            assertThat(
                            database.run(
                                    "RESET ROLE; GRANT EXECUTE ON FUNCTION counted TO pg_monitor; SET ROLE pg_monitor; CREATE TEMP TABLE secret AS SELECT 1 AS n; SELECT counted();"))
                    .containsExactly("0");
        }
    }

    @Test
    void aJarAddsARule() throws IOException {
        Migration project = Migration.of(folder, "teradata", "[severity]\nwhole-table-delete = 'manual'");
        project.write("src/a.sql", "CREATE MULTISET TABLE t (a INTEGER); DELETE FROM t;");
        project.write("classes/META-INF/services/" + RuleProvider.class.getName(), "NoDeletes\n");
        String classPath = System.getProperty("java.class.path");
        String classes = folder.resolve("classes").toString();
        String jar = folder.resolve("rule.jar").toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                classPath,
                                "-d",
                                classes,
                                "src/test/resources/plugin/NoDeletes.java"))
                .isZero();
        assertThat(java.util.spi.ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf", jar, "-C", classes, "."))
                .isZero();
        assertThat(convertWith(jar).error()).contains("manual whole-table-delete: this empties t row by row");

        project.write("old/META-INF/services/dev.sqlferry.translator.rule.RuleProvider", "NoDeletes\n");
        assertThat(convertWith(folder.resolve("old").toString()).error()).contains("is for sqlferry 0.1.0");
    }

    private Programs.Outcome convertWith(String rules) {
        return Programs.run(
                "",
                System.getProperty("java.home") + "/bin/java",
                "-cp",
                rules + File.pathSeparator + System.getProperty("java.class.path"),
                "dev.sqlferry.cli.Main",
                "convert",
                "--config",
                folder.resolve("sqlferry.toml").toString());
    }

    @Test
    void readsAndPrintsDatesAsTheSystemIsSetUp() throws IOException, SQLException {
        Migration project = converted(
                "teradata",
                "[teradata]\ndateform = 'ansidate'\ncentury-break = 50\n",
                "SELECT 'on ' || (CAST('49/03/09' AS DATE FORMAT 'YY/MM/DD') + 1), CAST('090350' AS DATE FORMAT 'DDMMYY');");
        assertThat(rows(project, "")).containsExactly("on 2049-03-10|1950-03-09");
    }
}
