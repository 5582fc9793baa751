package dev.sqlferry.cli.data;

import java.util.List;

/**
 * A table of the source, and what it became. The names are SQL.
 *
 * @param label its name in the results
 * @param keys the labels of the columns of each unique key
 */
public record TablePair(
        String label, String sourceName, String targetName, List<ColumnPair> columns, List<List<String>> keys) {
    /** Whether this is its name or its schema's. */
    public boolean isCalled(String name) {
        return isCalled(label, name);
    }

    static boolean isCalled(String label, String name) {
        return ("." + Pairing.label(label) + ".").contains("." + Pairing.label(name) + ".");
    }

    /** The labels of the columns that identify a row best. There are none if the table has no key. */
    public List<String> key() {
        return keys.stream()
                .filter(key -> columns.stream()
                        .noneMatch(column ->
                                key.contains(column.label()) && column.type().nullable()))
                .findFirst()
                .orElse(keys.isEmpty() ? List.of() : keys.get(0));
    }
}
