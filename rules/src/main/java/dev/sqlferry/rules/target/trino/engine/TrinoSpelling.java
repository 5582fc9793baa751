package dev.sqlferry.rules.target.trino.engine;

import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Expr.IntervalLiteral;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.SqlType.Variant;
import dev.sqlferry.rules.lowering.common.ScriptWords;
import dev.sqlferry.rules.lowering.dbt.DbtAdapter;
import dev.sqlferry.translator.engine.Resources;
import dev.sqlferry.translator.ir.Capabilities;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.print.Printer;
import dev.sqlferry.translator.print.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Trino's names, types and literals. */
public final class TrinoSpelling implements DbtAdapter {
    private static final Capabilities CAPABILITIES =
            Capabilities.of("Trino", Capability.MERGE, Capability.LIMIT_WITH_TIES, Capability.RANGE_OFFSETS);

    private static final Pattern PLAIN_NAME = Pattern.compile("[a-z_][a-z0-9_]*");
    private static final Set<String> KEYWORDS = Resources.words(TrinoSpelling.class, "keywords.txt");
    public static final Set<String> BUILT_INS = Resources.words(TrinoSpelling.class, "builtins.txt");

    private final Map<String, String> catalogs = new HashMap<>();

    /** {@code catalogs} gives a source database its catalog, or its catalog and schema. */
    public TrinoSpelling(Map<String, String> catalogs) {
        catalogs.forEach((database, place) -> {
            if (!place.matches("[^.]+(\\.[^.]+)?")) {
                throw new IllegalArgumentException(TrinoSettings.CATALOGS.key() + "." + database
                        + " must be CATALOG or CATALOG.SCHEMA, not '" + place + "'");
            }
            this.catalogs.put(database.toLowerCase(Locale.ROOT), place.toLowerCase(Locale.ROOT));
        });
    }

    /** Trino ignores letter case in names. One that is held in capitals has a namesake in small letters, and gets a suffix. */
    @Override
    public String stored(String identifier) {
        String lower = identifier.toLowerCase(Locale.ROOT);
        return !identifier.equals(lower) && identifier.equals(identifier.toUpperCase(Locale.ROOT))
                ? lower + "_quoted"
                : lower;
    }

    @Override
    public String name(String identifier) {
        if (identifier.endsWith(ScriptWords.RUN_ID) || ScriptWords.parameterIn(identifier) != null) {
            return identifier;
        }
        String name = stored(identifier);
        return PLAIN_NAME.matcher(name).matches() && !KEYWORDS.contains(name)
                ? name
                : "\"" + name.replace("\"", "\"\"") + "\"";
    }

    @Override
    public List<String> place(String database) {
        String place = catalogs.get(database);
        if (place == null) {
            return List.of(database);
        }
        return place.contains(".") ? List.of(place.split("\\.", -1)) : List.of(place, database);
    }

    @Override
    public Map<String, String> places() {
        Map<String, String> places = new TreeMap<>();
        catalogs.keySet().forEach(database -> places.put(database, schema(database)));
        return places;
    }

    public String schema(String database) {
        return String.join(".", Lists.map(place(database), this::name));
    }

    @Override
    public String name(ObjectName object) {
        String schema = object.schema();
        boolean isOnPath = ScriptWords.FUNCTION_SCHEMA.equals(schema) && !catalogs.containsKey(schema);
        return schema == null || isOnPath ? name(object.name()) : schema(schema) + "." + name(object.name());
    }

    @Override
    public String type(SqlType type) {
        String fraction = "(" + (type.scale() == SqlType.ANY ? 6 : type.scale()) + ")";
        return switch (type.kind()) {
            case NULL, TINYINT, SMALLINT, INTEGER -> "integer";
            case DECIMAL, NUMBER ->
                type.length() > 0 ? "decimal(" + type.length() + "," + type.scale() + ")" : "number";
            case FLOAT -> type.detail() == Variant.SINGLE_PRECISION ? "real" : "double";
            case VARCHAR -> type.length() > 0 ? "varchar(" + type.length() + ")" : "varchar";
            case CHAR, CLOB, JSON, XML, OPAQUE -> "varchar";
            case BYTE, VARBYTE, BLOB -> "varbinary";
            case TIME -> "time" + fraction;
            case TIME_TZ -> "time" + fraction + " with time zone";
            case TIMESTAMP -> "timestamp" + fraction;
            case TIMESTAMP_TZ -> "timestamp" + fraction + " with time zone";
            case INTERVAL -> type.fields().from().countsMonths() ? "interval year to month" : "interval day to second";
            case ARRAY -> "array(" + type(type.element()) + ")";
            case PERIOD -> {
                String bound = type(SqlType.of(type.element().kind()));
                yield "row(starts " + bound + ", ends " + bound + ")";
            }
            default -> type.kind().name().toLowerCase(Locale.ROOT);
        };
    }

    @Override
    public String interval(IntervalLiteral literal) {
        SqlType.Fields fields = literal.fields();
        return "INTERVAL " + Spelling.textLiteral(literal.value()) + " " + fields.from()
                + (fields.from() == fields.to() ? "" : " TO " + fields.to());
    }

    @Override
    public Printer printer(SourceText source) {
        return printer(this, source);
    }

    @Override
    public Printer printer(Spelling names, SourceText source) {
        return new TrinoPrinter(names, source);
    }

    @Override
    public SqlType decimal(int scale) {
        return TrinoTypes.decimal(scale);
    }

    @Override
    public String macros() {
        return Resources.text(TrinoSpelling.class, "dbt_macros.sql");
    }

    @Override
    public String bytes(String hex) {
        return "X'" + hex + "'";
    }

    @Override
    public Capabilities capabilities() {
        return CAPABILITIES;
    }
}
