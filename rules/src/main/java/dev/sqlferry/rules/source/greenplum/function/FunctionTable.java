package dev.sqlferry.rules.source.greenplum.function;

import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.translator.engine.Resources;
import dev.sqlferry.translator.ir.Notation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rows of functions.txt, whose head gives their format. */
public final class FunctionTable {
    private static final String ROWS = "rows of ";
    private static final Map<String, Entry> ENTRIES = read();

    /** {@code translation} is null where the table has none. */
    public record Entry(
            String result,
            boolean givesRows,
            String arguments,
            @Nullable String translation) {
        public char argument(int index) {
            return arguments.charAt(Math.min(index, arguments.length() - 1));
        }
    }

    private FunctionTable() {}

    private static Map<String, Entry> read() {
        Map<String, Entry> entries = new HashMap<>();
        for (List<String> row : Resources.rows(FunctionTable.class, "functions.txt")) {
            Entry entry = new Entry(
                    row.get(1).replace(ROWS, ""),
                    row.get(1).startsWith(ROWS),
                    row.get(2),
                    row.get(3).equals("-") ? null : row.get(3));
            for (String name : row.get(0).split(", ", -1)) {
                entries.put(name, entry);
                entries.putIfAbsent(
                        name.replaceFirst("/\\d", ""), new Entry(entry.result(), entry.givesRows(), "*", null));
            }
        }
        return entries;
    }

    public static boolean isKnown(String name) {
        return ENTRIES.containsKey(name) || GreenplumFunction.CATALOG.named(name) instanceof Notation;
    }

    public static @Nullable Entry of(Call call) {
        return ENTRIES.getOrDefault(call.name() + "/" + call.arguments().size(), ENTRIES.get(call.name()));
    }

    public static boolean givesRows(Node node) {
        Entry entry = node instanceof Call call ? of(call) : null;
        return entry != null && entry.givesRows();
    }
}
