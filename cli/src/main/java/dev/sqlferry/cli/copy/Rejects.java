package dev.sqlferry.cli.copy;

import static java.util.Objects.requireNonNull;

import dev.sqlferry.cli.data.Table;
import dev.sqlferry.cli.workspace.Json;
import dev.sqlferry.cli.workspace.Refusal;
import java.io.IOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes the rows of one part that cannot arrive: into a file of JSON lines or, with no folder for that, as the part's failure. */
final class Rejects implements AutoCloseable {
    private static final String ENDING = ".jsonl";

    private final Table table;
    private final @Nullable Path file;
    private @Nullable Writer writer;
    private long count;

    /** A file that an earlier attempt at this part has left goes, so that no row is listed twice. */
    Rejects(@Nullable Path folder, Table table, String part) throws IOException {
        this.table = table;
        this.file = folder == null ? null : folder.resolve(table.label() + "-" + part + ENDING);
        if (file != null) {
            Files.deleteIfExists(file);
        }
    }

    /** Deletes the files of a table that is copied anew. */
    static void clear(@Nullable Path folder, Table table) throws IOException {
        if (folder == null || !Files.isDirectory(folder)) {
            return;
        }
        Pattern own = Pattern.compile(Pattern.quote(table.label()) + "-\\d+" + Pattern.quote(ENDING));
        try (Stream<Path> files = Files.list(folder)) {
            for (Path old : files.filter(
                            path -> own.matcher(path.getFileName().toString()).matches())
                    .toList()) {
                Files.delete(old);
            }
        }
    }

    void add(List<@Nullable String> row, Table.@Nullable Field field, String reason) throws IOException {
        String key = table.identify(row);
        if (file == null) {
            throw new Refusal("row " + key + (field == null ? "" : ", column " + field.label()) + ": " + reason
                    + " (--rejects DIR sets such rows aside)");
        }
        Json.Fields values = new Json.Fields();
        for (int i = 0; i < row.size(); i++) {
            values.with(table.fields().get(i).label(), row.get(i));
        }
        String line = Json.oneLine(Json.object("table", table.label())
                .with("key", key)
                .with("column", field == null ? null : field.label())
                .with("reason", reason)
                .with("row", values));
        StringBuilder text = new StringBuilder();
        // Half a surrogate pair has no UTF-8.
        line.codePoints()
                .forEach(c -> text.append(
                        Character.getType(c) == Character.SURROGATE ? "\\u%04X".formatted(c) : Character.toString(c)));
        writer(file).write(text + "\n");
        count++;
    }

    long count() {
        return count;
    }

    /** The file is on the disk before its part commits. */
    @Override
    public void close() throws IOException {
        if (writer != null) {
            writer.close();
            try (FileChannel written = FileChannel.open(file, StandardOpenOption.WRITE)) {
                written.force(true);
            }
        }
    }

    private Writer writer(Path path) throws IOException {
        if (writer == null) {
            Path folder =
                    Files.createDirectories(requireNonNull(path.toAbsolutePath().getParent()));
            // It holds customers' data, and a temporary file is its owner's alone.
            Files.move(Files.createTempFile(folder, ".sqlferry-", ".tmp"), path);
            writer = Files.newBufferedWriter(path);
        }
        return writer;
    }
}
