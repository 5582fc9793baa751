package dev.sqlferry.grammar.teradata;

import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.SchemaObject.ForeignTable;
import dev.sqlferry.grammar.ast.Script.DataFile;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.parse.Names;
import dev.sqlferry.grammar.parse.Syntax;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Builds a table over the files of an object store. */
final class ForeignTables {
    private static final Pattern DELIMITER = Pattern.compile("\"field_delimiter\"\\s*:\\s*\"((?:[^\"\\\\]|\\\\.)*)\"");
    private static final Pattern IN_LATIN = Pattern.compile("(?i)\"character_set\"\\s*:\\s*\"LATIN\"");

    private ForeignTables() {}

    static Statement of(Syntax syntax) {
        List<ColumnDefinition> columns = syntax.listIfPresent(
                "tableElements",
                list -> Lists.map(
                        Lists.flatMap(list.all("tableElement"), element -> element.all("columnDefinition")),
                        column -> new ColumnDefinition(
                                column.meta(),
                                Names.name(column.get("name")),
                                TeradataTypes.declaredBy(column),
                                null,
                                null)));
        return new ForeignTable(
                syntax.meta(), Names.objectName(syntax.get("qualifiedName")), columns, files(options(syntax)));
    }

    private static Map<String, String> options(Syntax syntax) {
        Map<String, String> options = new HashMap<>();
        List<String> names = syntax.map("name", Names::name);
        for (int i = 0; i < names.size(); i++) {
            String written = syntax.all("valueList").get(i).get("slot").getText();
            options.put(names.get(i), written.startsWith("'") ? Names.unquote(written) : written);
        }
        return options;
    }

    /** Files that are not plain delimited text have no delimiter. */
    private static DataFile files(Map<String, String> options) {
        String location = options.getOrDefault("location", "");
        String format = options.getOrDefault("rowformat", "");
        boolean isPlain = options.getOrDefault("storedas", "TEXTFILE").equalsIgnoreCase("TEXTFILE")
                && !location.toLowerCase(Locale.ROOT).contains("parquet")
                && !options.getOrDefault("manifest", "").equalsIgnoreCase("TRUE")
                && !options.getOrDefault("strip_exterior_spaces", "").equalsIgnoreCase("TRUE");
        Matcher stated = DELIMITER.matcher(format);
        String delimiter = stated.find() ? stated.group(1).replace("\\t", "\t") : ",";
        String quote = options.getOrDefault("strip_enclosing_char", "NONE");
        return new DataFile(
                location,
                isPlain ? delimiter : "",
                quote.length() == 1 ? quote : null,
                options.getOrDefault("header", "TRUE").equalsIgnoreCase("TRUE") ? 1 : 0,
                Long.MAX_VALUE,
                IN_LATIN.matcher(format).find() ? "LATIN1" : null);
    }
}
