package dev.sqlferry.cli.data;

import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Lists;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** Short statements over JDBC. Results are text, in which NULL is empty. */
public final class Sql {
    /** Work that can fail in a database. */
    public interface Work {
        void run() throws SQLException;
    }

    private Sql() {}

    public static void execute(Connection session, String sql, Object... values) throws SQLException {
        try (Statement statement = statement(session, sql, values)) {
            run(statement, sql);
        }
    }

    public static List<List<String>> rows(Connection session, String sql, Object... values) throws SQLException {
        try (Statement statement = statement(session, sql, values)) {
            run(statement, sql);
            ResultSet result = statement.getResultSet();
            int width = result.getMetaData().getColumnCount();
            List<List<String>> rows = new ArrayList<>();
            while (result.next()) {
                List<String> row = new ArrayList<>();
                for (int i = 1; i <= width; i++) {
                    row.add(requireNonNullElse(result.getString(i), ""));
                }
                rows.add(row);
            }
            return rows;
        }
    }

    /** The first column. */
    public static List<String> values(Connection session, String sql, Object... values) throws SQLException {
        return Lists.map(rows(session, sql, values), row -> row.get(0));
    }

    /** The first cell, which is empty if there is none. */
    public static String value(Connection session, String sql, Object... values) throws SQLException {
        return values(session, sql, values).stream().findFirst().orElse("");
    }

    public static long number(Connection session, String sql, Object... values) throws SQLException {
        String text = value(session, sql, values);
        return text.isEmpty() ? 0 : new BigDecimal(text).longValue();
    }

    public static boolean holds(Connection session, String sql, Object... values) throws SQLException {
        return value(session, sql, values).startsWith("t");
    }

    /** Commits all of the work, or none. */
    public static void atomically(Connection session, Work work) throws SQLException {
        session.setAutoCommit(false);
        try {
            work.run();
            session.commit();
        } finally {
            if (!session.isClosed()) {
                session.rollback();
                session.setAutoCommit(true);
            }
        }
    }

    /** With no values it is not prepared, so a question mark or a brace in it stays what it is. */
    private static Statement statement(Connection session, String sql, Object[] values) throws SQLException {
        if (values.length == 0) {
            Statement plain = session.createStatement();
            plain.setEscapeProcessing(false);
            return plain;
        }
        PreparedStatement prepared = session.prepareStatement(sql);
        for (int i = 0; i < values.length; i++) {
            prepared.setObject(i + 1, values[i]);
        }
        return prepared;
    }

    private static void run(Statement statement, String sql) throws SQLException {
        if (statement instanceof PreparedStatement prepared) {
            prepared.execute();
        } else {
            statement.execute(sql);
        }
    }
}
