package dev.sqlferry.cli.report;

import dev.sqlferry.api.Finding;
import dev.sqlferry.api.MissingObject;
import dev.sqlferry.api.Severity;
import dev.sqlferry.api.Unit;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.translator.analysis.Walks;
import dev.sqlferry.translator.project.graph.Contribution;
import dev.sqlferry.translator.project.graph.Edge;
import dev.sqlferry.translator.project.graph.Vertex;
import dev.sqlferry.translator.project.run.ProjectTranslation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What stands in the way: the causes of manual work, and the objects that are missing. The HTML report reads their components by name. */
final class Blockers {
    /** {@code direct} units have the cause themselves. {@code blocked} adds all that call or use them, however indirectly. */
    record Cause(String code, String message, int direct, int blocked) {}

    /** {@code users} are indexes of units. */
    record Missing(String name, String kind, List<Integer> users) {}

    private final ProjectTranslation translation;
    private final List<Unit> units;
    private final Map<Vertex, Set<Integer>> users = new HashMap<>();

    Blockers(ProjectTranslation translation) {
        this.translation = translation;
        this.units = translation.units();
        for (int i = 0; i < units.size(); i++) {
            Contribution part = translation.contribution(units.get(i));
            for (Edge edge : Lists.filter(part.edges(), use -> use.from().equals(part.owner()))) {
                if (edge.use() != Edge.Use.NEEDS) {
                    users.computeIfAbsent(edge.to(), vertex -> new HashSet<>()).add(i);
                }
            }
        }
    }

    /** Those that block most come first. */
    List<Cause> causes() {
        Map<List<String>, Set<Integer>> direct = new LinkedHashMap<>();
        for (int i = 0; i < units.size(); i++) {
            for (Finding finding :
                    Lists.filter(translation.findings(units.get(i)), found -> found.severity() == Severity.MANUAL)) {
                direct.computeIfAbsent(List.of(finding.code(), finding.message()), cause -> new HashSet<>())
                        .add(i);
            }
        }
        List<Set<Integer>> usersOfUnit = Lists.map(
                units,
                unit -> unit.isDefinition()
                        ? users.getOrDefault(translation.contribution(unit).owner(), Set.of())
                        : Set.of());
        return direct.entrySet().stream()
                .map(cause -> new Cause(
                        cause.getKey().get(0),
                        cause.getKey().get(1),
                        cause.getValue().size(),
                        Walks.reached(cause.getValue(), usersOfUnit::get).size()))
                .sorted(Comparator.comparingInt(cause -> -cause.blocked()))
                .toList();
    }

    /** Those that are used most come first. */
    List<Missing> missing() {
        Map<MissingObject, List<Integer>> unitsUsing = new HashMap<>();
        for (int i = 0; i < units.size(); i++) {
            for (MissingObject object : Set.copyOf(translation.missingObjects(units.get(i)))) {
                unitsUsing.computeIfAbsent(object, first -> new ArrayList<>()).add(i);
            }
        }
        return translation.missingObjects().stream()
                .map(object -> new Missing(object.name(), object.kind(), unitsUsing.getOrDefault(object, List.of())))
                .sorted(Comparator.comparingInt(object -> -object.users().size()))
                .toList();
    }
}
