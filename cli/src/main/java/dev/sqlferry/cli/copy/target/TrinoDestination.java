package dev.sqlferry.cli.copy.target;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sqlferry.cli.data.Database;
import dev.sqlferry.cli.data.Sql;
import dev.sqlferry.cli.data.Table;
import dev.sqlferry.cli.script.Token;
import dev.sqlferry.grammar.ast.Lists;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/**
 * Trino, which has no transactions. Rows go to a staging table, and from there into their table in one statement. The
 * ledger notes their number before that, so the table's own count tells a later run whether the statement committed.
 */
final class TrinoDestination implements Destination {
    private static final String STAGE = "stage_";
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final Database target;
    private final String schema;
    private final String ledger;
    private final Map<String, Plan> plans = new ConcurrentHashMap<>();

    TrinoDestination(Database target, String schema) throws SQLException {
        this.target = target;
        this.schema = Token.quoted(schema);
        this.ledger = this.schema + ".copy_table";
        execute("CREATE SCHEMA IF NOT EXISTS " + this.schema);
        execute("CREATE TABLE IF NOT EXISTS " + ledger + " (relation varchar, noted_at bigint, layout varchar,"
                + " mark varchar, parts varchar, row_count bigint, reject_count bigint, is_finished boolean)");
    }

    @Override
    public boolean takesParts() {
        return false;
    }

    @Override
    public State recall(Table table) throws SQLException {
        try (Connection session = target.open()) {
            String stages = stagePrefix(session, table);
            endQueriesOn(session, stages);
            for (String name : Sql.values(session, "SHOW TABLES FROM " + schema + " LIKE '" + stages + "%'")) {
                Sql.execute(session, "DROP TABLE IF EXISTS " + schema + "." + name);
            }
            long rows = Sql.number(session, "SELECT count(*) FROM " + table.targetName());
            List<List<String>> notes = Sql.rows(
                    session,
                    "SELECT 0, row_count, reject_count, layout, mark, parts, is_finished FROM " + ledger
                            + " WHERE relation = ? ORDER BY noted_at DESC LIMIT 1",
                    fullName(session, table));
            if (notes.isEmpty()) {
                return new State(rows, null);
            }
            List<String> note = notes.get(0);
            return new State(
                    rows,
                    new Plan(
                            note.get(3),
                            note.get(4),
                            Plan.parts(note.get(5)),
                            Plan.done(notes),
                            note.get(6).equals("true")));
        }
    }

    @Override
    public void start(Table table, Plan plan, boolean empties) throws SQLException {
        plans.put(table.label(), plan);
        if (empties) {
            execute("DELETE FROM " + table.targetName());
        }
    }

    @Override
    public Load load(Table table, int part) throws SQLException {
        return staged(table, count -> note(table, count, false));
    }

    @Override
    public Load replace(Table table, String condition) throws SQLException {
        return staged(table, count -> execute("DELETE FROM " + table.targetName() + " WHERE " + condition));
    }

    @Override
    public void finish(Table table) throws SQLException {
        note(table, requireNonNull(plans.get(table.label())).total(), true);
    }

    private Load staged(Table table, Load.Ending beforeInsert) throws SQLException {
        String stage;
        try (Connection session = target.open()) {
            stage = schema + "." + stagePrefix(session, table) + Long.toHexString(new Random().nextLong());
        }
        String columns = String.join(
                ", ", Lists.map(table.fields(), field -> field.target().sql()));
        execute("CREATE TABLE " + stage + " (LIKE " + table.targetName() + ")");
        return new TrinoLoad(target, stage, Lists.map(table.fields(), Table.Field::target), count -> {
            beforeInsert.run(count);
            execute("INSERT INTO %s (%2$s) SELECT %2$s FROM %3$s".formatted(table.targetName(), columns, stage));
        });
    }

    /** Commits to one Iceberg table conflict, so they take turns. */
    private synchronized void note(Table table, Plan.Count count, boolean isFinished) throws SQLException {
        Plan plan = requireNonNull(plans.get(table.label()));
        try (Connection session = target.open()) {
            Sql.execute(
                    session,
                    "INSERT INTO " + ledger
                            + " VALUES (?, CAST(to_unixtime(now()) * 1000 AS bigint), ?, ?, ?, ?, ?, ?)",
                    fullName(session, table),
                    plan.layout(),
                    plan.mark(),
                    plan.partsAsJson(),
                    count.rows(),
                    count.rejected(),
                    isFinished);
        }
    }

    /** A statement outlives its client by minutes, and may yet commit. So it is stopped, and its end is awaited. */
    private static void endQueriesOn(Connection session, String stages) throws SQLException {
        String running = "SELECT query_id FROM system.runtime.queries WHERE state NOT IN ('FINISHED', 'FAILED')"
                + " AND query LIKE 'INSERT %' AND strpos(query, '" + stages + "') > 0";
        for (String query : Sql.values(session, running)) {
            try {
                Sql.execute(session, "CALL system.runtime.kill_query(?, 'sqlferry copy resumes this table')", query);
            } catch (SQLException e) {
                // It has just ended, or this user may not stop it. Waiting covers both.
            }
        }
        while (!Sql.values(session, running).isEmpty()) {
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    private static String stagePrefix(Connection session, Table table) throws SQLException {
        return STAGE
                + UUID.nameUUIDFromBytes(fullName(session, table).getBytes(UTF_8))
                        .toString()
                        .replace("-", "") + "_";
    }

    private static String fullName(Connection session, Table table) throws SQLException {
        return table.targetName().contains(".") ? table.targetName() : session.getSchema() + "." + table.targetName();
    }

    private void execute(String sql) throws SQLException {
        try (Connection session = target.open()) {
            Sql.execute(session, sql);
        }
    }
}
