package dev.sqlferry.cli.report;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.sqlferry.api.Unit;
import dev.sqlferry.cli.report.Snapshot.Entry;
import dev.sqlferry.grammar.ast.Lists;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds, for each unit, the one that it was in an earlier report. The surest signs are tried first. */
final class UnitPairs {
    private static final int NONE = -1;

    /** What two units must share. Null leaves a unit for later signs. */
    private interface Sign {
        @Nullable
        List<?> of(Side side, int unit);
    }

    private static final class Side {
        final List<Entry> units;
        final int[] partners;
        final Map<List<String>, Long> namesakes;
        /** For each unit, the last one before it in its file that has a partner, by its earlier index. */
        final int[] follows;

        Side(List<Entry> units) {
            this.units = units;
            this.partners = new int[units.size()];
            this.follows = new int[units.size()];
            this.namesakes = units.stream().collect(groupingBy(UnitPairs::fullName, counting()));
            Arrays.fill(partners, NONE);
        }

        void noteNeighbours(boolean isEarlier) {
            int last = NONE;
            for (int i = 0; i < units.size(); i++) {
                if (i > 0 && !units.get(i).file().equals(units.get(i - 1).file())) {
                    last = NONE;
                }
                follows[i] = last;
                if (partners[i] != NONE) {
                    last = isEarlier ? i : partners[i];
                }
            }
        }
    }

    private final Side earlier;
    private final Side now;

    UnitPairs(List<Entry> earlierUnits, List<Entry> units) {
        this.earlier = new Side(belowSameFolder(earlierUnits, units));
        this.now = new Side(units);
        boolean hasDigests = Lists.all(earlierUnits, unit -> !unit.digest().isEmpty());
        if (hasDigests) {
            pair((side, i) ->
                    Lists.append(fullName(side.units.get(i)), side.units.get(i).digest()));
        } else {
            pair((side, i) ->
                    List.of(fullName(side.units.get(i)), side.namesakes.getOrDefault(fullName(side.units.get(i)), 0L)));
            pair((side, i) -> List.of(
                    fullName(side.units.get(i)),
                    length(side.units.get(i)),
                    side.units.get(i).status()));
        }
        pair((side, i) -> ifDefinition(side.units.get(i), fullName(side.units.get(i))));
        pair((side, i) -> ifDefinition(
                side.units.get(i),
                List.of(side.units.get(i).kind(), side.units.get(i).name())));
        if (hasDigests) {
            pair((side, i) -> List.of(side.units.get(i).digest()));
        }
        // What is left was edited in its place. One that did not parse had no kind or name to go by.
        earlier.noteNeighbours(true);
        now.noteNeighbours(false);
        pair((side, i) -> List.of(fullName(side.units.get(i)), side.follows[i]));
        pair((side, i) -> side == now || isUnparsed(side.units.get(i)) ? place(side, i) : null);
        pair((side, i) -> side == earlier || isUnparsed(side.units.get(i)) ? place(side, i) : null);
    }

    /** The earlier self of one of today's units, or null if it is new. */
    @Nullable
    Entry earlier(int unit) {
        return now.partners[unit] == NONE ? null : earlier.units.get(now.partners[unit]);
    }

    /** The earlier units that are no longer there. */
    List<Entry> removed() {
        return IntStream.range(0, earlier.units.size())
                .filter(i -> earlier.partners[i] == NONE)
                .mapToObj(earlier.units::get)
                .toList();
    }

    /** Units with the same sign are paired in their order. */
    private void pair(Sign sign) {
        Map<List<?>, Deque<Integer>> waiting = new HashMap<>();
        for (int i = 0; i < earlier.units.size(); i++) {
            List<?> key = earlier.partners[i] == NONE ? sign.of(earlier, i) : null;
            if (key != null) {
                waiting.computeIfAbsent(key, same -> new ArrayDeque<>()).add(i);
            }
        }
        for (int i = 0; i < now.units.size() && !waiting.isEmpty(); i++) {
            Deque<Integer> same = now.partners[i] == NONE ? waiting.get(sign.of(now, i)) : null;
            if (same != null && !same.isEmpty()) {
                now.partners[i] = same.remove();
                earlier.partners[now.partners[i]] = i;
            }
        }
    }

    private static List<String> fullName(Entry unit) {
        return List.of(unit.file(), unit.kind(), unit.name());
    }

    private static int length(Entry unit) {
        return unit.endLine() - unit.line();
    }

    private static List<?> place(Side side, int unit) {
        return List.of(side.units.get(unit).file(), side.follows[unit]);
    }

    private static @Nullable List<?> ifDefinition(Entry unit, List<?> key) {
        return Unit.isDefinition(unit.kind()) && !unit.name().isEmpty() ? key : null;
    }

    private static boolean isUnparsed(Entry unit) {
        return unit.status() == Unit.Outcome.UNPARSED;
    }

    /** The earlier run may have been in another folder: its paths lose the start that makes most of them today's. */
    private static List<Entry> belowSameFolder(List<Entry> earlier, List<Entry> now) {
        Set<String> files = now.stream().map(Entry::file).collect(Collectors.toSet());
        Map<String, Integer> votes = new TreeMap<>();
        for (String file : earlier.stream().map(Entry::file).distinct().toList()) {
            int start = 0;
            do {
                if (files.contains(file.substring(start))) {
                    votes.merge(file.substring(0, start), 1, Integer::sum);
                }
                start = file.indexOf('/', start) + 1;
            } while (start > 0);
        }
        String folder = votes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
        return Lists.map(
                earlier,
                unit -> new Entry(
                        unit.file().startsWith(folder) ? unit.file().substring(folder.length()) : unit.file(),
                        unit.line(),
                        unit.endLine(),
                        unit.kind(),
                        unit.name(),
                        unit.status(),
                        unit.digest()));
    }
}
