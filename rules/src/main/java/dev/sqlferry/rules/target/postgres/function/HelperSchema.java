package dev.sqlferry.rules.target.postgres.function;

import dev.sqlferry.api.Options;
import dev.sqlferry.translator.ir.RuntimeFunction;
import dev.sqlferry.translator.settings.InstallSettings;
import java.util.Set;

/**
 * The schema that holds one conversion's helpers. Rules and the helpers' files say {@code sqlferry}; the output says
 * this name, so that no other release or conversion replaces what it calls.
 */
public record HelperSchema(String name) {
    public static final String WRITTEN = RuntimeFunction.SCHEMA;

    /** Raise the number in each release that changes what a helper does. */
    private static final String OF_THIS_RELEASE = WRITTEN + "2";

    public static final HelperSchema UNNAMED = new HelperSchema(OF_THIS_RELEASE);

    /** What holds or types data, or is named by applications. It stays in the schema sqlferry, and is never replaced. */
    private static final Set<String> SHARED = Set.of("installed_step", "step_log", "timerange", "timetzrange");

    public static HelperSchema of(Options options) {
        String conversion = InstallSettings.name(options);
        return conversion.isEmpty() ? UNNAMED : new HelperSchema(OF_THIS_RELEASE + "_" + conversion);
    }

    public static boolean isShared(String helper) {
        return SHARED.contains(helper);
    }

    public String holding(String helper) {
        return isShared(helper) ? WRITTEN : name;
    }
}
