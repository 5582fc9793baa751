package dev.sqlferry.cli.data;

import dev.sqlferry.cli.data.value.Column;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;

/** Trino. */
final class TrinoReading implements Reading {
    @Override
    public String type(ResultSetMetaData described, int column) throws SQLException {
        return described.getColumnTypeName(column);
    }

    @Override
    public String select(Column column) {
        String name = column.sql();
        return switch (column.form()) {
            case EXACT -> column.typeName().equals("number") ? name : "CAST(" + name + " AS varchar)";
            case DATE, TIME, TIME_TZ, TIMESTAMP -> "CAST(" + name + " AS varchar)";
            case TIMESTAMP_TZ -> "CAST(CAST(" + name + " AT TIME ZONE 'UTC' AS timestamp(12)) AS varchar) || '+00'";
            case OTHER -> {
                Column element = column.element();
                yield element == null ? name : "transform(" + name + ", " + name + " -> " + select(element) + ")";
            }
            default -> name;
        };
    }
}
