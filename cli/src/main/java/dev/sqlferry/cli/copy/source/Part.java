package dev.sqlferry.cli.copy.source;

import dev.sqlferry.grammar.ast.Lists;
import java.util.List;

/**
 * The rows of a table that one transaction moves. Both are the source's SQL.
 *
 * @param relation the table, or one of its partitions
 * @param condition empty for all rows
 */
public record Part(String relation, String condition) {
    /** One for each value that {@code hash}, a number from 0 to {@code count - 1}, can have. */
    static List<Part> byHash(String relation, String hash, int count) {
        return count == 1
                ? List.of(new Part(relation, ""))
                : Lists.generate(count, i -> new Part(relation, hash + " = " + i));
    }

    /** All that follows FROM. */
    public String from(String asOf) {
        return relation + asOf + (condition.isEmpty() ? "" : " WHERE " + condition);
    }
}
