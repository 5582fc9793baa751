package dev.sqlferry.cli.report;

import dev.sqlferry.grammar.ast.Lists;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The tables of a report of {@code reconcile rows}, with their fields as it has them. */
public record ReconciledRows(List<Map<?, ?>> tables) {
    private enum Verdict {
        EQUAL,
        DIFFERENT,
        FAILED
    }

    public static ReconciledRows read(Path path) {
        StoredJson report = StoredJson.read(path, "a JSON report of sqlferry reconcile rows");
        return new ReconciledRows(Lists.map(report.objects("tables"), ReconciledRows::checked));
    }

    private static Map<?, ?> checked(StoredJson table) {
        table.text("name");
        table.choice("status", List.of(Verdict.values()));
        Lists.filter(List.of("columns", "differences"), table::has).forEach(table::objects);
        return table.fields();
    }
}
