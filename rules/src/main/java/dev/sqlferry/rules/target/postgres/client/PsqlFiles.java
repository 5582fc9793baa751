package dev.sqlferry.rules.target.postgres.client;

import static dev.sqlferry.translator.print.Spelling.textLiteral;
import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Script.DataFile;
import dev.sqlferry.grammar.ast.Script.RecordFormat;
import dev.sqlferry.rules.target.postgres.print.FileOptions;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.job.JobStep.StageRows;
import dev.sqlferry.translator.print.MarkedNames;
import dev.sqlferry.translator.print.Spelling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes a job's data files.
 *
 * @param fileServer the address under which the cluster reads the files itself, or null if psql sends them
 */
record PsqlFiles(Spelling spelling, @Nullable String fileServer) {
    /** The segments read a file in parallel, so its lines have no numbers. */
    private boolean isExternal(StageRows rows) {
        return fileServer != null && !rows.numbered();
    }

    String stage(StageRows rows) {
        DataFile file = rows.file();
        List<String> names = Lists.map(rows.fields(), field -> MarkedNames.name(spelling, field));
        List<String> columns = Lists.concat(
                rows.numbered() ? List.of(StageRows.LINE + " bigserial") : List.of(),
                Lists.map(names, name -> name + " text"));
        String table = "TEMPORARY TABLE " + rows.table() + " (\n    " + String.join(",\n    ", columns) + "\n)";
        if (file.format().isBinary()) {
            return "CREATE " + table + ";\n" + records(rows, names.get(0));
        }
        if (isExternal(rows)) {
            return "CREATE EXTERNAL " + table + "\n"
                    + String.join("\n", FileOptions.external(FileOptions.servedBy(requireNonNull(fileServer), file)))
                    + ";";
        }
        return "CREATE " + table + (spelling.has(Capability.DISTRIBUTED_TABLES) ? " DISTRIBUTED RANDOMLY;\n" : ";\n")
                + "\\copy " + rows.table() + (rows.numbered() ? " (" + String.join(", ", names) + ")" : "")
                + " FROM " + textLiteral(file.path())
                + " WITH (" + FileOptions.copy(file) + (file.skip() > 0 ? ", HEADER" : "") + ")";
    }

    /** The file goes to the server as a large object, and each record becomes a row in hex. */
    private static String records(StageRows rows, String column) {
        int width = rows.file().width();
        String query = rows.file().format() == RecordFormat.UNFORMATTED ? """
                        SELECT encode(substr(bytes, start, %1$s), 'hex')
                        FROM lo_get(:imported_file) AS bytes, generate_series(1, length(bytes), %1$s) AS start;""".formatted(width) : """
                        WITH RECURSIVE records (start, head) AS (
                            SELECT 0::bigint, lo_get(:imported_file, 0, 2)
                            UNION ALL
                            SELECT next, lo_get(:imported_file, next, 2)
                            FROM records, LATERAL (SELECT start + get_byte(head, 0) + 256 * get_byte(head, 1) + 3) AS behind (next)
                            WHERE head <> ''
                        )
                        SELECT encode(lo_get(:imported_file, start + 2, get_byte(head, 0) + 256 * get_byte(head, 1)), 'hex')
                        FROM records
                        WHERE head <> '';""";
        return String.join(
                "\n",
                "\\lo_import " + textLiteral(rows.file().path().replace("\\", "\\\\")),
                "\\set imported_file :LASTOID",
                "INSERT INTO " + rows.table() + " (" + column + ")",
                query,
                "\\lo_unlink :imported_file");
    }

    String drop(StageRows rows) {
        return (isExternal(rows) ? "DROP EXTERNAL TABLE " : "DROP TABLE ") + rows.table() + ";";
    }

    /** The form of \copy that lets a query have several lines. The file's name has to follow. */
    static String export(String query, DataFile file) {
        return "COPY (\n" + query + "\n) TO STDOUT WITH (" + FileOptions.copy(file) + ") \\g ";
    }
}
