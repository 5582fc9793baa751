package dev.sqlferry.translator.project.install;

import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.api.Options;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.translator.analysis.Project;
import dev.sqlferry.translator.dialect.Installation;
import dev.sqlferry.translator.dialect.ProjectScripts;
import dev.sqlferry.translator.dialect.TargetDialect;
import dev.sqlferry.translator.dialect.TranslatedDefinition;
import dev.sqlferry.translator.project.override.Revision;
import dev.sqlferry.translator.project.translate.FindingPolicy;
import dev.sqlferry.translator.project.translate.UnitTranslator;
import dev.sqlferry.translator.unit.BoundUnit;
import dev.sqlferry.translator.unit.Lazy;
import dev.sqlferry.translator.unit.UnitGroup;
import dev.sqlferry.translator.unit.UnitOutput;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives the target's installer and layouts what they ask about a run. Nothing is worked out until one of them asks. */
public final class ProjectInstallation implements Installation {
    private final TargetDialect target;
    private final Revision revision;
    private final UnitTranslator translator;
    private final ProjectScripts scripts;
    private final Supplier<InstalledDefinitions> installed;
    private final Supplier<LoadOrder> order;

    public ProjectInstallation(
            TargetDialect target, Revision revision, UnitTranslator translator, ProjectScripts scripts) {
        this.target = target;
        this.revision = revision;
        this.translator = translator;
        this.scripts = scripts;
        this.installed = Lazy.of(() -> new InstalledDefinitions(revision, translator));
        this.order =
                Lazy.of(() -> new LoadOrder(installed.get(), target.installer().needsCalleesFirst()));
    }

    @Override
    public Options options() {
        return revision.options();
    }

    @Override
    public Project project() {
        return translator.project();
    }

    @Override
    public List<UnitGroup> units() {
        return revision.groups().stream().flatMap(List::stream).toList();
    }

    @Override
    public List<UnitOutput> outputs() {
        return revision.outputs().stream().flatMap(List::stream).toList();
    }

    @Override
    public List<UnitOutput> definitions() {
        return installed.get().all();
    }

    @Override
    public List<UnitOutput> inLoadOrder(Predicate<Statement> isWanted) {
        return order.get().ordered(isWanted);
    }

    @Override
    public boolean isOverride(UnitOutput definition) {
        return !installed.get().partsOfOverride(definition).isEmpty();
    }

    @Override
    public UnitOutput repeatable(UnitOutput output) {
        Statement definition = output.definition();
        Statement repeatable = definition == null ? null : target.installer().repeatable(definition);
        return repeatable == null || repeatable.equals(definition) ? output : print(output.unit(), repeatable);
    }

    @Override
    public UnitOutput print(BoundUnit unit, Statement translated) {
        return translator.print(unit, translated);
    }

    @Override
    public boolean ordersText(BoundUnit unit) {
        return translator.ordersText(unit);
    }

    @Override
    public @Nullable UnitOutput withSettings(BoundUnit unit, Options settings) {
        return translator.withSettings(unit, settings);
    }

    @Override
    public ProjectScripts scripts() {
        return scripts;
    }

    /** The definitions as a layout takes them, without those that are written by hand. */
    public List<TranslatedDefinition> translated() {
        return Lists.map(Lists.filter(definitions(), output -> !isOverride(output)), this::translated);
    }

    public TranslatedDefinition translated(UnitOutput output) {
        BoundUnit unit = output.unit();
        return new TranslatedDefinition(
                unit.subject(),
                requireNonNullElse(output.definition(), unit.statement()),
                unit.source(),
                unit.span(),
                unit.parsed().comments(),
                FindingPolicy.diagnostics(unit, options()));
    }
}
