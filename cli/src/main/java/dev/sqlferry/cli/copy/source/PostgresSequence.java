package dev.sqlferry.cli.copy.source;

import dev.sqlferry.cli.data.Sql;
import dev.sqlferry.cli.script.Token;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** Where a sequence of PostgreSQL or Greenplum stands. */
public record PostgresSequence(BigInteger next, BigInteger increment, boolean cycles) {
    public static PostgresSequence read(Connection session, String name) throws SQLException {
        List<String> row = (session.getMetaData().getDatabaseMajorVersion() >= 10
                        ? Sql.rows(
                                session,
                                "SELECT last_value, is_called, seqincrement, seqcycle FROM " + name
                                        + ", pg_sequence WHERE seqrelid = " + Token.literal(name) + "::regclass")
                        : Sql.rows(session, "SELECT last_value, is_called, increment_by, is_cycled FROM " + name))
                .get(0);
        BigInteger increment = new BigInteger(row.get(2));
        BigInteger last = new BigInteger(row.get(0));
        return new PostgresSequence(
                row.get(1).equals("t") ? last.add(increment) : last,
                increment,
                row.get(3).equals("t"));
    }
}
