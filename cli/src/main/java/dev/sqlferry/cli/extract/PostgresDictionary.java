package dev.sqlferry.cli.extract;

import dev.sqlferry.cli.data.Engine;
import dev.sqlferry.cli.data.Secrets;
import dev.sqlferry.cli.data.Sql;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.translator.engine.Resources;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Greenplum and PostgreSQL, from their catalogs in one snapshot. The queries are in {@code postgres.sql}. */
final class PostgresDictionary implements Dictionary {
    private static final Pattern QUERY = Pattern.compile("(?ms)^-- (text|masked text|left out) on (\\w+):.*?\n(.*?);$");

    private final Set<String> traits = new HashSet<>(Set.of("all"));

    @Override
    public List<Owner> open(Connection session) throws SQLException {
        Engine.POSTGRES.reading().begin(session);
        // So the server words each name with its schema.
        Sql.execute(session, "SET LOCAL search_path = pg_catalog; SET LOCAL IntervalStyle = postgres");
        boolean isOld = session.getMetaData().getDatabaseMajorVersion() < 10;
        traits.add(isOld ? "old" : "new");
        if (Sql.holds(session, "SELECT version() LIKE '%Greenplum%'")) {
            traits.addAll(List.of("greenplum", isOld ? "greenplum6" : "greenplum7"));
        }
        return Lists.map(
                Sql.rows(
                        session,
                        "SELECT nspname, nspname ~ '^(pg_|gp_toolkit$|information_schema$|sqlferry_copy$)' FROM pg_namespace"),
                row -> new Owner(row.get(0), row.get(1).equals("t")));
    }

    @Override
    public void read(Connection session, String owner, Definitions into) throws SQLException {
        String script = Resources.text(PostgresDictionary.class, "postgres.sql");
        String shared = script.substring(script.indexOf("WITH home"), script.indexOf(";\n"))
                .replace(
                        ":is_partition",
                        traits.contains("greenplum6")
                                ? "c.oid IN (SELECT parchildrelid FROM pg_partition_rule)"
                                : "false");
        for (MatchResult query : QUERY.matcher(script).results().toList()) {
            if (!traits.contains(query.group(2))) {
                continue;
            }
            for (List<String> row : Sql.rows(session, shared + "\n" + query.group(3), owner)) {
                Definitions.Name name = new Definitions.Name(owner, row.get(0), row.get(1));
                switch (query.group(1)) {
                    case "text" -> into.append(name, row.get(2));
                    case "masked text" -> into.append(name, Secrets.masked(row.get(2)));
                    default -> into.leaveOut(name, "extract does not read this kind of object");
                }
            }
        }
    }
}
