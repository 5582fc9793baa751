package dev.sqlferry.translator.settings;

import dev.sqlferry.api.InvalidSetting;
import dev.sqlferry.api.Options;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The user's schemas that stand in for packages of the source's vendor. */
public final class PackageSchemas {
    public static final Setting PACKAGES = Setting.table(
            "packages",
            "The schema that you provide in the place of a supplied package, such as utl_file = \"utl_file\" for orafce's.");

    private PackageSchemas() {}

    /** By the packages' names. Both are in lower case. */
    public static Map<String, String> of(Options options) {
        Map<String, String> schemas = new HashMap<>();
        PACKAGES.entries(options)
                .forEach((name, schema) -> schemas.put(name.toLowerCase(Locale.ROOT), schema.toLowerCase(Locale.ROOT)));
        return schemas;
    }

    public static void check(Options options) {
        of(options).forEach((name, schema) -> {
            if (!name.matches("[\\w$#]+")
                    || !schema.matches("[\\p{L}_][\\p{L}\\p{N}_]*")
                    || schema.startsWith("sqlferry")) {
                throw new InvalidSetting("[packages] maps '" + name + "' onto '" + schema
                        + "'; it takes a package's name and the plain name of a schema of your own");
            }
        });
    }
}
