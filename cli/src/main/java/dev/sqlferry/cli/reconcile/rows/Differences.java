package dev.sqlferry.cli.reconcile.rows;

import static java.util.Objects.requireNonNull;

import dev.sqlferry.cli.data.Table;
import dev.sqlferry.grammar.ast.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Counts all of a table's differences, and keeps the first by their keys. */
final class Differences {
    /**
     * A changed value, or a row that is missing from the target or extra in it. The report has these fields.
     *
     * @param count the copies of the row, if there are several
     */
    record Difference(
            String kind,
            String key,
            @Nullable String column,
            @Nullable String source,
            @Nullable String target,
            @Nullable Long count) {}

    /** {@code line} says it to the user. */
    record Entry(Difference difference, String line) {}

    /** So many characters are shown before the first that differs. */
    private static final int LEAD = 40;

    private static final int LONGEST_IN_REPORT = 2000;
    private static final Pattern DIGITS = Pattern.compile("\\d{1,19}");

    private final Table table;
    private final int limit;
    private final TreeMap<String, Entry> first = new TreeMap<>();
    private final Map<String, Long> byColumn = new TreeMap<>();
    private long changed;
    private long missing;
    private long extra;
    private long count;

    Differences(Table table, int limit) {
        this.table = table;
        this.limit = limit;
    }

    /** Takes the unmatched rows of one key. Only one row on either side is surely the same row, changed. */
    void add(Map<List<@Nullable String>, Long> surplus) {
        List<List<@Nullable String>> rows = new ArrayList<>(surplus.keySet());
        rows.sort(Comparator.comparing(surplus::get).reversed());
        long inSource = requireNonNull(surplus.get(rows.get(0)));
        long inTarget = -requireNonNull(surplus.get(Lists.last(rows)));
        if (rows.size() == 2 && inSource > 0 && inTarget > 0) {
            long pairs = Math.min(inSource, inTarget);
            change(rows.get(0), rows.get(1), pairs);
            only(rows.get(0), inSource - pairs);
            only(rows.get(1), pairs - inTarget);
        } else {
            surplus.forEach(this::only);
        }
    }

    List<Entry> entries() {
        return List.copyOf(first.values());
    }

    long notShown() {
        return count - first.size();
    }

    long rows() {
        return changed + missing + extra;
    }

    Map<String, Long> byColumn() {
        return byColumn;
    }

    String summary() {
        List<String> columns =
                Lists.map(List.copyOf(byColumn.entrySet()), column -> column.getKey() + " " + column.getValue());
        return changed + " changed" + (columns.isEmpty() ? "" : " (" + String.join(", ", columns) + ")") + ", "
                + missing + " missing, " + extra + " extra";
    }

    private void change(List<@Nullable String> old, List<@Nullable String> migrated, long copies) {
        changed += copies;
        String key = table.identify(old);
        for (int i = 0; i < old.size(); i++) {
            String before = old.get(i);
            String after = migrated.get(i);
            if (!Objects.equals(before, after)) {
                Table.Field field = table.fields().get(i);
                byColumn.merge(field.label(), copies, Long::sum);
                int same = before == null || after == null
                        ? 0
                        : Arrays.mismatch(before.toCharArray(), after.toCharArray());
                int start = same < 2 * LEAD ? 0 : same - LEAD;
                keep(
                        new Difference(
                                "changed",
                                key,
                                field.label(),
                                excerpt(before, start),
                                excerpt(after, start),
                                several(copies)),
                        ", column " + field.label() + ": " + Table.shown(field, excerpt(before, start))
                                + " in the source, " + Table.shown(field, excerpt(after, start)) + " in the target");
            }
        }
    }

    private void only(List<@Nullable String> row, long surplus) {
        if (surplus == 0) {
            return;
        }
        missing += Math.max(0, surplus);
        extra += Math.max(0, -surplus);
        keep(
                new Difference(
                        surplus > 0 ? "missing" : "extra",
                        table.identify(row),
                        null,
                        null,
                        null,
                        several(Math.abs(surplus))),
                surplus > 0 ? ": missing from the target" : ": extra in the target");
    }

    private void keep(Difference difference, String words) {
        String order = DIGITS.matcher(difference.key())
                .replaceAll(number -> "0".repeat(19 - number.group().length()) + number.group());
        String times = difference.count() == null ? "" : " (" + difference.count() + " rows)";
        first.put(
                order + "\t" + words + "\t" + count++,
                new Entry(difference, table.label() + " " + difference.key() + words + times));
        if (first.size() > limit) {
            first.pollLastEntry();
        }
    }

    private static @Nullable Long several(long copies) {
        return copies > 1 ? copies : null;
    }

    private static @Nullable String excerpt(@Nullable String value, int start) {
        if (value == null) {
            return null;
        }
        int end = Math.min(value.length(), start + LONGEST_IN_REPORT);
        return (start > 0 ? "..." : "") + value.substring(start, end) + (end < value.length() ? "..." : "");
    }
}
