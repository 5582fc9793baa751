package dev.sqlferry.cli.copy;

import dev.sqlferry.cli.copy.source.Source;
import dev.sqlferry.cli.copy.target.Destination;
import dev.sqlferry.cli.data.Databases;
import dev.sqlferry.cli.data.Table;
import dev.sqlferry.cli.data.value.Form;
import dev.sqlferry.cli.workspace.Refusal;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Moves the target's sequences and identities past the data, and to where the source's stand. */
record Sequences(Databases databases, Source source, Destination destination) {
    void advance(Table table) throws SQLException {
        for (Table.Field field : table.fields()) {
            String sequence =
                    field.target().form() == Form.EXACT ? destination.sequenceOf(table, field.target()) : null;
            if (sequence == null) {
                continue;
            }
            destination.advance(sequence, table, field.target());
            try (Connection session = databases.source().open()) {
                String own = source.sequenceOf(session, table, field.source());
                BigInteger next = own == null ? null : source.next(session, own);
                if (next != null) {
                    destination.advance(sequence, next);
                }
            }
        }
    }

    /** Triggers and routines draw on sequences that no column names. Gives the failures. */
    List<String> advance(Map<String, String> targetsBySource) {
        List<String> failures = new ArrayList<>();
        targetsBySource.forEach((old, migrated) -> {
            try (Connection session = databases.source().open()) {
                BigInteger next = source.next(session, old);
                if (next == null) {
                    throw new Refusal("the source does not show where it stands; set it with setval");
                }
                destination.advance(migrated, next);
            } catch (SQLException | Refusal e) {
                failures.add(migrated + ": the sequence may be behind: " + databases.describe(e));
            }
        });
        return failures;
    }
}
