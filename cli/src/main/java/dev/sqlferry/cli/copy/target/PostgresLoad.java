package dev.sqlferry.cli.copy.target;

import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.cli.data.Database;
import dev.sqlferry.cli.data.Sql;
import dev.sqlferry.cli.data.Table;
import dev.sqlferry.cli.data.value.Column;
import dev.sqlferry.grammar.ast.Lists;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** One transaction, with a COPY under a savepoint for each batch. */
final class PostgresLoad implements Load {
    private static final int BATCH_SIZE = 4 << 20;
    /** A bad value, a broken constraint, a value beyond a limit, and a row with no partition on Greenplum 6. */
    private static final Pattern FAULT_OF_A_ROW = Pattern.compile("22...|23...|54000|0A000");

    private final Database target;
    private final Connection session;
    private final List<Column> columns;
    private final String copy;
    private final Ending ending;
    private @Nullable CopyIn batch;
    private long arrived;

    PostgresLoad(Database target, Connection session, Table table, Ending ending) {
        this.target = target;
        this.session = session;
        this.columns = Lists.map(table.fields(), Table.Field::target);
        this.copy = "COPY " + table.targetName() + " (" + String.join(", ", Lists.map(columns, Column::sql))
                + ") FROM STDIN";
        this.ending = ending;
    }

    @Override
    public int batchSize() {
        return BATCH_SIZE;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws SQLException {
        if (batch == null) {
            batch = start("text");
        }
        batch.writeToCopy(bytes, offset, length);
    }

    @Override
    public boolean startBinary() throws SQLException {
        batch = start("binary");
        return true;
    }

    @Override
    public @Nullable Refused flush() throws SQLException {
        if (batch == null) {
            return null;
        }
        try {
            arrived += batch.endCopy();
            batch = null;
            Sql.execute(session, "RELEASE batch");
            return null;
        } catch (PSQLException e) {
            ServerErrorMessage error = e.getServerErrorMessage();
            if (error == null
                    || !FAULT_OF_A_ROW.matcher(String.valueOf(e.getSQLState())).matches()) {
                throw e;
            }
            batch = null;
            Sql.execute(session, "ROLLBACK TO batch; RELEASE batch");
            return new Refused(column(error), String.valueOf(error.getMessage()));
        }
    }

    @Override
    public void commit(Plan.Count count) throws SQLException {
        Load.requireArrived(arrived, count);
        ending.run(count);
        session.commit();
    }

    @Override
    public void close() throws SQLException {
        if (batch == null) {
            session.close();
        } else {
            target.discard(session);
        }
    }

    private CopyIn start(String format) throws SQLException {
        Sql.execute(session, "SAVEPOINT batch");
        return session.unwrap(PGConnection.class).getCopyAPI().copyIn(copy + " (FORMAT " + format + ")");
    }

    private @Nullable String column(ServerErrorMessage error) {
        if (error.getColumn() != null) {
            return error.getColumn();
        }
        String place = requireNonNullElse(error.getWhere(), "");
        return columns.stream()
                .map(Column::name)
                .filter(name -> Pattern.compile(
                                "(?m)^COPY [^:]*, \\p{L}+ \\d+, \\p{L}+ " + Pattern.quote(name) + "(:|$)")
                        .matcher(place)
                        .find())
                .findFirst()
                .orElse(null);
    }
}
