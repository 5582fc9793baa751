package dev.sqlferry.rules.lowering.packages;

import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Script.Manual;
import dev.sqlferry.translator.analysis.Summary;
import dev.sqlferry.translator.engine.RuleContext;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Whether a package has, or will have, routines that its user writes. Those may do anything with its variables. */
final class HandWrittenCode {
    /** The packages with manual work. */
    private static final Summary<Set<String>> UNFINISHED = new Summary<>(project -> project.routines().stream()
            .filter(routine -> !project.steps(routine, Manual.class).isEmpty())
            .map(routine -> String.valueOf(routine.name().schema()))
            .collect(Collectors.toSet()));

    private HandWrittenCode() {}

    static boolean isFor(ObjectName member, RuleContext context) {
        String owner = member.schema() + ".";
        return Lists.any(
                context.options().overrides(),
                file -> (file.name() + file.text()).toLowerCase(Locale.ROOT).contains(owner));
    }

    static boolean isNeededBy(ObjectName member, RuleContext context) {
        return UNFINISHED.of(context).contains(member.schema());
    }
}
