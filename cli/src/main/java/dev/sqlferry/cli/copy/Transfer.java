package dev.sqlferry.cli.copy;

import dev.sqlferry.cli.copy.source.Moment;
import dev.sqlferry.cli.copy.source.Part;
import dev.sqlferry.cli.copy.target.Load;
import dev.sqlferry.cli.data.Database;
import dev.sqlferry.cli.data.Databases;
import dev.sqlferry.cli.data.Engine;
import dev.sqlferry.cli.data.RowReader;
import dev.sqlferry.cli.data.Table;
import dev.sqlferry.cli.data.value.Column;
import dev.sqlferry.grammar.ast.Lists;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyOut;

/** Moves one part from the source into a load. */
record Transfer(Databases databases, Moment moment, boolean alwaysJdbc, LongConsumer progress) {
    /** Gives the number of rows that arrived. The load is left to commit. */
    long run(Table table, Part part, Load load, Rejects rejects) throws SQLException, IOException {
        Database source = databases.source();
        Batches batches = new Batches(table, load, rejects, progress);
        List<Column> columns = Lists.map(table.fields(), Table.Field::source);
        String query = moment.prefix() + RowReader.query(source.engine(), columns, part.from(moment.asOf()));
        Connection session = source.open();
        boolean isIdle = false;
        try {
            moment.join(session, table);
            if (passesThrough(table)) {
                CopyOut lines =
                        session.unwrap(PGConnection.class).getCopyAPI().copyOut("COPY (" + query + ") TO STDOUT");
                for (byte[] line = lines.readFromCopy(); line != null; line = lines.readFromCopy()) {
                    batches.add(line);
                }
            } else {
                boolean refusesNul = databases.target().engine() == Engine.POSTGRES;
                try (RowWriter writer = new RowWriter(table, batches, rejects, refusesNul);
                        RowReader reader = new RowReader(session, source.engine(), columns, query, writer)) {
                    for (@Nullable String[] row = reader.next(); row != null; row = reader.next()) {
                        writer.write(row);
                    }
                }
            }
            isIdle = true;
        } finally {
            if (isIdle) {
                session.close();
            } else {
                source.discard(session);
            }
        }
        return batches.flush();
    }

    /** Between two such servers, lines need not be read where no value can change. */
    private boolean passesThrough(Table table) {
        return !alwaysJdbc
                && databases.source().engine() == Engine.POSTGRES
                && databases.target().engine() == Engine.POSTGRES
                && Lists.all(table.fields(), field -> field.fit().isNeedless());
    }
}
