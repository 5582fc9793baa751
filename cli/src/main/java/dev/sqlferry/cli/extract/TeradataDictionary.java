package dev.sqlferry.cli.extract;

import dev.sqlferry.cli.data.Sql;
import dev.sqlferry.cli.script.Token;
import dev.sqlferry.grammar.ast.Lists;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Teradata, through DBC and SHOW. */
final class TeradataDictionary implements Dictionary {
    /** What SHOW calls each TableKind. For a function, the dictionary has its specific name. */
    private static final Map<String, String> KINDS = Map.ofEntries(
            Map.entry("T", "TABLE"),
            Map.entry("O", "TABLE"),
            Map.entry("Q", "TABLE"),
            Map.entry("V", "VIEW"),
            Map.entry("M", "MACRO"),
            Map.entry("P", "PROCEDURE"),
            Map.entry("E", "PROCEDURE"),
            Map.entry("G", "TRIGGER"),
            Map.entry("I", "JOIN INDEX"),
            Map.entry("N", "HASH INDEX"),
            Map.entry("F", "SPECIFIC FUNCTION"),
            Map.entry("A", "SPECIFIC FUNCTION"),
            Map.entry("B", "SPECIFIC FUNCTION"),
            Map.entry("R", "SPECIFIC FUNCTION"),
            Map.entry("S", "SPECIFIC FUNCTION"),
            Map.entry("U", "TYPE"));

    private static final Pattern SYSTEM = Pattern.compile(
            "(?i)all|console|crashdumps|dbc|dbcmngr|default|external_ap|extuser|locklogshredder|public|sqlj|sys_calendar"
                    + "|sys(admin|bar|jdbc|lib|spatial|temfe|udtlib|uif|xml)|td_(server_db|sys\\w+|analytics_db)"
                    + "|td(bcmgmt|maps|puser|qcd|stats|wm)|viewpoint");

    @Override
    public List<Owner> open(Connection session) throws SQLException {
        return Lists.map(
                Sql.values(session, "SELECT DatabaseName FROM DBC.DatabasesV"),
                name -> new Owner(name, SYSTEM.matcher(name).matches()));
    }

    @Override
    public void read(Connection session, String owner, Definitions into) throws SQLException {
        for (List<String> object :
                Sql.rows(session, "SELECT TableKind, TableName FROM DBC.TablesV WHERE DatabaseName = ?", owner)) {
            String letter = object.get(0).strip();
            String kind = KINDS.get(letter);
            if (kind == null) {
                into.leaveOut(
                        new Definitions.Name(owner, "object", object.get(1)),
                        "extract does not read the TableKind " + letter);
            } else {
                String word = kind.replace("SPECIFIC ", "").toLowerCase(Locale.ROOT);
                Definitions.Name name = new Definitions.Name(owner, word, object.get(1));
                into.attempt(name, () -> text(session, kind, name));
            }
        }
    }

    /** SHOW gives a view or a macro as it was typed, perhaps with no database and no semicolon. A long text takes several rows. */
    private static String text(Connection session, String kind, Definitions.Name name) throws SQLException {
        String database = Token.quoted(name.owner());
        String text = String.join(
                        "", Sql.values(session, "SHOW " + kind + " " + database + "." + Token.quoted(name.name())))
                .replaceAll("\r\n?", "\n")
                .strip();
        boolean isEnded = text.endsWith(";")
                && !text.substring(text.lastIndexOf('\n') + 1).contains("--");
        return "DATABASE " + database + ";\n\n" + text + (isEnded ? "" : "\n;");
    }
}
