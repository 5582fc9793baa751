package dev.sqlferry.cli.extract;

import dev.sqlferry.cli.data.Database;
import dev.sqlferry.cli.workspace.Refusal;
import dev.sqlferry.grammar.ast.Lists;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The text of each object that was read, and the reason for each that was not. */
public final class Definitions {
    /** {@code kind} is in words, such as {@code package body}. */
    record Name(String owner, String kind, String name) {}

    /** Reads one object. */
    interface Text {
        String read() throws SQLException;
    }

    private static final Comparator<Name> ORDER =
            Comparator.comparing(Name::owner).thenComparing(Name::kind).thenComparing(Name::name);

    private final Database source;
    private final Set<String> owners = new TreeSet<>();
    private final Map<Name, String> texts = new TreeMap<>(ORDER);
    private final Map<Name, String> leftOut = new TreeMap<>(ORDER);

    /** With no {@code wanted} owners, it reads all that are not the vendor's. */
    public Definitions(Database source, Dictionary dictionary, List<String> wanted) {
        this.source = source;
        try (Connection session = source.open()) {
            List<Dictionary.Owner> all = dictionary.open(session);
            wanted.forEach(name -> owners.add(find(all, name)));
            if (wanted.isEmpty()) {
                all.stream().filter(owner -> !owner.isSystem()).forEach(owner -> owners.add(owner.name()));
            }
            for (String owner : owners) {
                dictionary.read(session, owner, this);
            }
        } catch (SQLException e) {
            throw new Refusal("cannot read the dictionary: " + source.describe(e));
        } catch (Refusal e) {
            throw e;
        } catch (RuntimeException e) {
            throw Database.internalError(source.describe(e), e);
        }
        if (texts.isEmpty() && leftOut.isEmpty()) {
            throw new Refusal("found no definition; check --owner, and what this user may see");
        }
    }

    public int count() {
        return texts.size();
    }

    public List<String> reasons() {
        return leftOut.entrySet().stream()
                .map(entry -> entry.getKey().kind() + " " + entry.getKey().owner() + "."
                        + entry.getKey().name() + ": " + entry.getValue())
                .toList();
    }

    Set<String> owners() {
        return owners;
    }

    Map<Name, String> texts() {
        return texts;
    }

    Set<Name> leftOut() {
        return leftOut.keySet();
    }

    void append(Name name, String text) {
        texts.merge(name, text, String::concat);
    }

    /** An object that cannot be read costs only itself. */
    void attempt(Name name, Text text) {
        try {
            append(name, text.read());
        } catch (SQLException e) {
            leaveOut(name, source.describe(e));
        }
    }

    void leaveOut(Name name, String reason) {
        leftOut.put(name, reason);
    }

    private static String find(List<Dictionary.Owner> all, String wanted) {
        List<String> names = Lists.map(all, Dictionary.Owner::name);
        String found = names.contains(wanted) ? wanted : Lists.find(names, wanted::equalsIgnoreCase);
        if (found == null) {
            throw new Refusal("the source has no owner " + wanted + " that this user may see");
        }
        return found;
    }
}
