package dev.sqlferry.cli.extract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.cli.workspace.AtomicFile;
import dev.sqlferry.cli.workspace.Refusal;
import dev.sqlferry.grammar.ast.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder that {@code extract} writes. A list of checksums tells its own files from the user's, and from those with edits. */
public final class Repository {
    private static final String LIST = ".sqlferry-extract";
    private static final int LONGEST_NAME = 60;

    private final Path folder;
    private final Map<String, String> checksums = new TreeMap<>();

    public Repository(Path folder) {
        this.folder = folder;
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new Refusal(folder + " is not a folder");
        }
        requireNonNullElse(read(LIST), "")
                .lines()
                .filter(line -> line.matches("\\S+ [^./]+/[^./]+/[^./]+\\.sql"))
                .forEach(line ->
                        checksums.put(line.substring(line.indexOf(' ') + 1), line.substring(0, line.indexOf(' '))));
    }

    /** Writes nothing if that would lose a user's file, unless {@code force} is set. Gives the number of files that it deleted. */
    public int write(Definitions definitions, boolean force) {
        Map<Definitions.Name, String> paths = paths(definitions);
        Map<String, String> files = new TreeMap<>();
        definitions.texts().forEach((name, text) -> files.put(requireNonNull(paths.get(name)), text.strip() + "\n"));
        files.forEach((path, text) -> {
            String present = read(path);
            if (!force && present != null && !present.equals(text) && !isOwn(path, present)) {
                throw new Refusal(
                        folder.resolve(path) + " was edited, or not written by extract; give --force to overwrite it");
            }
        });
        // An object that could not be read this time keeps its file.
        Set<String> kept = new HashSet<>(paths.values());
        Set<String> owners = definitions.owners().stream().map(Repository::safe).collect(Collectors.toSet());
        List<String> gone = Lists.filter(
                List.copyOf(checksums.keySet()),
                path -> !kept.contains(path) && owners.contains(path.substring(0, path.indexOf('/'))));
        int deleted = (int) gone.stream().filter(this::delete).count();
        gone.forEach(checksums::remove);
        files.forEach((path, text) -> {
            if (!text.equals(read(path))) {
                AtomicFile.write(folder.resolve(path), text);
            }
            checksums.put(path, checksum(text));
        });
        StringBuilder list = new StringBuilder();
        checksums.forEach((path, checksum) -> list.append(checksum + " " + path + "\n"));
        AtomicFile.write(folder.resolve(LIST), list.toString());
        return deleted;
    }

    /** Names that differ only in case, or in what a file's name cannot have, get a checksum each. */
    private static Map<Definitions.Name, String> paths(Definitions definitions) {
        Map<Definitions.Name, String> paths = new HashMap<>();
        Stream.concat(definitions.texts().keySet().stream(), definitions.leftOut().stream())
                .distinct()
                .collect(Collectors.groupingBy(
                        name -> safe(name.owner()) + "/" + plural(name.kind()) + "/" + safe(name.name())))
                .forEach((path, names) -> names.forEach(name -> paths.put(
                        name,
                        path
                                + (names.size() == 1
                                        ? ""
                                        : "-"
                                                + checksum(name.owner() + "." + name.name())
                                                        .substring(0, 8))
                                + ".sql")));
        return paths;
    }

    private static String plural(String kind) {
        return safe(kind).replaceFirst("y$", "ie").replaceFirst("x$", "xe") + "s";
    }

    private static String safe(String name) {
        return name.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}_$#]", "_")
                .replaceFirst("^(.{" + LONGEST_NAME + "}).+", "$1");
    }

    private boolean delete(String path) {
        String present = read(path);
        try {
            return present != null && isOwn(path, present) && Files.deleteIfExists(folder.resolve(path));
        } catch (IOException e) {
            throw new Refusal("delete", folder.resolve(path), e);
        }
    }

    private boolean isOwn(String path, String text) {
        return checksum(text).equals(checksums.get(path));
    }

    private @Nullable String read(String path) {
        Path file = folder.resolve(path);
        try {
            return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : null;
        } catch (IOException e) {
            throw new Refusal("read", file, e);
        }
    }

    /** A checkout may have changed the line breaks. */
    private static String checksum(String text) {
        return UUID.nameUUIDFromBytes(text.replace("\r\n", "\n").getBytes(UTF_8))
                .toString();
    }
}
