package dev.sqlferry.cli.report;

import dev.sqlferry.translator.unit.Checksum;
import java.util.regex.Pattern;

/** Short names for pieces of source, which stay the same when a piece moves or is indented anew. */
final class Digests {
    private static final int LENGTH = 12;
    private static final Pattern BLANKS = Pattern.compile("\\s+");

    private Digests() {}

    static String of(String source) {
        return Checksum.quick(BLANKS.matcher(source).replaceAll("")).substring(0, LENGTH);
    }
}
