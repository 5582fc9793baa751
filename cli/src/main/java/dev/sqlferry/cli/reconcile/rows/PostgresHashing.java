package dev.sqlferry.cli.reconcile.rows;

import dev.sqlferry.cli.data.value.Column;

/** PostgreSQL and Greenplum. */
final class PostgresHashing implements Hashing {
    @Override
    public String text(Column column) {
        String name = column.sql();
        return switch (column.form()) {
            // Adding 0.0 gives each number a point, at which the trimming stops.
            case EXACT -> column.scale() <= 0 ? name + "::text" : "rtrim(rtrim((" + name + " + 0.0)::text, '0'), '.')";
            case REAL -> "encode(float4send(" + name + "), 'hex')";
            case DOUBLE -> "encode(float8send(" + name + "), 'hex')";
            case DATE -> name + "::text || '" + RowText.MIDNIGHT + "'";
            default -> name + "::text";
        };
    }

    @Override
    public String md5(String text) {
        return "md5(convert_to(" + text + ", 'UTF8'))";
    }

    @Override
    public String number(String hash, int first, int count) {
        return "('x' || substr(%s, %d, %d))::bit(%d)::bigint".formatted(hash, first, count, 4 * count);
    }

    /** Columns may have collations that conflict. */
    @Override
    public String orElse(Column column, String text, String ifNull) {
        return Hashing.super.orElse(column, text, ifNull) + " COLLATE \"C\"";
    }
}
