package dev.sqlferry.test;

import dev.sqlferry.api.Options;
import dev.sqlferry.api.SourceFile;
import dev.sqlferry.api.Sqlferry;
import dev.sqlferry.api.Translation;
import dev.sqlferry.test.plain.FunctionGenerator;
import dev.sqlferry.test.plain.QueryGenerator;
import dev.sqlferry.test.search.Choices;
import dev.sqlferry.test.search.Search;
import dev.sqlferry.test.search.Verdict;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Generated sources for Greenplum give on each target the rows that PostgreSQL gives for the source itself. */
class GeneratedGreenplumTest {
    private static final String SET_UP = QueryGenerator.TABLES + QueryGenerator.ROWS;
    private static final int SEEDS = Integer.getInteger("sqlferry.seeds", 0);
    private static final List<String> FAILS = List.of("error");

    private interface Engine {
        List<String> run(String script) throws SQLException;
    }

    @Test
    void queriesOnPostgres() throws SQLException {
        try (Postgres postgres = new Postgres()) {
            postgres.run(SET_UP);
            search(
                    "postgres queries",
                    150,
                    choices -> new QueryGenerator(choices).query(),
                    postgres::run,
                    Options.of("greenplum", "postgres"),
                    postgres::run);
        }
    }

    @Test
    void queriesOnTrino() throws SQLException {
        Options options = Options.of("greenplum", "trino");
        try (Postgres postgres = new Postgres();
                Trino trino = new Trino()) {
            postgres.run(SET_UP);
            trino.run(Corpus.convert(options, SET_UP).script());
            search(
                    "trino queries",
                    25,
                    choices -> new QueryGenerator(choices).query(),
                    postgres::run,
                    options,
                    trino::run);
        }
    }

    @Test
    void functionsOnPostgres() throws SQLException {
        try (Postgres postgres = new Postgres()) {
            postgres.run(SET_UP);
            Engine engine = script -> afresh(postgres, script);
            search(
                    "postgres functions",
                    50,
                    choices -> new FunctionGenerator(choices).script(),
                    engine,
                    Options.of("greenplum", "postgres"),
                    engine);
        }
    }

    @Test
    void functionsInPythonOnTrino() throws SQLException {
        HostedPython.assumeInstalled();
        try (Postgres postgres = new Postgres();
                Trino trino = new Trino()) {
            postgres.run(SET_UP);
            trino.run(Corpus.convert(Options.of("greenplum", "trino"), SET_UP).script());
            search(
                    "trino functions",
                    2,
                    choices -> new FunctionGenerator(choices).script(),
                    script -> afresh(postgres, script),
                    Options.of("greenplum", "trino").withSetting("host", "python"),
                    program -> {
                        trino.run("DELETE FROM journal");
                        return HostedPython.rows(trino, program);
                    });
        }
    }

    private static List<String> afresh(Postgres postgres, String script) throws SQLException {
        postgres.run("ROLLBACK; TRUNCATE journal; DROP FUNCTION IF EXISTS work");
        return postgres.run(script);
    }

    private static void search(
            String name,
            int quick,
            Function<Choices, String> generator,
            Engine reference,
            Options options,
            Engine target) {
        Search.run(
                name, Math.max(quick, SEEDS), choices -> judge(generator.apply(choices), reference, options, target));
    }

    /** Where a value makes the source fail, the output must fail too. */
    private static Verdict judge(String source, Engine reference, Options options, Engine target) {
        List<String> expected;
        try {
            expected = sorted(reference.run(source));
        } catch (SQLException e) {
            if (!String.valueOf(e.getSQLState()).matches("22...|P0...|20000")) {
                return Verdict.SKIPPED;
            }
            expected = FAILS;
        }
        Translation translation = Sqlferry.convert(
                options,
                List.of(
                        SourceFile.of("tables.sql", QueryGenerator.TABLES).forTypesOnly(),
                        SourceFile.of("test.sql", source)));
        Verdict refusal = Trials.refusal(source, translation);
        if (refusal != null) {
            return refusal;
        }
        try {
            List<String> rows = sorted(target.run(translation.script()));
            return rows.equals(expected)
                    ? Verdict.SAME
                    : Verdict.mismatch("other rows", source, "-- expected: " + expected + "\n-- got:      " + rows);
        } catch (SQLException e) {
            return expected.equals(FAILS) && !Targets.isFaultOfTheCode(e)
                    ? Verdict.SAME
                    : Verdict.mismatch(Trials.firstLine(e).replaceAll("\\(#\\w+\\)", ""), source, "");
        }
    }

    private static List<String> sorted(List<String> rows) {
        return rows.stream()
                .map(row -> Stream.of(row.split("\\|", -1))
                        .map(GeneratedGreenplumTest::comparable)
                        .collect(Collectors.joining("|")))
                .sorted()
                .toList();
    }

    /** Blanks at the end of a text count. */
    private static String comparable(String cell) {
        return switch (cell) {
            case "t" -> "true";
            case "f" -> "false";
            default -> cell.endsWith(" ") ? cell : Expectation.canonicalCell(cell);
        };
    }
}
