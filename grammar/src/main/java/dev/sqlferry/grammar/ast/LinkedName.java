package dev.sqlferry.grammar.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table across a database link. Until it is bound, its name holds the link in the place of a schema, behind a mark that no
 * name has.
 *
 * @param owner its schema on the other side, if that is stated
 */
public record LinkedName(String link, @Nullable String owner, String table) {
    private static final String MARK = "\1";

    public static LinkedName of(List<String> link, ObjectName table) {
        return new LinkedName(String.join(".", link), table.schema(), table.name());
    }

    /** Null for a name of this database. */
    public static @Nullable LinkedName in(ObjectName name) {
        if (name.schema() == null || !name.schema().startsWith(MARK)) {
            return null;
        }
        String[] parts = name.schema().split(MARK, -1);
        return new LinkedName(parts[1], parts.length > 2 ? parts[2] : null, name.name());
    }

    public ObjectName written() {
        return new ObjectName(MARK + link + (owner == null ? "" : MARK + owner), table);
    }

    /** The schema that the other side's tables are imported into. */
    public String schema() {
        return link.replace('.', '_') + "_link" + (owner == null ? "" : "_" + owner);
    }
}
