package dev.sqlferry.cli.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sqlferry.grammar.ast.Lists;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the source files in folders. It leaves out hidden folders and those that hold sqlferry's output. */
public final class SourceFolders {
    private static final String SQL =
            "sql|ddl|dml|btq|bteq|spl|sp|proc|prc|mac|macro|fnc|trg|pks|pkb|pck|pkg|pls|plsql|spc|bdy"
                    + "|tps|tpb|typ|syn|seq|idx|tab|mv|tbl|vw|view"
                    + "|viw|vws|mvw|cmt|stt|fun|func|function|udf|procedure|package"
                    + "|pkh|pkgb|pkgs|pbk|plb|sps|spb|tys|tyb|type|tri|trig|trigger|table|sequence|synonym|ind|index|con|cons|fk|grt|grant|dbl";
    private static final String SHELL = "sh|ksh|bash";
    private static final String LOAD_UTILITIES =
            "fld|fl|fload|fastload|mld|ml|mload|multiload|fexp|fx|fxp|fastexport|tpt|tpump|ctl";
    private static final Pattern SOURCE_NAME =
            Pattern.compile("(?i)\\.(" + SQL + "|" + SHELL + "|" + LOAD_UTILITIES + ")$");
    /** How a script with no ending in its name starts, behind any comments. */
    private static final Pattern SOURCE_START =
            Pattern.compile("(?is)#![^\\n]*\\b(k|ba|da)?sh\\b|(?:\\s|--[^\\n]*+|/\\*.*?\\*/)*+"
                    + "(?:\\.(?:logon|run|set)\\s|whenever\\s+sqlerror|(?:create|replace)\\s+(?:or\\s+replace|table|view|procedure|function|package|macro"
                    + "|trigger|multiset|set|volatile)\\s|insert\\s+into\\s)");

    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final int LONGEST_NUMBER = 20;
    private static final int START_BYTES = 2048;
    private static final Set<String> NEVER_SOURCE =
            Set.of(".git", ".svn", ".hg", ".sqlferry-extract", Configuration.FILE_NAME);

    private final Set<Path> leftOut;
    private final PathMatcher included;

    /** If it does not, no file's real path has to be looked up. */
    private final boolean leavesOutFiles;

    /** {@code leftOut} are files and folders that are no source, unless they are asked for themselves. */
    public SourceFolders(List<Path> leftOut) {
        this(leftOut, file -> false);
    }

    /** {@code included} are source whatever their names. */
    SourceFolders(List<Path> leftOut, PathMatcher included) {
        this.included = included;
        this.leftOut = new HashSet<>(Lists.map(leftOut, SourceFolders::real));
        this.leavesOutFiles = Lists.any(leftOut, Files::isRegularFile);
    }

    public static boolean isSourceName(Path file) {
        return SOURCE_NAME.matcher(file.toString()).find();
    }

    /** A folder's source files in the order of their names, or else the file itself, whatever it is called. */
    public List<Path> files(Path path) {
        return files(path, skipped -> {});
    }

    /** {@code skip} gets each other file, and each hidden folder. */
    List<Path> files(Path path, Consumer<Path> skip) {
        if (!Files.exists(path)) {
            throw new Refusal(path + " does not exist");
        }
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        List<Path> found = new ArrayList<>();
        try {
            Files.walkFileTree(
                    path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                            if (inner.equals(path)) {
                                return FileVisitResult.CONTINUE;
                            }
                            String name = inner.getFileName().toString();
                            if (NEVER_SOURCE.contains(name) || holdsTargetCode(inner)) {
                                return FileVisitResult.SKIP_SUBTREE;
                            }
                            if (name.startsWith(".") && !included.matches(inner)) {
                                skip.accept(inner);
                                return FileVisitResult.SKIP_SUBTREE;
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (NEVER_SOURCE.contains(file.getFileName().toString())
                                    || (leavesOutFiles && leftOut.contains(real(file)))) {
                                return FileVisitResult.CONTINUE;
                            }
                            if (!attributes.isOther() && isSource(file)) {
                                found.add(file);
                            } else {
                                skip.accept(file);
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        /** Reading it will give the finding. */
                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            found.add(file);
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            throw new Refusal("read", path, e);
        }
        Map<Path, String> keys = new HashMap<>();
        found.forEach(file -> keys.put(file, NUMBER.matcher(file.toString()).replaceAll(SourceFolders::padded)));
        found.sort(Comparator.<Path, String>comparing(keys::get).thenComparing(Comparator.naturalOrder()));
        return found;
    }

    /** So that V2 comes before V10. */
    private static String padded(MatchResult number) {
        return "0".repeat(Math.max(0, LONGEST_NUMBER - number.group().length())) + number.group();
    }

    private boolean isSource(Path file) {
        if (isSourceName(file) || included.matches(file)) {
            return true;
        }
        if (file.getFileName().toString().contains(".")) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return SOURCE_START
                    .matcher(new String(in.readNBytes(START_BYTES), UTF_8).replace("\uFEFF", ""))
                    .lookingAt();
        } catch (IOException unreadable) {
            return false;
        }
    }

    private boolean holdsTargetCode(Path folder) {
        return Files.exists(folder.resolve(Manifest.FILE_NAME)) || leftOut.contains(real(folder));
    }

    public static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            return path.toAbsolutePath().normalize();
        }
    }
}
