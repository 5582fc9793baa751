package dev.sqlferry.test;

import dev.sqlferry.api.Finding;
import dev.sqlferry.api.Severity;
import dev.sqlferry.api.Translation;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.test.search.Verdict;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Judges the translation of a generated source by the promise: it gives the source's rows, or the report says why not. */
final class Trials {
    /** The target of the generated tests, which -Dsqlferry.to changes. */
    static final String TARGET = System.getProperty("sqlferry.to", "postgres");

    /** With -Dsqlferry.refusals, manual work is shown as a mismatch is. */
    private static final boolean SHOWS_REFUSALS = System.getProperty("sqlferry.refusals") != null;

    /**
     * The only reviews that explain a difference: those on a mask, a pattern or a character code that is known only when the
     * code runs, and the one on a ROLLBACK that closes a cursor.
     */
    private static final String EXPLAINS = ".* is not a literal\\b.*|nul-character: .*|held-cursor: this closes .*";

    private Trials() {}

    /** Runs a translation, and gives its last rows. */
    interface Run {
        List<String> rows() throws SQLException;
    }

    static Verdict judge(
            String source, Translation translation, String script, Predicate<List<String>> isRight, Object expected) {
        return judge(source, translation, () -> Targets.runAfresh(TARGET, script), isRight, expected);
    }

    static Verdict judge(
            String source, Translation translation, Run script, Predicate<List<String>> isRight, Object expected) {
        Verdict refusal = refusal(source, translation);
        if (refusal != null) {
            return refusal;
        }
        List<String> reviews = Lists.map(
                Lists.filter(translation.findings(), finding -> finding.severity() == Severity.REVIEW),
                finding -> finding.code() + ": " + finding.message());
        Verdict verdict = run(source, script, isRight, expected, "-- reviews: " + reviews);
        return verdict.kind() == Verdict.Kind.MISMATCH && Lists.any(reviews, review -> review.matches(EXPLAINS))
                ? Verdict.REFUSED
                : verdict;
    }

    /** Null if there is no manual work. */
    static @Nullable Verdict refusal(String source, Translation translation) {
        for (Finding finding : translation.findings()) {
            if (finding.code().equals(Corpus.INTERNAL_ERROR)
                    || (SHOWS_REFUSALS && finding.severity() == Severity.MANUAL)) {
                return Verdict.mismatch(finding.message(), source, "-- line " + finding.line());
            }
        }
        return translation.hasManualWork() ? Verdict.REFUSED : null;
    }

    private static Verdict run(
            String source, Run script, Predicate<List<String>> isRight, Object expected, String reviews) {
        try {
            List<String> rows = script.rows();
            return isRight.test(rows)
                    ? Verdict.SAME
                    : Verdict.mismatch(
                            "other rows",
                            source,
                            "-- expected: " + expected + "\n-- got:      " + rows + "\n" + reviews);
        } catch (SQLException e) {
            return Verdict.mismatch(firstLine(e), source, reviews);
        }
    }

    static String firstLine(SQLException error) {
        List<String> lines = String.valueOf(error.getMessage()).lines().toList();
        return lines.stream().filter(line -> line.contains("ERROR")).findFirst().orElse(lines.get(0));
    }
}
