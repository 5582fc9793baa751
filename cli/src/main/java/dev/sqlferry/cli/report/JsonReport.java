package dev.sqlferry.cli.report;

import static dev.sqlferry.cli.workspace.Json.object;

import dev.sqlferry.api.Finding;
import dev.sqlferry.api.MissingObject;
import dev.sqlferry.api.SuppliedPackage;
import dev.sqlferry.api.Unit;
import dev.sqlferry.cli.workspace.Json;
import dev.sqlferry.cli.workspace.SkippedFile;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.translator.project.run.ProjectTranslation;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The report for programs. */
public final class JsonReport {
    private static final int FORMAT_VERSION = 1;

    private JsonReport() {}

    static String of(ProjectTranslation translation, List<SkippedFile> skipped) {
        return of(
                translation.units(),
                unit -> Digests.of(translation.source(unit)),
                translation.findings(),
                translation.missingObjects(),
                translation.suppliedPackages(),
                skipped);
    }

    public static String of(
            List<Unit> units, List<Finding> findings, List<MissingObject> missingObjects, List<SkippedFile> skipped) {
        return of(units, unit -> null, findings, missingObjects, List.of(), skipped);
    }

    private static String of(
            List<Unit> units,
            Function<Unit, @Nullable String> digest,
            List<Finding> findings,
            List<MissingObject> missingObjects,
            List<SuppliedPackage> packages,
            List<SkippedFile> skipped) {
        return Json.text(object("formatVersion", FORMAT_VERSION)
                .with(
                        "units",
                        Lists.map(
                                units,
                                unit -> object("file", unit.file())
                                        .with("line", unit.line())
                                        .with("endLine", unit.endLine())
                                        .with("kind", unit.kind())
                                        .with("name", unit.name())
                                        .with("status", TextReport.word(unit.status()))
                                        .with("digest", digest.apply(unit))
                                        .with("override", unit.override())))
                .with(
                        "findings",
                        Lists.map(
                                findings,
                                finding -> object("code", finding.code())
                                        .with("severity", TextReport.word(finding.severity()))
                                        .with("file", finding.file())
                                        .with("line", finding.line())
                                        .with("column", finding.column())
                                        .with("message", finding.message())
                                        .with("advice", finding.advice())))
                .with("missingObjects", missingObjects)
                .with("suppliedPackages", Lists.map(packages, JsonReport::supplied))
                .with("skippedFiles", skipped(skipped)));
    }

    static List<Json.Fields> skipped(List<SkippedFile> files) {
        return Lists.map(files, file -> object("file", file.name()).with("include", file.include()));
    }

    private static Json.Fields supplied(SuppliedPackage used) {
        return object("name", used.name())
                .with("schema", used.schema())
                .with("members", used.members())
                .with(
                        "callers",
                        Lists.map(
                                used.callers(),
                                unit -> object("file", unit.file())
                                        .with("line", unit.line())
                                        .with("name", unit.name())))
                .with("signatures", used.signatures());
    }
}
