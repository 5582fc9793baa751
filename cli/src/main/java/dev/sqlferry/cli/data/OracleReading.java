package dev.sqlferry.cli.data;

import dev.sqlferry.cli.data.value.Column;
import java.sql.Connection;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;

/** Oracle, through its thin driver. */
final class OracleReading implements Reading {
    @Override
    public String driverAdvice() {
        return "get Oracle's JDBC driver (com.oracle.database.jdbc:ojdbc11 on Maven Central)";
    }

    @Override
    public String setup() {
        return "ALTER SESSION SET NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN'";
    }

    @Override
    public void begin(Connection session) throws SQLException {
        session.setAutoCommit(false);
        Sql.execute(session, "SET TRANSACTION READ ONLY");
    }

    @Override
    public String type(ResultSetMetaData described, int column) throws SQLException {
        return switch (described.getColumnTypeName(column)) {
            case "DATE" -> "timestamp(0)";
            case "FLOAT" -> "number";
            case "BFILE" ->
                throw new SQLException(
                        described.getColumnName(column) + " is a BFILE, whose bytes are not in the database");
            default -> Reading.super.type(described, column);
        };
    }

    @Override
    public String select(Column column) {
        String name = column.sql();
        return switch (column.form()) {
            case TIMESTAMP -> moment(name, column.scale() == 0 ? "" : ".FF9");
            case TIMESTAMP_TZ -> moment("SYS_EXTRACT_UTC(" + name + ")", ".FF9\"+00\"");
            case INTERVAL -> "TO_CHAR(" + name + ")";
            case OTHER -> document(column);
            default -> name;
        };
    }

    private static String moment(String value, String fraction) {
        return "TO_CHAR(%1$s, 'YYYY-MM-DD HH24:MI:SS%2$s') || CASE WHEN %1$s < DATE '0001-01-01' THEN ' BC' END"
                .formatted(value, fraction);
    }

    private static String document(Column column) {
        if (column.typeName().endsWith("xmltype")) {
            return "XMLSERIALIZE(CONTENT " + column.sql() + " AS CLOB NO INDENT)";
        }
        return column.typeName().equals("json") ? "JSON_SERIALIZE(" + column.sql() + " RETURNING CLOB)" : column.sql();
    }
}
