package dev.sqlferry.cli.reconcile.rows;

import dev.sqlferry.cli.data.value.Column;
import org.jspecify.annotations.Nullable;

/** Trino. */
final class TrinoHashing implements Hashing {
    @Override
    public @Nullable String text(Column column) {
        String name = column.sql();
        String plain = "CAST(" + name + " AS varchar)";
        return switch (column.form()) {
            case BOOLEAN, TEXT -> plain;
            case PADDED -> "rtrim(" + plain + ", ' ')";
            case EXACT, TIME, TIMESTAMP -> withoutZeros(plain);
            case REAL -> "lower(to_hex(to_ieee754_32(" + name + ")))";
            case DOUBLE -> "lower(to_hex(to_ieee754_64(" + name + ")))";
            case BYTES -> "'\\x' || lower(to_hex(" + name + "))";
            case DATE -> plain + " || '" + RowText.MIDNIGHT + "'";
            case TIMESTAMP_TZ ->
                withoutZeros("CAST(CAST(" + name + " AT TIME ZONE 'UTC' AS timestamp(12)) AS varchar)") + " || '+00'";
            case OTHER -> column.typeName().equals("uuid") ? plain : null;
            case TIME_TZ, INTERVAL, PERIOD -> null;
        };
    }

    @Override
    public String md5(String text) {
        return "lower(to_hex(md5(to_utf8(" + text + "))))";
    }

    @Override
    public String number(String hash, int first, int count) {
        return "from_base(substr(%s, %d, %d), 16)".formatted(hash, first, count);
    }

    @Override
    public String sum(String number) {
        return "SUM(CAST(" + number + " AS decimal(38, 0)))";
    }

    private static String withoutZeros(String text) {
        return "IF(strpos(%1$s, '.') > 0, rtrim(rtrim(%1$s, '0'), '.'), %1$s)".formatted(text);
    }
}
