package dev.sqlferry.rules.target.postgres.print;

import static dev.sqlferry.translator.print.Spelling.textLiteral;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Script.DataFile;
import java.util.HexFormat;
import java.util.List;

/** The clauses that say where a delimited file is, and how it is written. */
public final class FileOptions {
    /** The name of the file_fdw server that foreign tables use. */
    private static final String SERVER = "object_store";

    private FileOptions() {}

    /** For COPY. Text with no quoting, or no delimiter, is CSV with a control character in its place. */
    public static String copy(DataFile file) {
        return "FORMAT csv, DELIMITER " + delimiter(file)
                + ("\"".equals(file.quote()) ? "" : ", QUOTE " + quote(file))
                + (file.encoding() == null ? "" : ", ENCODING " + textLiteral(file.encoding()));
    }

    /** For an external table, whose file's path is an address. */
    public static List<String> external(DataFile file) {
        List<String> lines = List.of(
                "LOCATION (" + textLiteral(file.path()) + ")",
                "FORMAT 'csv' (DELIMITER " + delimiter(file) + " QUOTE " + quote(file)
                        + (file.skip() > 0 ? " HEADER)" : ")"));
        return file.encoding() == null ? lines : Lists.append(lines, "ENCODING " + textLiteral(file.encoding()));
    }

    /** The address of a file on a file server. */
    public static DataFile servedBy(String server, DataFile file) {
        return file.at(server
                + file.path().replaceFirst("^\\.?/", "").replace("%", "%25").replace(" ", "%20"));
    }

    /** For a foreign table, which reads each file whose path starts as the given one does. */
    static List<String> foreign(DataFile file) {
        String start = "'" + file.path().replace("'", "'\\''") + "'";
        String program = "find " + start + "* -type f -exec awk 'FNR > " + file.skip() + "' {} +";
        return List.of(
                "SERVER " + SERVER,
                "OPTIONS (program " + textLiteral(program) + ",",
                "    format 'csv', delimiter " + delimiter(file) + ", quote " + quote(file)
                        + (file.encoding() == null ? ")" : ", encoding " + textLiteral(file.encoding()) + ")"));
    }

    private static String delimiter(DataFile file) {
        return sign(file.delimiter().isEmpty() ? "\2" : file.delimiter());
    }

    private static String quote(DataFile file) {
        return sign(requireNonNullElse(file.quote(), "\1"));
    }

    private static String sign(String sign) {
        if (sign.equals("\t")) {
            return "E'\\t'";
        }
        return sign.charAt(0) < ' '
                ? "E'\\x" + HexFormat.of().toHexDigits((byte) sign.charAt(0)) + "'"
                : textLiteral(sign);
    }
}
