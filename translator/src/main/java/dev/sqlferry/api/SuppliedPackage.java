package dev.sqlferry.api;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A package of the source's vendor that the input uses and that has no translation, as one piece of work.
 *
 * @param schema the user's schema that the setting {@code packages} maps it onto; null if its uses are manual work
 * @param members those that the input uses, in the order of their names
 * @param callers the units that use them
 * @param findings those of {@link Translation#findings} that say so
 * @param signatures a script with what the output needs of the schema; empty if the package is not mapped
 */
public record SuppliedPackage(
        String name,
        @Nullable String schema,
        List<String> members,
        List<Unit> callers,
        List<Finding> findings,
        String signatures) {
    /** The path of {@link #signatures} in the output folder. */
    public String signatureFile() {
        return "signatures/" + name.toLowerCase(Locale.ROOT) + ".sql";
    }
}
