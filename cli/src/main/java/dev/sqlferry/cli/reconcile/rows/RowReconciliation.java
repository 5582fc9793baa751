package dev.sqlferry.cli.reconcile.rows;

import dev.sqlferry.api.Options;
import dev.sqlferry.cli.data.Databases;
import dev.sqlferry.cli.data.Table;
import dev.sqlferry.cli.data.Words;
import dev.sqlferry.cli.data.Workers;
import dev.sqlferry.cli.workspace.Json;
import dev.sqlferry.cli.workspace.Refusal;
import dev.sqlferry.grammar.ast.Lists;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of {@code reconcile rows}, and its results as text and as JSON. */
public final class RowReconciliation {
    private final Databases.Found found;
    private final Map<String, TableComparison.Result> results = new ConcurrentSkipListMap<>();
    private final Map<String, String> failures = new ConcurrentSkipListMap<>();

    /**
     * Compares the tables.
     *
     * @param keys the columns, between commas, that identify a row of the tables that are named
     * @param limit how many differences of each table are listed
     */
    public RowReconciliation(
            Databases databases, Databases.Found found, Map<String, String> keys, int jobs, int limit) {
        this.found = found;
        failures.putAll(found.failed());
        List<Table> tables = Lists.map(found.tables(), table -> withKey(table, keys));
        long memory =
                Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 6 / Math.max(1, Math.min(jobs, tables.size())));
        Workers.forEach(jobs, tables, table -> {
            try {
                results.put(table.label(), TableComparison.of(databases, table, memory, limit));
            } catch (SQLException | IOException | RuntimeException e) {
                failures.put(table.label(), databases.describe(e));
            }
        });
    }

    public boolean isEqual() {
        return failures.isEmpty() && differingRows() == 0;
    }

    public String text() {
        Map<String, List<String>> lines = new TreeMap<>();
        found.passed().forEach((label, reason) -> lines.put(label, List.of(label + ": passed over, since " + reason)));
        failures.forEach((label, reason) -> lines.put(label, List.of(label + ": NOT COMPARED: " + reason)));
        results.forEach((label, result) -> lines.put(label, lines(label, result)));
        long rows = results.values().stream()
                .mapToLong(TableComparison.Result::sourceRows)
                .sum();
        long fetched = results.values().stream()
                .mapToLong(TableComparison.Result::fetched)
                .sum();
        String total = Words.count(differingRows(), "difference") + " in " + Words.count(results.size(), "table")
                + (failures.isEmpty() ? "" : ", " + failures.size() + " not compared") + "; "
                + Words.count(rows, "row") + " compared, " + fetched + " fetched";
        return Stream.concat(lines.values().stream().flatMap(List::stream), Stream.of(total))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    /** {@code leftOut} is what the DDL left unknown, each as a name, a colon and the reason. */
    public String json(Options options, List<String> leftOut) {
        Map<String, Json.Fields> tables = new TreeMap<>();
        BiConsumer<String, String> fail = (name, reason) -> tables.put(
                name, Json.object("name", name).with("status", "failed").with("message", reason));
        leftOut.forEach(reason -> fail.accept(reason.replaceFirst(": .*", ""), reason.replaceFirst(".*?: ", "")));
        failures.forEach(fail);
        results.forEach((label, result) -> tables.put(label, json(label, result)));
        return Json.text(Json.object("formatVersion", 1)
                .with("from", options.from())
                .with("to", options.to())
                .with("tables", tables.values()));
    }

    private static Table withKey(Table table, Map<String, String> keys) {
        for (Map.Entry<String, String> key : keys.entrySet()) {
            if (table.pair().isCalled(key.getKey())) {
                return table.withKey(Lists.map(List.of(key.getValue().split(",", -1)), name -> field(table, name)));
            }
        }
        return table;
    }

    private static Table.Field field(Table table, String name) {
        Table.Field field = table.field(name.strip());
        if (field == null) {
            throw new Refusal(table.label() + " has no column " + name + " for --key");
        }
        return field;
    }

    private long differingRows() {
        return results.values().stream()
                .mapToLong(result -> result.differences().rows())
                .sum();
    }

    private static List<String> lines(String label, TableComparison.Result result) {
        Differences differences = result.differences();
        List<String> lines = new ArrayList<>(Lists.map(differences.entries(), Differences.Entry::line));
        if (differences.notShown() > 0) {
            lines.add(label + ": and " + differences.notShown() + " more, which --max-differences would show");
        }
        String verdict = differences.rows() == 0
                ? "equal, " + Words.count(result.sourceRows(), "row")
                : "DIFFERENT, " + differences.summary() + "; " + Words.count(result.sourceRows(), "row")
                        + " in the source, " + result.targetRows() + " in the target";
        String how = result.streamed().isEmpty()
                ? ""
                : " (streamed from the " + String.join(" and the ", result.streamed()) + ")";
        lines.add(label + ": " + verdict + how);
        return lines;
    }

    private static Json.Fields json(String label, TableComparison.Result result) {
        Differences differences = result.differences();
        return Json.object("name", label)
                .with("status", differences.rows() == 0 ? "equal" : "different")
                .with("sourceRows", result.sourceRows())
                .with("targetRows", result.targetRows())
                .with("fetchedRows", result.fetched())
                .with("differingRows", differences.rows())
                .with(
                        "columns",
                        Lists.map(
                                List.copyOf(differences.byColumn().entrySet()),
                                column ->
                                        Json.object("name", column.getKey()).with("differingRows", column.getValue())))
                .with("differences", Lists.map(differences.entries(), Differences.Entry::difference));
    }
}
