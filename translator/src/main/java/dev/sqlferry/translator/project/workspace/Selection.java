package dev.sqlferry.translator.project.workspace;

import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.translator.catalog.FilePaths;
import dev.sqlferry.translator.project.parse.Words;
import dev.sqlferry.translator.project.workspace.Part.Offer;
import dev.sqlferry.translator.project.workspace.Part.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The parts of a project that bear on some of its files: all that those use, however indirectly, the callers of their
 * routines, and the statements that change their tables. Files go by their positions in the project.
 */
public final class Selection {
    private static final Pattern TERMINATOR = Pattern.compile("\\s*;?\\s*(?:(?<=\\n)[ \\t]*/[ \\t]*(?:\\n|$))?");

    private final List<String> names;
    private final List<Outline> outlines;
    private final Map<Integer, List<Integer>> filesOffering = new HashMap<>();
    private final Map<Integer, Contents> opened = new HashMap<>();
    private final Set<Part> kept = new HashSet<>();
    private final Set<Integer> touched = new HashSet<>();

    private record Placed(int file, Part part) {}

    private record Offered(Placed placed, int identity) {}

    private record Contents(List<Placed> parts, Map<Integer, List<Offered>> offers) {}

    public Selection(List<String> names, List<Outline> outlines, Set<Integer> wanted) {
        this.names = names;
        this.outlines = outlines;
        for (int file = 0; file < outlines.size(); file++) {
            for (int name : outlines.get(file).offered) {
                filesOffering.computeIfAbsent(name, key -> new ArrayList<>()).add(file);
            }
        }
        List<Placed> start = new ArrayList<>();
        for (int file : new TreeSet<>(wanted)) {
            for (Placed placed : open(file).parts()) {
                start.add(placed);
                if (placed.part().role == Role.PACKAGE_SPECIFICATION) {
                    start.addAll(needs(placed, true));
                }
            }
        }
        keepWithAllThatTheyUse(start);
        keepUsers(start);
        // A default schema comes from the scripts that run a file, and from those that any of them has run before.
        touchAll(file -> List.of(Words.ofCallerOf(names.get(file))));
        touchAll(file -> open(file).parts().stream()
                .filter(placed -> placed.part().role == Role.SCENE)
                .flatMap(placed -> Arrays.stream(placed.part().changed).boxed())
                .toList());
    }

    public boolean needs(int file) {
        return touched.contains(file);
    }

    /** A file's text without the parts that are not needed. */
    public String excerpt(int file, SourceText source) {
        String text = source.text();
        StringBuilder excerpt = new StringBuilder();
        Matcher terminator = TERMINATOR.matcher(text).useTransparentBounds(true);
        int position = 0;
        for (Placed placed : open(file).parts()) {
            Span span = placed.part().span;
            // The file may have been cut short since it was outlined.
            if (!kept.contains(placed.part()) && span.start() >= position && span.end() <= text.length()) {
                excerpt.append(text, position, span.start()).append('\n');
                position = terminator.region(span.end(), text.length()).lookingAt() ? terminator.end() : span.end();
            }
        }
        return excerpt.append(text, position, text.length()).toString();
    }

    private void keepWithAllThatTheyUse(List<Placed> start) {
        Deque<Placed> waiting = new ArrayDeque<>(start);
        while (!waiting.isEmpty()) {
            Placed next = waiting.pop();
            if (keep(next)) {
                // A specification names every routine of its package, and uses none.
                waiting.addAll(needs(next, next.part().role != Role.PACKAGE_SPECIFICATION));
            }
        }
    }

    /** Of a user, only its handlers, transactions and writes matter. So it brings enough to bind, and no more. */
    private void keepUsers(List<Placed> start) {
        Set<Integer> seenTexts = new HashSet<>();
        start.forEach(placed -> seenTexts.add(placed.part().textHash));
        Deque<Placed> waiting = new ArrayDeque<>(start);
        while (!waiting.isEmpty()) {
            Part used = waiting.pop().part();
            for (Placed user : users(used)) {
                if (seenTexts.add(user.part().textHash)) {
                    keep(user);
                    needs(user, false).forEach(this::keep);
                    if (used.role != Role.TABLE && user.part().role != Role.TABLE) {
                        waiting.add(user);
                    }
                }
            }
        }
    }

