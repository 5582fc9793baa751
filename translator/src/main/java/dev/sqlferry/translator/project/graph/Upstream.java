package dev.sqlferry.translator.project.graph;

import dev.sqlferry.grammar.ast.Ddl.CreateRole;
import dev.sqlferry.grammar.ast.Ddl.CreateSchema;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Script.SessionSetting;
import dev.sqlferry.grammar.ast.Script.UseSchema;
import dev.sqlferry.translator.unit.UnitGroup;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Keeps only the units that some objects need. */
public final class Upstream {

    private Upstream() {}

    /** A file that has nothing of use is left with no units. */
    public static List<List<UnitGroup>> select(List<List<UnitGroup>> files, GraphBuilder builder, List<String> names) {
        DependencyGraph graph = builder.graph();
        Set<Vertex> needed = graph.upstream(
                names.stream().flatMap(name -> graph.named(name).stream()).toList());
        Predicate<UnitGroup> isNeeded =
                group -> needed.contains(builder.contribution(group).owner()) || group.subject() instanceof CreateRole;
        Predicate<UnitGroup> isKept =
                isNeeded.or(group -> steersSession(group) && !needed.contains(builder.job(group.file())));
        return Lists.map(files, file -> Lists.any(file, isNeeded) ? Lists.filter(file, isKept) : List.of());
    }

    /** A unit that those after it may rely on, such as a DATABASE statement. */
    private static boolean steersSession(UnitGroup group) {
        return group.subject() instanceof UseSchema
                || group.subject() instanceof SessionSetting
                || group.subject() instanceof CreateSchema;
    }
}
