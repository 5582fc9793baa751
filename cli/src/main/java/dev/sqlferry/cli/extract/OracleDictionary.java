package dev.sqlferry.cli.extract;

import static java.util.Objects.requireNonNull;

import dev.sqlferry.cli.data.Sql;
import dev.sqlferry.grammar.ast.Lists;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Oracle, through DBMS_METADATA. */
final class OracleDictionary implements Dictionary {
    /** Where a table lies changes, and means nothing to the target. */
    private static final String SETTINGS = """
            BEGIN
              DBMS_METADATA.SET_TRANSFORM_PARAM(DBMS_METADATA.SESSION_TRANSFORM, 'SQLTERMINATOR', TRUE);
              DBMS_METADATA.SET_TRANSFORM_PARAM(DBMS_METADATA.SESSION_TRANSFORM, 'SEGMENT_ATTRIBUTES', FALSE);
            END;""";

    /** Without what another object's definition brings along. It takes DBA or ALL. */
    private static final String OBJECTS = """
            SELECT o.object_type, o.object_name
            FROM %1$s_objects o
            WHERE o.owner = ? AND o.generated = 'N' AND o.secondary = 'N' AND o.subobject_name IS NULL
              AND o.object_type <> 'LOB' AND o.object_name NOT LIKE 'BIN$%%' AND o.object_name NOT LIKE 'SYS_PLSQL_%%'
              AND NOT (o.object_type = 'TABLE' AND (
                  o.object_name LIKE 'MLOG$%%' OR o.object_name LIKE 'RUPD$%%'
                  OR EXISTS (SELECT 1 FROM %1$s_mviews m WHERE m.owner = o.owner AND m.mview_name = o.object_name)
                  OR EXISTS (SELECT 1 FROM %1$s_nested_tables n WHERE n.owner = o.owner AND n.table_name = o.object_name)))
              AND NOT (o.object_type = 'INDEX' AND (
                  o.object_name LIKE 'I_SNAP$%%' OR o.object_name LIKE 'I_MLOG$%%'
                  OR EXISTS (SELECT 1 FROM %1$s_constraints c WHERE c.owner = o.owner AND c.index_name = o.object_name)))
            ORDER BY 1, 2""";

    /** The name that DBMS_METADATA has for each type of object. */
    private static final Map<String, String> KINDS = Map.ofEntries(
            Map.entry("TABLE", "TABLE"),
            Map.entry("INDEX", "INDEX"),
            Map.entry("VIEW", "VIEW"),
            Map.entry("MATERIALIZED VIEW", "MATERIALIZED_VIEW"),
            Map.entry("SEQUENCE", "SEQUENCE"),
            Map.entry("SYNONYM", "SYNONYM"),
            Map.entry("TYPE", "TYPE_SPEC"),
            Map.entry("TYPE BODY", "TYPE_BODY"),
            Map.entry("PACKAGE", "PACKAGE_SPEC"),
            Map.entry("PACKAGE BODY", "PACKAGE_BODY"),
            Map.entry("PROCEDURE", "PROCEDURE"),
            Map.entry("FUNCTION", "FUNCTION"),
            Map.entry("TRIGGER", "TRIGGER"));

    private static final Set<String> WITH_COMMENTS = Set.of("TABLE", "VIEW", "MATERIALIZED VIEW");
    private static final Set<String> WITHOUT_GRANTS =
            Set.of("INDEX", "SYNONYM", "TRIGGER", "TYPE BODY", "PACKAGE BODY");
    private static final int NONE_FOUND = 31608;
    /** It is where the sequence stands today, which copy carries over. */
    private static final Pattern START = Pattern.compile("( MAXVALUE -?\\d+ INCREMENT BY -?\\d+) START WITH -?\\d+");

    private String views = "dba";

    @Override
    public List<Owner> open(Connection session) throws SQLException {
        Sql.execute(session, SETTINGS);
        try {
            Sql.execute(session, "SELECT 1 FROM dba_objects WHERE 1 = 0");
        } catch (SQLException lacksPrivilege) {
            views = "all";
        }
        // Before 12c, the dictionary does not say which users are Oracle's own.
        String isSystem = session.getMetaData().getDatabaseMajorVersion() >= 12
                ? "oracle_maintained"
                : "CASE WHEN username = USER THEN 'N' ELSE 'Y' END";
        return Lists.map(
                Sql.rows(session, "SELECT username, " + isSystem + " FROM all_users"),
                row -> new Owner(row.get(0), row.get(1).equals("Y")));
    }

    @Override
    public void read(Connection session, String owner, Definitions into) throws SQLException {
        for (List<String> object : Sql.rows(session, OBJECTS.formatted(views), owner)) {
            String type = object.get(0);
            Definitions.Name name = new Definitions.Name(owner, type.toLowerCase(Locale.ROOT), object.get(1));
            if (KINDS.containsKey(type)) {
                into.attempt(name, () -> text(session, type, name));
            } else {
                into.leaveOut(name, "extract does not read this kind of object");
            }
        }
    }

    private static String text(Connection session, String type, Definitions.Name name) throws SQLException {
        String text = metadata(session, "GET_DDL", requireNonNull(KINDS.get(type)), name);
        if (type.equals("SEQUENCE") || type.equals("TABLE")) {
            text = START.matcher(text).replaceAll("$1");
        }
        if (WITH_COMMENTS.contains(type)) {
            text += dependent(session, "COMMENT", name);
        }
        if (!WITHOUT_GRANTS.contains(type)) {
            text += dependent(session, "OBJECT_GRANT", name);
        }
        // In a script, an ampersand would start a substitution variable.
        return text.contains("&") ? "SET DEFINE OFF\n" + text : text;
    }

    private static String dependent(Connection session, String kind, Definitions.Name name) throws SQLException {
        try {
            return metadata(session, "GET_DEPENDENT_DDL", kind, name);
        } catch (SQLException e) {
            if (e.getErrorCode() == NONE_FOUND) {
                return "";
            }
            throw e;
        }
    }

    private static String metadata(Connection session, String function, String kind, Definitions.Name name)
            throws SQLException {
        String query = "SELECT DBMS_METADATA." + function + "(?, ?, ?) FROM dual";
        return Sql.value(session, query, kind, name.name(), name.owner()).strip() + "\n\n";
    }
}
