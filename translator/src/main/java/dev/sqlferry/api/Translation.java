package dev.sqlferry.api;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The result of a run. */
public interface Translation {
    /** The output for each readable input file, in the order given. These scripts need {@link #installScript}'s helpers. */
    List<TranslatedFile> files();

    /** Files that mirror no input, by their paths in the output folder: the install script for a driver or Flyway, the scripts of procedures, or a dbt project. */
    List<TranslatedFile> targetFiles();

    /** All files as one script that runs as it is, with the helpers that it needs on top. */
    String script();

    /** The helpers and every definition, in an order that loads. Run again, it changes what differs, and loses no data. */
    String installScript();

    /** Under a host, the shell scripts that run modules, by their sources' names. */
    default Map<String, String> shellScripts() {
        return Map.of();
    }

    /** Under a host, the path of a file's module in the output folder. Null for a script, which mirrors its source. */
    default @Nullable String modulePath(TranslatedFile file) {
        return null;
    }

    /** Where the lines of one of {@link #files} come from. */
    SourceMap sourceMap(TranslatedFile file);

    /** Where the lines of {@link #installScript} come from. */
    SourceMap installMap();

    List<Unit> units();

    List<Finding> findings();

    List<MissingObject> missingObjects();

    /** The vendor's packages that have no translation, each with its callers. */
    default List<SuppliedPackage> suppliedPackages() {
        return List.of();
    }

    default boolean hasManualWork() {
        return findings().stream().anyMatch(finding -> finding.severity() == Severity.MANUAL);
    }
}
