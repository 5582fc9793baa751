package dev.sqlferry.cli.reconcile.rows;

import dev.sqlferry.cli.data.value.Column;
import org.jspecify.annotations.Nullable;

/** Oracle 12c and later. */
final class OracleHashing implements Hashing {
    @Override
    public @Nullable String text(Column column) {
        String name = column.sql();
        // STANDARD_HASH takes no LOB, and national text would pass through the database's character set.
        if (column.isLarge() || column.typeName().matches("n(var)?char2?")) {
            return null;
        }
        return switch (column.form()) {
            case EXACT ->
                "CASE WHEN ABS(%1$s) < 1 THEN REPLACE(TO_CHAR(%1$s, 'TM9'), '.', '0.') ELSE TO_CHAR(%1$s, 'TM9') END"
                        .formatted(name);
            case REAL -> "LOWER(RAWTOHEX(UTL_RAW.CAST_FROM_BINARY_FLOAT(" + name + ")))";
            case DOUBLE -> "LOWER(RAWTOHEX(UTL_RAW.CAST_FROM_BINARY_DOUBLE(" + name + ")))";
            case TEXT -> name;
            case PADDED -> "RTRIM(" + name + ")";
            case BYTES -> "'\\x' || LOWER(RAWTOHEX(" + name + "))";
            case TIMESTAMP -> moment(name, column.scale() > 0);
            case TIMESTAMP_TZ -> moment("SYS_EXTRACT_UTC(" + name + ")", true) + " || '+00'";
            case BOOLEAN, DATE, TIME, TIME_TZ, INTERVAL, PERIOD, OTHER -> null;
        };
    }

    @Override
    public String md5(String text) {
        return "LOWER(RAWTOHEX(STANDARD_HASH(CONVERT(" + text + ", 'AL32UTF8'), 'MD5')))";
    }

    @Override
    public String number(String hash, int first, int count) {
        return "TO_NUMBER(SUBSTR(%s, %d, %d), '%s')".formatted(hash, first, count, "x".repeat(count));
    }

    /** Text of no characters is NULL. */
    @Override
    public String sized(String text) {
        return "NVL(LENGTH(" + text + "), 0) || ':' || " + text;
    }

    /** A concatenation with NULL is not NULL. */
    @Override
    public String orElse(Column column, String text, String ifNull) {
        return "CASE WHEN " + column.sql() + " IS NULL THEN '" + ifNull + "' ELSE " + text + " END";
    }

    @Override
    public int widthLimit() {
        return 4000;
    }

    /** The year's sign is a blank, or a minus before Christ. */
    private static String moment(String value, boolean hasFraction) {
        return hasFraction
                ? "RTRIM(RTRIM(LTRIM(TO_CHAR(" + value + ", 'SYYYY-MM-DD HH24:MI:SS.FF9')), '0'), '.')"
                : "LTRIM(TO_CHAR(" + value + ", 'SYYYY-MM-DD HH24:MI:SS'))";
    }
}
