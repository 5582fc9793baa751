package dev.sqlferry.translator.catalog;

import dev.sqlferry.grammar.ast.ObjectName;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the owner of definitions that name none, from the code that does name it. */
final class ImpliedOwners {
    private ImpliedOwners() {}

    /**
     * The owners, each with the number of tables that speak for it. Most of an owner's tables that the input lacks must
     * be defined with no owner. Where two owners claim one table, the one with more claims has it.
     */
    static Map<String, Integer> of(
            List<Mentions> files, Predicate<ObjectName> isMissing, Predicate<String> hasNoOwner) {
        Map<String, Set<String>> claims = new HashMap<>();
        Map<String, Integer> doubts = new HashMap<>();
        Set<ObjectName> copied = new HashSet<>();
        files.forEach(file -> copied.addAll(file.copied()));
        files.stream()
                .flatMap(file -> file.owned().stream())
                .distinct()
                .filter(isMissing)
                .forEach(table -> {
                    if (hasNoOwner.test(table.name()) && !copied.contains(table)) {
                        claims.computeIfAbsent(table.schema(), owner -> new HashSet<>())
                                .add(table.name());
                    } else {
                        doubts.merge(table.schema(), 1, Integer::sum);
                    }
                });
        copied.stream().filter(isMissing).forEach(table -> claims.remove(table.schema()));
        claims.entrySet().removeIf(claim -> claim.getValue().size() < doubts.getOrDefault(claim.getKey(), 0));
        Map<String, Integer> owners = new HashMap<>();
        claims.forEach((owner, tables) -> {
            if (claims.entrySet().stream()
                    .noneMatch(other -> !other.getKey().equals(owner)
                            && other.getValue().size() >= tables.size()
                            && !Collections.disjoint(other.getValue(), tables))) {
                owners.put(owner, tables.size());
            }
        });
        return owners;
    }
}
