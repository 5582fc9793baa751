package dev.sqlferry.translator.project.parse;

import dev.sqlferry.grammar.ParsedUnit;
import dev.sqlferry.grammar.ast.Script;
import dev.sqlferry.grammar.ast.Script.UseSchema;
import dev.sqlferry.translator.bind.Semantics;
import dev.sqlferry.translator.catalog.FilePaths;
import dev.sqlferry.translator.job.ScriptFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A script that another runs shares its session: it starts with that one's default schema, and leaves its own behind. */
public final class InheritedSchemas {
    private final Map<String, ParsedFile> filesByName = new HashMap<>();
    private final ScriptFiles scripts;
    private final Map<String, Optional<String>> leftBehind = new HashMap<>();
    private final Map<String, List<Call>> callsByScript = new HashMap<>();
    private final Map<Place, String> changes = new HashMap<>();
    private final Map<Place, String> conflicts = new HashMap<>();
    private final @Nullable String defaultSchema;

    private final boolean followsLogins;

    private record Place(String file, int start) {}

    /** {@code schema} is null where the caller still has the one that it started with. */
    private record Call(Place place, @Nullable String schema) {}

    public InheritedSchemas(
            List<ParsedFile> files, ScriptFiles scripts, Semantics semantics, @Nullable String defaultSchema) {
        this.scripts = scripts;
        this.defaultSchema = defaultSchema;
        files.forEach(file -> filesByName.put(file.name(), file));
        this.followsLogins = Logins.needSchemas(files, semantics);
        files.stream()
                .filter(file -> followsLogins || !file.scriptsRun().isEmpty())
                .forEach(this::follow);
        files.stream().filter(file -> !file.units().isEmpty()).forEach(this::settleStart);
        // This object outlasts the parsed trees.
        filesByName.clear();
    }

    /** The default schema from this unit on, where another script has set it. */
    public @Nullable String before(String file, ParsedUnit unit) {
        return changes.isEmpty() ? null : changes.get(placeOf(file, unit));
    }

    /** What differs, for a command that runs a script which is translated for another default schema. */
    public @Nullable String conflictAt(String file, ParsedUnit unit) {
        return conflicts.isEmpty() ? null : conflicts.get(placeOf(file, unit));
    }

    /** Notes the file's calls, and gives the last schema that it or a script that it runs sets. */
    private Optional<String> follow(ParsedFile file) {
        // Scripts that run each other meet this entry.
        Optional<String> known = leftBehind.putIfAbsent(file.name(), Optional.empty());
        if (known != null) {
            return known;
        }
        String schema = null;
        String inherited = null;
        for (ParsedUnit unit : file.units()) {
            if (inherited != null) {
                changes.put(placeOf(file.name(), unit), inherited);
                inherited = null;
            }
            ParsedFile script = scriptRunBy(file, unit);
            if (script != null) {
                callsByScript
                        .computeIfAbsent(script.name(), name -> new ArrayList<>())
                        .add(new Call(placeOf(file.name(), unit), schema));
                inherited = follow(script).orElse(null);
                schema = inherited == null ? schema : inherited;
            } else if (unit.statement() instanceof UseSchema use) {
                schema = use.name();
            } else if (followsLogins && Logins.userOf(unit) != null) {
                schema = Logins.userOf(unit);
                inherited = schema;
            }
        }
        leftBehind.put(file.name(), Optional.ofNullable(schema));
        return Optional.ofNullable(schema);
    }

    private void settleStart(ParsedFile file) {
        List<Call> calls = callsByScript.getOrDefault(file.name(), List.of());
        Set<Optional<String>> starts = new HashSet<>();
        calls.forEach(call -> addSchemas(call, new HashSet<>(), starts));
        if (starts.size() == 1) {
            starts.iterator()
                    .next()
                    .ifPresent(schema ->
                            changes.put(placeOf(file.name(), file.units().get(0)), schema));
        } else if (starts.size() > 1 && dependsOnItsStart(file)) {
            for (Call call : calls) {
                Set<Optional<String>> own = new HashSet<>();
                addSchemas(call, new HashSet<>(), own);
                if (!Set.of(Optional.ofNullable(defaultSchema)).containsAll(own)) {
                    conflicts.put(
                            call.place(),
                            FilePaths.lastName(file.name())
                                    + " is run under several default schemas, and its translation does not follow this one");
                }
            }
        }
    }

    private void addSchemas(Call call, Set<String> passed, Set<Optional<String>> schemas) {
        List<Call> outer = callsByScript.getOrDefault(call.place().file(), List.of());
        if (call.schema() != null || outer.isEmpty()) {
            schemas.add(Optional.ofNullable(call.schema() == null ? defaultSchema : call.schema()));
        } else if (passed.add(call.place().file())) {
            outer.forEach(next -> addSchemas(next, passed, schemas));
        }
    }

    /** Whether it has SQL before it sets a schema of its own. */
    private boolean dependsOnItsStart(ParsedFile file) {
        return file.units().stream()
                .takeWhile(unit -> !(unit.statement() instanceof UseSchema) && before(file.name(), unit) == null)
                .anyMatch(unit -> unit.statement() != null && !(unit.statement() instanceof Script));
    }

    private @Nullable ParsedFile scriptRunBy(ParsedFile caller, ParsedUnit unit) {
        String path = caller.scriptsRun().get(unit.span().start());
        return path == null ? null : filesByName.get(scripts.find(path, caller.name()));
    }

    private static Place placeOf(String file, ParsedUnit unit) {
        return new Place(file, unit.span().start());
    }
}
