package dev.sqlferry.cli.copy;

import dev.sqlferry.cli.copy.source.Source;
import dev.sqlferry.cli.copy.target.Destination;
import dev.sqlferry.cli.data.Databases;
import dev.sqlferry.cli.data.Table;
import dev.sqlferry.cli.data.value.Form;
import dev.sqlferry.cli.script.Token;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves the target's sequences and identities past the data, and to where the source's stand. */
final class Sequences {
    private final Databases databases;
    private final Source source;
    private final Destination destination;
    /** Their names without schemas. */
    private final Set<String> pastTheData = new HashSet<>();

    Sequences(Databases databases, Source source, Destination destination) {
        this.databases = databases;
        this.source = source;
        this.destination = destination;
    }

    void advance(Table table) throws SQLException {
        for (Table.Field field : table.fields()) {
            String sequence =
                    field.target().form() == Form.EXACT ? destination.sequenceOf(table, field.target()) : null;
            if (sequence == null) {
                continue;
            }
            destination.advance(sequence, table, field.target());
            pastTheData.add(ownName(sequence));
            String own;
            try (Connection session = databases.source().open()) {
                own = source.sequenceOf(session, table, field.source());
            }
            if (own != null) {
                follow(own, sequence);
            }
        }
    }

    /** Routines draw on sequences that no column names. Gives the failures. */
    List<String> advance(Map<String, String> targetsBySource) {
        List<String> failures = new ArrayList<>();
        targetsBySource.forEach((old, migrated) -> {
            String reason = follow(old, migrated);
            if (reason != null && !pastTheData.contains(ownName(migrated))) {
                failures.add(migrated + ": the sequence may be behind, so set it with setval: " + reason);
            }
        });
        return failures;
    }

    /** Gives the reason if it cannot. */
    private @Nullable String follow(String old, String migrated) {
        try (Connection session = databases.source().open()) {
            BigInteger next = source.next(session, old);
            if (next == null) {
                return "the source does not show where it stands";
            }
            destination.advance(migrated, next);
            return null;
        } catch (SQLException e) {
            return databases.describe(e);
        }
    }

    private static String ownName(String sequence) {
        return Token.nameOf(sequence.substring(sequence.lastIndexOf('.') + 1));
    }
}
