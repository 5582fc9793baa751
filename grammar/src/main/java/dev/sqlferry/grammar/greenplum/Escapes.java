package dev.sqlferry.grammar.greenplum;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the backslash escapes of E'...' and of COPY's text format. */
final class Escapes {
    private static final Pattern ESCAPE =
            Pattern.compile("(?s)''|\\\\(?:([0-7]{1,3})|x(\\p{XDigit}{1,2})|u(\\p{XDigit}{4})|U(\\p{XDigit}{8})|(.))");

    private Escapes() {}

    /** Null if an escape is a byte that is no character by itself. */
    static @Nullable String decoded(String written, boolean doublesQuotes) {
        StringBuilder value = new StringBuilder();
        Matcher escape = ESCAPE.matcher(written);
        int done = 0;
        while (escape.find()) {
            value.append(written, done, escape.start());
            done = escape.end();
            if (escape.group().equals("''")) {
                value.append(doublesQuotes ? "'" : "''");
                continue;
            }
            long code = code(escape);
            boolean isByte = escape.group(1) != null || escape.group(2) != null;
            if (code == 0 || code > (isByte ? Byte.MAX_VALUE : Character.MAX_CODE_POINT)) {
                return null;
            }
            value.appendCodePoint((int) code);
        }
        return value.append(written, done, written.length()).toString();
    }

    private static long code(Matcher escape) {
        if (escape.group(1) != null) {
            return Long.parseLong(escape.group(1), 8);
        }
        if (escape.group(5) == null) {
            return Long.parseLong(escape.group().substring(2), 16);
        }
        int named = "bfnrt".indexOf(escape.group(5));
        return named < 0 ? escape.group(5).codePointAt(0) : "\b\f\n\r\t".charAt(named);
    }
}
