package dev.sqlferry.rules.host.python.program;

import static dev.sqlferry.rules.host.python.tree.Python.DB;

import dev.sqlferry.api.TranslatedFile;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.ast.TextExpr.Splice;
import dev.sqlferry.rules.host.python.code.Names;
import dev.sqlferry.rules.host.python.tree.Py;
import dev.sqlferry.rules.host.python.tree.PythonPrinter;
import dev.sqlferry.rules.host.python.tree.Step;
import dev.sqlferry.rules.lowering.common.HostedEngine;
import dev.sqlferry.translator.dialect.Installation;
import dev.sqlferry.translator.dialect.ProgramLayout;
import dev.sqlferry.translator.dialect.TargetDialect;
import dev.sqlferry.translator.print.MarkedNames;
import dev.sqlferry.translator.print.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts the translated units together: as one module, or as a package with a module for each source file. */
public record Program(TargetDialect target, HostedEngine engine, PythonRuntime runtime) implements ProgramLayout {
    private static final String BETWEEN = "\n\n\n";

    @Override
    public String single(Installation run) {
        Set<String> needs = run.scripts().needs();
        Spelling spelling = target.spelling().noting(needs);
        Modules modules = new Modules(run, names(run));
        List<String> code = new ArrayList<>();
        List<Step> runs = new ArrayList<>(setup(run, true));
        for (Modules.Module module : modules.all()) {
            code.addAll(module.definitions());
            List<Step> steps = modules.steps(module);
            if (!steps.isEmpty() || modules.all().size() > 1) {
                code.add(PythonPrinter.text(List.of(Modules.runner(module.runner(), steps)), spelling));
                runs.add(new Step.Evaluate(Py.call(module.runner(), DB)));
            }
        }
        code.add(PythonPrinter.text(Modules.main(runs, needs), spelling));
        code.add(PythonPrinter.text(Modules.commandLine(), spelling));
        Set<String> used = globalsIn(needs);
        Collection<String> library = runtime.definitions(
                        used, new RunFacts(run, target.spelling(), names(run)).definitions())
                .values();
        library.forEach(definition -> used.addAll(PythonRuntime.namesIn(definition)));
        return joined(Lists.concat(
                Lists.prepend(
                        "\"\"\"Converted by sqlferry. main(connection) runs it.\"\"\"\n\n"
                                + PythonRuntime.imports(used),
                        List.copyOf(library)),
                code));
    }

    @Override
    public List<TranslatedFile> modules(Installation run) {
        Modules modules = new Modules(run, names(run));
        return Lists.map(
                modules.all(),
                module -> new TranslatedFile(
                        module.file(),
                        joined(Lists.append(
                                module.definitions(),
                                PythonPrinter.text(
                                        List.of(Modules.runner(module.runner(), modules.steps(module))),
                                        target.spelling())))));
    }

    private Names names(Installation run) {
        return Names.of(run.project(), runtime.reservedNames());
    }

    /** What a session needs first and, if it {@code installs}, the engine's helpers and the schemas. */
    private List<Step> setup(Installation run, boolean installs) {
        Set<String> needs = run.scripts().needs();
        boolean ordersText =
                Lists.any(run.outputs(), output -> output.unit().diagnostics().ordersText());
        List<String> scripts = Lists.concat(
                List.of(
                        installs
                                ? engine.runtime().definitions(needs)
                                : engine.runtime().sessionSetup(needs),
                        ordersText ? engine.runtime().orderCheck() : ""),
                run.scripts().schemas().stream()
                        .map(schema -> "CREATE SCHEMA IF NOT EXISTS "
                                + (Marks.in(schema)
                                        ? MarkedNames.name(engine.spelling(), schema)
                                        : engine.schema(schema)))
                        .toList());
        return Lists.map(
                Lists.filter(scripts, script -> !script.isBlank()),
                script -> Step.session("set_up", new Py.Sql(new Splice(Meta.NONE, script), Span.NONE, Map.of())));
    }

    private static Set<String> globalsIn(Set<String> needs) {
        return needs.stream()
                .filter(need -> need.startsWith(PythonPrinter.GLOBAL))
                .map(need -> need.substring(PythonPrinter.GLOBAL.length()))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static String joined(List<String> parts) {
        return parts.stream()
                .map(String::stripTrailing)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(BETWEEN, "", "\n"));
    }
}
