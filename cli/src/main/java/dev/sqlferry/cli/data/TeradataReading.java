package dev.sqlferry.cli.data;

import dev.sqlferry.cli.data.value.Column;
import dev.sqlferry.cli.data.value.Form;
import dev.sqlferry.cli.workspace.Refusal;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Teradata. */
final class TeradataReading implements Reading {
    private static final Pattern CHARACTER_SET = Pattern.compile("(?i)[/,]CHARSET=(\\w*)");

    @Override
    public String driverAdvice() {
        return "get Teradata's JDBC driver (com.teradata.jdbc:terajdbc on Maven Central)";
    }

    /** A session is in ASCII unless it says otherwise, and then gives a substitute for every other character. */
    @Override
    public String url(String given) {
        Matcher stated = CHARACTER_SET.matcher(given);
        if (!stated.find()) {
            String separator = given.matches("jdbc:teradata://[^/]*") ? "/" : ",";
            return given + (given.endsWith("/") ? "" : separator) + "CHARSET=UTF8";
        }
        if (!stated.group(1).matches("(?i)UTF(8|16)")) {
            throw new Refusal(
                    "under CHARSET=" + stated.group(1) + " Teradata replaces characters; take it out of the URL");
        }
        return given;
    }

    @Override
    public String setup() {
        return "SET SESSION CHARACTER SET UNICODE PASS THROUGH ON";
    }

    @Override
    public void prepare(Connection session) throws SQLException {
        if (session.getMetaData().getDatabaseMajorVersion() >= 16) {
            Sql.execute(session, setup());
        }
    }

    @Override
    public String select(Column column) {
        String name = column.sql();
        return switch (column.form()) {
            case DATE, TIME, TIME_TZ, TIMESTAMP, TIMESTAMP_TZ -> inWords(name, column.form());
            case PERIOD ->
                inWords("BEGIN(" + name + ")", column.bound().form()) + " || ',' || "
                        + inWords("END(" + name + ")", column.bound().form());
            case INTERVAL -> "CAST(" + name + " AS VARCHAR(40))";
            default -> name;
        };
    }

    /** COUNT has 32 bits. */
    @Override
    public String count() {
        return "CAST(COUNT(*) AS BIGINT)";
    }

    /** The column's own FORMAT may leave out the century or the zone. */
    private static String inWords(String value, Form form) {
        String format =
                switch (form) {
                    case TIME -> "HH:MI:SS.S(6)";
                    case TIME_TZ -> "HH:MI:SS.S(6)Z";
                    case TIMESTAMP -> "YYYY-MM-DDBHH:MI:SS.S(6)";
                    case TIMESTAMP_TZ -> "YYYY-MM-DDBHH:MI:SS.S(6)Z";
                    default -> "YYYY-MM-DD";
                };
        return "CAST(CAST(" + value + " AS FORMAT '" + format + "') AS VARCHAR(32))";
    }
}
