package dev.sqlferry.cli.reconcile.rows;

import dev.sqlferry.cli.data.Table;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one side that the other lacks. Equal rows cancel out as they come. What does not fit in memory is dealt into
 * temporary files by its key, and each of those is then settled by itself.
 */
final class Unmatched implements AutoCloseable {
    private static final int FILE_BITS = 6;
    /** Rows that are still together then have one key, and dealing them again would not help. */
    private static final int DEEPEST = 4;

    private final Table table;
    private final long memory;
    private final int depth;
    /** How many more copies of each row the source has than the target. */
    private final Map<List<@Nullable String>, Long> surplus = new HashMap<>();

    private final Map<Integer, Spill> spills = new TreeMap<>();
    private long used;

    private record Spill(Path file, DataOutputStream out) {}

    /** {@code memory} is in bytes. */
    Unmatched(Table table, long memory) {
        this(table, memory, 0);
    }

    private Unmatched(Table table, long memory, int depth) {
        this.table = table;
        this.memory = memory;
        this.depth = depth;
    }

    /** {@code copies} is negative for the target's rows. */
    synchronized void add(List<@Nullable String> row, long copies) throws IOException {
        int before = surplus.size();
        surplus.merge(row, copies, (one, other) -> one + other == 0 ? null : one + other);
        used += (surplus.size() - before) * size(row);
        if (used > memory && depth < DEEPEST) {
            spill();
        }
    }

    /** Gives the rows that are left of each key, with their surplus. */
    void settle(Consumer<Map<List<@Nullable String>, Long>> group) throws IOException {
        if (spills.isEmpty()) {
            Map<List<@Nullable String>, Map<List<@Nullable String>, Long>> byKey = new HashMap<>();
            surplus.forEach((row, copies) -> byKey.computeIfAbsent(table.keyOf(row), key -> new HashMap<>(2))
                    .put(row, copies));
            byKey.values().forEach(group);
            return;
        }
        spill();
        for (Spill spill : spills.values()) {
            spill.out().writeLong(0);
            spill.out().close();
            try (Unmatched share = new Unmatched(table, memory, depth + 1);
                    DataInputStream in =
                            new DataInputStream(new BufferedInputStream(Files.newInputStream(spill.file())))) {
                for (long copies = in.readLong(); copies != 0; copies = in.readLong()) {
                    share.add(read(in), copies);
                }
                share.settle(group);
            }
        }
    }

    @Override
    public void close() throws IOException {
        for (Spill spill : spills.values()) {
            Files.deleteIfExists(spill.file());
            spill.out().close();
        }
    }

    private static long size(List<@Nullable String> row) {
        long bytes = 300;
        for (String value : row) {
            bytes += value == null ? 4 : 48 + 2L * value.length();
        }
        return bytes;
    }

    private void spill() throws IOException {
        for (Map.Entry<List<@Nullable String>, Long> entry : surplus.entrySet()) {
            long mixed = table.keyOf(entry.getKey()).hashCode() * 0x9E3779B97F4A7C15L;
            DataOutputStream out = file((int) (mixed << (FILE_BITS * depth) >>> (Long.SIZE - FILE_BITS)));
            out.writeLong(entry.getValue());
            for (String value : entry.getKey()) {
                out.writeInt(value == null ? -1 : value.length());
                if (value != null) {
                    ByteBuffer characters = ByteBuffer.allocate(2 * value.length());
                    characters.asCharBuffer().put(value);
                    out.write(characters.array());
                }
            }
        }
        surplus.clear();
        used = 0;
    }

    private List<@Nullable String> read(DataInputStream in) throws IOException {
        @Nullable String[] row = new String[table.fields().size()];
        for (int i = 0; i < row.length; i++) {
            int length = in.readInt();
            row[i] = length < 0
                    ? null
                    : ByteBuffer.wrap(in.readNBytes(2 * length)).asCharBuffer().toString();
        }
        return Arrays.asList(row);
    }

    private DataOutputStream file(int index) throws IOException {
        Spill spill = spills.get(index);
        if (spill == null) {
            Path file = Files.createTempFile("sqlferry-", ".rows");
            spill = new Spill(file, new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file))));
            spills.put(index, spill);
        }
        return spill.out();
    }
}
