package dev.sqlferry.rules.source.teradata.type;

import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TableShape;
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.grammar.ast.TableShape.Persistence;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.ir.RuntimeFunction;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The views of DBC that have a runtime view in their place, with the columns that describe an object. */
public final class DictionaryViews {
    public static final String CALENDAR_DATE = "calendar_date";
    public static final TableShape CALENDAR = new TableShape(
            new ObjectName("sys_calendar", "calendar"),
            Lists.map(
                    List.of(
                            CALENDAR_DATE,
                            "day_of_week",
                            "day_of_month",
                            "day_of_year",
                            "day_of_calendar",
                            "weekday_of_month",
                            "week_of_month",
                            "week_of_year",
                            "week_of_calendar",
                            "month_of_quarter",
                            "month_of_year",
                            "month_of_calendar",
                            "quarter_of_year",
                            "quarter_of_calendar",
                            "year_of_calendar"),
                    name -> new Field(name, (name.equals(CALENDAR_DATE) ? SqlType.DATE : SqlType.INTEGER).notNull())),
            Persistence.VIRTUAL,
            false,
            true,
            List.of(List.of(CALENDAR_DATE)));

    public static final String INDICES = "dictionary_dbc_indices";

    private static final Pattern NAME = Pattern.compile("(tables|columns|indices|databases|errormsgs)v?x?");
    private static final Map<String, List<String>> COLUMNS = Map.of(
            "databases",
            List.of("databasename", "commentstring"),
            "tables",
            List.of("databasename", "tablename", "tablekind", "commentstring", "checkopt"),
            "indices",
            List.of(
                    "databasename",
                    "tablename",
                    "indexnumber",
                    "indextype",
                    "uniqueflag",
                    "indexname",
                    "columnname",
                    "columnposition"),
            "columns",
            List.of(
                    "databasename",
                    "tablename",
                    "columnname",
                    "columnid",
                    "nullable",
                    "commentstring",
                    "columntype",
                    "decimaltotaldigits",
                    "decimalfractionaldigits",
                    "columnlength",
                    "uppercaseflag",
                    "idcoltype"),
            "errormsgs",
            List.of("errorcode", "errortext"));

    private DictionaryViews() {}

    /** Whether a bound table is one of these views. */
    public static boolean isDictionary(ObjectName name) {
        return "sqlferry".equals(name.schema()) && name.name().startsWith("dictionary_dbc_");
    }

    static @Nullable TableShape shape(ObjectName name) {
        Matcher view = NAME.matcher(name.name());
        if (!"dbc".equals(name.schema()) || !view.matches()) {
            return null;
        }
        return TableShape.virtual(
                RuntimeFunction.object("dictionary_dbc_" + view.group(1)),
                Lists.map(
                        Objects.requireNonNull(COLUMNS.get(view.group(1))), column -> new Field(column, type(column))));
    }

    private static SqlType type(String column) {
        return switch (column) {
            case "columnid", "errorcode" -> SqlType.INTEGER.notNull();
            case "columnlength" -> SqlType.INTEGER;
            case "decimaltotaldigits", "decimalfractionaldigits" -> SqlType.of(TypeKind.SMALLINT);
            case "indexnumber", "columnposition" ->
                SqlType.of(TypeKind.SMALLINT).notNull();
            case "checkopt", "uppercaseflag" -> Types.varchar(1).withCasing(SqlType.Casing.UPPERCASE);
            case "columntype", "idcoltype" ->
                SqlType.of(TypeKind.CHAR, 2, SqlType.ANY).withCasing(SqlType.Casing.UPPERCASE);
            case "tablekind", "nullable", "indextype", "uniqueflag" ->
                Types.varchar(1).withCasing(SqlType.Casing.UPPERCASE).notNull();
            case "commentstring", "errortext", "indexname" -> Types.varchar(255).withCasing(SqlType.Casing.INSENSITIVE);
            default -> Types.varchar(128).withCasing(SqlType.Casing.INSENSITIVE).notNull();
        };
    }
}
