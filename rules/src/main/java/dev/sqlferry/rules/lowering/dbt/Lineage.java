package dev.sqlferry.rules.lowering.dbt;

import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.translator.analysis.Walks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which model depends on which. dbt allows no cycle, so a read that would close one is no dependency. */
final class Lineage {
    private final Map<String, Set<String>> needs = new HashMap<>();
    private final Map<String, List<String>> reads = new LinkedHashMap<>();

    /** For the order of a procedure's steps, which always holds. */
    void follows(String model, String earlier) {
        needs.computeIfAbsent(model, first -> new HashSet<>()).add(earlier);
    }

    /** Of the reads in a cycle, the one that is named last gives way. */
    void reads(String model, String other) {
        reads.computeIfAbsent(model, first -> new ArrayList<>()).add(other);
    }

    /** To be called once, between naming all dependencies and asking for one. */
    void settle() {
        Map<String, Set<String>> cycleOf = new HashMap<>();
        Walks.cycles(reads.keySet(), model -> Lists.concat(needs(model), reads.getOrDefault(model, List.of())))
                .forEach(cycle -> cycle.forEach(model -> cycleOf.put(model, cycle)));
        reads.forEach((model, others) -> {
            Set<String> cycle = cycleOf.getOrDefault(model, Set.of());
            for (String other : others) {
                if (!Walks.reached(List.of(other), next -> cycle.contains(next) ? needs(next) : List.of())
                        .contains(model)) {
                    follows(model, other);
                }
            }
        });
    }

    boolean dependsOn(String model, String other) {
        return needs.getOrDefault(model, Set.of()).contains(other);
    }

    private List<String> needs(String model) {
        return List.copyOf(needs.getOrDefault(model, Set.of()));
    }
}
