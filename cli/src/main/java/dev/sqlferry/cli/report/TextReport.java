package dev.sqlferry.cli.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.sqlferry.api.Finding;
import dev.sqlferry.api.MissingObject;
import dev.sqlferry.api.Severity;
import dev.sqlferry.api.SuppliedPackage;
import dev.sqlferry.api.Translation;
import dev.sqlferry.api.Unit;
import dev.sqlferry.cli.workspace.SkippedFile;
import dev.sqlferry.grammar.ast.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** The report for people: each finding under its source line, then a summary. */
public final class TextReport {
    private static final int EXCERPT_WIDTH = 110;
    private static final int MISSING_SHOWN = 10;
    private static final int SKIPPED_SHOWN = 20;
    private static final int GLOBS_SHOWN = 5;

    private TextReport() {}

    /** The findings of this severity, and the more serious ones. */
    public static Predicate<Finding> from(Severity least) {
        return finding -> finding.severity().compareTo(least) <= 0;
    }

    public static String of(Translation translation, List<SkippedFile> skipped, Predicate<Finding> isListed) {
        StringBuilder text = new StringBuilder();
        Set<Finding> ofPackages = Set.copyOf(Lists.flatMap(translation.suppliedPackages(), SuppliedPackage::findings));
        Lists.filter(translation.findings(), isListed.and(finding -> !ofPackages.contains(finding)))
                .forEach(finding -> text.append(finding(finding)).append('\n'));
        Lists.filter(
                        translation.suppliedPackages(),
                        used -> used.findings().isEmpty() || Lists.any(used.findings(), isListed))
                .forEach(used -> text.append(supplied(used)));
        List<String> missing = Lists.map(translation.missingObjects(), MissingObject::name);
        if (!missing.isEmpty()) {
            text.append(printable("Used but not defined in the input: " + first(missing, MISSING_SHOWN)))
                    .append('\n');
        }
        if (!skipped.isEmpty()) {
            List<String> globs = skipped.stream()
                    .map(file -> '"' + file.include() + '"')
                    .distinct()
                    .limit(GLOBS_SHOWN)
                    .toList();
            text.append(printable("Skipped: " + first(Lists.map(skipped, SkippedFile::name), SKIPPED_SHOWN)
                            + ". To convert such files, set include = [" + String.join(", ", globs)
                            + "] in sqlferry.toml."))
                    .append('\n');
        }
        List<Unit> units = translation.units();
        String outcomes = Arrays.stream(Unit.Outcome.values())
                .map(outcome ->
                        units.stream().filter(unit -> unit.status() == outcome).count() + " " + word(outcome))
                .collect(joining(", "));
        return text.append(units.size())
                .append(units.size() == 1 ? " unit: " : " units: ")
                .append(outcomes)
                .append('\n')
                .toString();
    }

    /** A package is one piece of work, so its first use stands for all. */
    private static String supplied(SuppliedPackage used) {
        String uses = "  uses: " + first(used.members(), MISSING_SHOWN) + "\n  callers: "
                + printable(first(Lists.map(used.callers(), TextReport::caller), MISSING_SHOWN)) + "\n\n";
        if (used.schema() != null) {
            return used.name() + " is called in the schema " + used.schema() + "; with -o, " + used.signatureFile()
                    + " has the signatures.\n" + uses;
        }
        return String.join(
                        "",
                        used.findings().stream()
                                .map(Finding::message)
                                .distinct()
                                .map(message -> finding(requireNonNull(Lists.find(
                                        used.findings(),
                                        found -> found.message().equals(message)))))
                                .toList())
                + (used.findings().isEmpty() ? used.name() + " has no translation.\n" : "")
                + uses;
    }

    private static String caller(Unit unit) {
        String place = unit.file() + ":" + unit.line();
        return unit.name().isEmpty() ? place : unit.name() + " (" + place + ")";
    }

    private static String first(List<String> names, int shown) {
        return String.join(", ", names.subList(0, Math.min(shown, names.size())))
                + (names.size() > shown ? " and " + (names.size() - shown) + " more, which a report lists" : "");
    }

    public static String finding(Finding finding) {
        String line = finding.sourceLine();
        int column = finding.column() - 1;
        int from = Math.max(0, Math.min(column - EXCERPT_WIDTH / 2, line.length() - EXCERPT_WIDTH));
        int to = Math.min(line.length(), from + EXCERPT_WIDTH);
        String number = Integer.toString(finding.line());
        String margin = " ".repeat(number.length() + 2);
        return printable(finding.file() + ":" + number + ":" + finding.column() + ": " + word(finding.severity()) + " "
                        + finding.code() + ": " + finding.message())
                + "\n"
                + " " + number + " | " + printable(line.substring(from, to)) + "\n"
                + margin + "| " + " ".repeat(column - from)
                + "^".repeat(Math.max(1, Math.min(finding.length(), to - column))) + "\n"
                + (finding.severity() == Severity.NOTE ? "" : margin + "= " + finding.advice() + "\n");
    }

    public static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    /** Control characters in the source must not reach a terminal. */
    public static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
