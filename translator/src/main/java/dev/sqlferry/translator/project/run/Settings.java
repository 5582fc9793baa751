package dev.sqlferry.translator.project.run;

import dev.sqlferry.api.InvalidSetting;
import dev.sqlferry.api.Options;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.translator.catalog.Catalog;
import dev.sqlferry.translator.dialect.Dialects;
import dev.sqlferry.translator.dialect.Host;
import dev.sqlferry.translator.engine.Passes;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.finding.Suggestions;
import dev.sqlferry.translator.project.bind.UserDefinitions;
import dev.sqlferry.translator.project.translate.FindingPolicy;
import dev.sqlferry.translator.settings.InstallSettings;
import dev.sqlferry.translator.settings.PackageSchemas;
import dev.sqlferry.translator.settings.SchemaRenames;
import dev.sqlferry.translator.settings.Setting;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Every setting that the translator reads. */
public final class Settings {
    private static final List<Setting> CORE = List.of(
            SchemaRenames.SCHEMAS,
            UserDefinitions.FUNCTIONS,
            PackageSchemas.PACKAGES,
            FindingPolicy.SEVERITY,
            InstallSettings.UPSTREAM,
            InstallSettings.NAME,
            Host.SETTING,
            Host.PACKAGE);

    private Settings() {}

    /** In groups that are loaded only as they are reached, those that cost least first. */
    public static List<Supplier<List<Setting>>> groups() {
        List<Supplier<List<Setting>>> groups =
                new ArrayList<>(List.of(() -> CORE, () -> of(Passes.providedRules().stream())));
        Dialects.targets()
                .forEach(target ->
                        groups.add(() -> of(target.passes().stream().flatMap(pass -> pass.rules().stream()))));
        Dialects.sources()
                .forEach(source ->
                        groups.add(() -> of(source.passes().stream().flatMap(pass -> pass.rules().stream()))));
        return groups;
    }

    /** Refuses what a setting's shape and choices cannot show to be wrong. */
    public static void check(Options options) {
        // ServiceLoader would pass such a jar over, and the run would go without its rules.
        URL outdated = Settings.class
                .getClassLoader()
                .getResource("META-INF/services/dev.sqlferry.translator.rule.RuleProvider");
        if (outdated != null) {
            throw new InvalidSetting(
                    outdated + " is for sqlferry 0.1.0; CHANGELOG.md says how to build its rules again");
        }
        Set<String> rated = FindingPolicy.SEVERITY.entries(options).keySet();
        List<String> codes = rated.isEmpty() ? List.of() : Lists.map(Dialects.docs(), RuleDoc::code);
        for (String code : rated) {
            if (!codes.contains(code)) {
                throw new InvalidSetting(
                        "[severity] names the unknown code '" + code + "'" + Suggestions.behind(code, codes));
            }
        }
        PackageSchemas.check(options);
        SchemaRenames renames = new SchemaRenames(options);
        SchemaRenames.SCHEMAS.entries(options).forEach((old, written) -> {
            String name = written.toLowerCase(Locale.ROOT);
            if (name.isBlank() || !renames.schema(name).equals(name)) {
                throw new InvalidSetting(
                        "[schemas] renames '" + old + "' to '" + written + "', which is empty or is renamed itself");
            }
        });
        UserDefinitions.addTo(new Catalog(), options.withTargetTables(List.of()), Dialects.source(options.from()));
        Passes.providers().forEach(provider -> provider.check(options));
    }

    private static List<Setting> of(Stream<Rule> rules) {
        return rules.flatMap(rule -> rule.settings().stream()).distinct().toList();
    }
}