    /** Adds the commands of the files that offer what a needed file asks for, and so on. */
    private void touchAll(IntFunction<List<Integer>> asked) {
        for (Deque<Integer> waiting = new ArrayDeque<>(touched); !waiting.isEmpty(); ) {
            for (int name : asked.apply(waiting.pop())) {
                waiting.addAll(Lists.filter(filesOffering.getOrDefault(name, List.of()), touched::add));
            }
        }
    }

    private boolean keep(Placed placed) {
        touched.add(placed.file());
        return kept.add(placed.part());
    }

    private List<Placed> needs(Placed user, boolean withMembers) {
        Part part = user.part();
        List<Offered> candidates = new ArrayList<>();
        Set<Integer> packagesInSight = new HashSet<>();
        for (int name : part.isOfPackage()
                ? IntStream.concat(Arrays.stream(part.words), IntStream.of(part.owner))
                        .toArray()
                : part.words) {
            for (int file : filesOffering.getOrDefault(name, List.of())) {
                for (Offered offered : open(file).offers().getOrDefault(name, List.of())) {
                    candidates.add(offered);
                    packagesInSight.add(name);
                    if (offered.placed().part().role == Role.SYNONYM) {
                        Arrays.stream(offered.placed().part().words).forEach(packagesInSight::add);
                    }
                }
            }
        }
        candidates.removeIf(offered -> offered.placed().part().role == Role.MEMBER
                && !(withMembers && packagesInSight.contains(offered.placed().part().owner)));
        return chosen(candidates, user.file());
    }

    /** Of several files that define one object, the catalog takes the nearest; for a package, the first. */
    private List<Placed> chosen(List<Offered> candidates, int userFile) {
        Map<Integer, Integer> best = new HashMap<>();
        for (Offered offered : candidates) {
            best.merge(
                    offered.identity(),
                    offered.placed().file(),
                    (first, later) -> !offered.placed().part().isOfPackage()
                                    && nearness(later, userFile) > nearness(first, userFile)
                            ? later
                            : first);
        }
        return Lists.map(
                Lists.filter(
                        candidates,
                        offered -> Objects.equals(
                                best.get(offered.identity()), offered.placed().file())),
                Offered::placed);
    }

    private int nearness(int file, int other) {
        return FilePaths.nearness(names.get(file), names.get(other));
    }

    private List<Placed> users(Part used) {
        boolean isCalled = used.role == Role.ROUTINE || used.role == Role.MEMBER || used.role == Role.SYNONYM;
        if (!isCalled && used.role != Role.TABLE) {
            return List.of();
        }
        int name = used.offers.get(0).name();
        List<Placed> users = new ArrayList<>();
        for (int file = 0; file < outlines.size(); file++) {
            int[] words = outlines.get(file).words;
            if (Words.contains(words, name) && (used.role != Role.MEMBER || Words.contains(words, used.owner))) {
                users.addAll(Lists.filter(
                        open(file).parts(),
                        user -> isCalled
                                ? mayCall(user.part(), name, used)
                                : Words.contains(user.part().changed, name)));
            }
        }
        return users;
    }

    private static boolean mayCall(Part user, int name, Part routine) {
        return user.role != Role.PACKAGE_SPECIFICATION
                && Words.contains(user.words, name)
                && (routine.role != Role.MEMBER
                        || user.owner == routine.owner
                        || Words.contains(user.words, routine.owner));
    }

    private Contents open(int file) {
        return opened.computeIfAbsent(file, key -> {
            List<Placed> parts = Lists.map(outlines.get(file).parts(), part -> new Placed(file, part));
            Map<Integer, List<Offered>> offers = new HashMap<>();
            for (Placed placed : parts) {
                for (Offer offer : placed.part().offers) {
                    offers.computeIfAbsent(offer.name(), name -> new ArrayList<>())
                            .add(new Offered(placed, offer.identity()));
                }
            }
            return new Contents(parts, offers);
        });
    }
}
