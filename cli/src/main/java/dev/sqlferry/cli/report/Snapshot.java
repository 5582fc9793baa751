package dev.sqlferry.cli.report;

import dev.sqlferry.api.Severity;
import dev.sqlferry.api.Unit;
import dev.sqlferry.cli.workspace.Inputs;
import dev.sqlferry.cli.workspace.Refusal;
import dev.sqlferry.cli.workspace.SourceFolders;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.translator.project.run.ProjectTranslation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** How a conversion stood, as far as a JSON report tells. */
public record Snapshot(String name, List<Snapshot.Entry> units, List<Severity> findings) {
    /** {@code file} has forward slashes. {@code digest} is empty in the reports of releases that wrote none. */
    public record Entry(
            String file, int line, int endLine, String kind, String name, Unit.Outcome status, String digest) {}

    /**
     * A folder stands for the JSON files in it, in the order of their names, except those about to be {@code written}. A file
     * or folder that this run writes is not there before the first run.
     */
    public static List<Snapshot> read(List<Path> paths, List<Path> written) {
        List<Path> own = Lists.map(written, SourceFolders::real);
        List<Path> present = Lists.filter(
                paths,
                path -> Files.exists(path) || !Lists.any(own, report -> report.startsWith(SourceFolders.real(path))));
        return Lists.map(Lists.flatMap(present, path -> files(path, own)), Snapshot::read);
    }

    static Snapshot of(ProjectTranslation translation, Inputs inputs) {
        return new Snapshot(
                "Now",
                Lists.map(
                        translation.units(),
                        unit -> new Entry(
                                inputs.place(unit.file()).toString().replace('\\', '/'),
                                unit.line(),
                                unit.endLine(),
                                unit.kind(),
                                unit.name(),
                                unit.status(),
                                Digests.of(translation.source(unit)))),
                Lists.map(translation.findings(), finding -> finding.severity()));
    }

    private static List<Path> files(Path path, List<Path> leftOut) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(
                            file -> file.toString().endsWith(".json") && !leftOut.contains(SourceFolders.real(file)))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new Refusal("the folder " + path + " cannot be read");
        }
    }

    private static Snapshot read(Path path) {
        StoredJson report = StoredJson.read(path, "a JSON report of sqlferry convert");
        return new Snapshot(
                String.valueOf(path.getFileName()),
                Lists.map(
                        report.objects("units"),
                        unit -> new Entry(
                                unit.text("file").replace('\\', '/'),
                                unit.number("line"),
                                unit.number("endLine"),
                                unit.text("kind"),
                                unit.text("name"),
                                unit.choice("status", Progress.STATUSES),
                                unit.has("digest") ? unit.text("digest") : "")),
                Lists.map(
                        report.objects("findings"), finding -> finding.choice("severity", List.of(Severity.values()))));
    }
}
