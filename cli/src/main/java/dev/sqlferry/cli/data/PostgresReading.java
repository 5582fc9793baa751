package dev.sqlferry.cli.data;

import dev.sqlferry.cli.data.value.Column;
import dev.sqlferry.cli.data.value.Form;
import dev.sqlferry.grammar.ast.Lists;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** PostgreSQL and Greenplum, whose own text is the canonical one. */
final class PostgresReading implements Reading {
    /** Under row_security = off a policy gives an error, and not fewer rows. A release has only some of these. */
    private static final String SETTINGS = """
            SELECT pg_catalog.set_config(name, value, false)
            FROM (VALUES
                ('TimeZone', 'UTC'), ('IntervalStyle', 'iso_8601'), ('extra_float_digits', '3'), ('bytea_output', 'hex'),
                ('lc_monetary', 'C'), ('xmloption', 'content'), ('array_nulls', 'on'), ('standard_conforming_strings', 'on'),
                ('row_security', 'off'), ('statement_timeout', '0'), ('transaction_timeout', '0'),
                ('idle_in_transaction_session_timeout', '0'), ('default_transaction_isolation', 'read committed')
            ) AS wanted (name, value)
            WHERE name IN (SELECT name FROM pg_catalog.pg_settings)""";

    private static final String COLUMNS = """
            WITH RECURSIVE typed (attnum, type, modifier) AS (
                SELECT attnum, atttypid, atttypmod FROM pg_attribute
                WHERE attrelid = ?::regclass AND attnum > 0 AND NOT attisdropped
                UNION ALL
                SELECT attnum, typbasetype, typtypmod FROM typed JOIN pg_type t ON t.oid = type WHERE typtype = 'd')
            SELECT attname, format_type(type, modifier), coalesce(row_to_json(a) ->> 'attgenerated', '') <> ''
            FROM typed JOIN pg_attribute a USING (attnum) JOIN pg_type t ON t.oid = type
            WHERE attrelid = ?::regclass AND typtype <> 'd'
            ORDER BY attnum""";

    @Override
    public String setup() {
        return SETTINGS;
    }

    @Override
    public void begin(Connection session) throws SQLException {
        session.setAutoCommit(false);
        Sql.execute(session, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
    }

    @Override
    public List<Column> columns(Connection session, String table) throws SQLException {
        // The catalog would describe a table that this user may not read, too.
        Sql.execute(session, "SELECT * FROM " + table + " WHERE false");
        return Lists.map(
                Sql.rows(session, COLUMNS, table, table),
                row -> Column.of(row.get(0), row.get(1), row.get(2).equals("t")));
    }

    /** The rows of a table that inherits are that table's; those of a partition are its parent's. */
    @Override
    public String from(Connection session, String table) throws SQLException {
        return isPartitioned(session, table) ? table : "ONLY " + table;
    }

    @Override
    public @Nullable String reasonToPass(Connection session, String table, Set<String> all) throws SQLException {
        if (Sql.holds(
                session,
                "SELECT relkind = 'f' OR row_to_json(c) ->> 'relstorage' = 'x' FROM pg_class c WHERE oid = ?::regclass",
                table)) {
            return "it is an external table";
        }
        for (String parent : Sql.values(
                session, "SELECT inhparent::regclass FROM pg_inherits WHERE inhrelid = ?::regclass", table)) {
            if (isPartitioned(session, parent)
                    && (all.contains(identity(session, parent)) || reasonToPass(session, parent, all) != null)) {
                return "its rows are those of " + parent;
            }
        }
        return null;
    }

    @Override
    public String identity(Connection session, String table) throws SQLException {
        return Sql.value(
                session, "SELECT concat(pg_postmaster_start_time(), current_database(), '/', ?::regclass::oid)", table);
    }

    @Override
    public String select(Column column) {
        return column.form() == Form.OTHER ? column.sql() + "::text" : column.sql();
    }

    @Override
    public boolean hasPlainNumbers() {
        return true;
    }

    private static boolean isPartitioned(Connection session, String table) throws SQLException {
        return Sql.holds(session, "SELECT relkind = 'p' FROM pg_class WHERE oid = ?::regclass", table)
                || (Sql.holds(session, "SELECT to_regclass('pg_catalog.pg_partition') IS NOT NULL")
                        && Sql.holds(
                                session,
                                "SELECT ?::regclass::oid IN"
                                        + " (SELECT parrelid FROM pg_partition UNION SELECT parchildrelid FROM pg_partition_rule)",
                                table));
    }
}
