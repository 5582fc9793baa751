package dev.sqlferry.cli.reconcile.rows;

import dev.sqlferry.grammar.ast.Lists;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;

/**
 * Some of the buckets into which the hashes of keys put rows.
 *
 * @param count how many there are in all, a power of two
 */
record Buckets(long count, Set<Long> chosen) {
    static final Buckets ALL = new Buckets(1, Set.of(0L));
    /** Oracle's limit for a list. */
    private static final int LONGEST_LIST = 1000;

    /** The rows in a bucket, and the sum of their hashes. A sum, unlike XOR, notices two more copies of a row. */
    record Total(long rows, BigInteger sum) {
        Total plus(Total other) {
            return new Total(rows + other.rows, sum.add(other.sum));
        }
    }

    boolean have(long keyHash) {
        return chosen.contains(keyHash % count);
    }

    /** The WHERE clause that keeps them, if any. */
    String where(String keyHash) {
        if (count == 1) {
            return "";
        }
        List<String> numbers = chosen.stream().sorted().map(String::valueOf).toList();
        List<String> lists = Lists.generate(
                (numbers.size() + LONGEST_LIST - 1) / LONGEST_LIST,
                i -> String.join(
                        ", ", numbers.subList(i * LONGEST_LIST, Math.min((i + 1) * LONGEST_LIST, numbers.size()))));
        return " WHERE "
                + String.join(
                        " OR ", Lists.map(lists, list -> "MOD(" + keyHash + ", " + count + ") IN (" + list + ")"));
    }
}
