package dev.sqlferry.rules.target.postgres.sql;

import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.SchemaObject.ForeignTable;
import dev.sqlferry.grammar.ast.Script.DataFile;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.ir.Steps;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Lets the target read the files of a foreign table. */
public final class ExternalTables extends Rule {
    public static final RuleDoc DOC = new RuleDoc(
            "external-table",
            "A foreign table that lists the fields of delimited files becomes a foreign table of file_fdw, or an external table that gpfdist serves. Its location is taken as a path.",
            "The targets do not read an object store themselves. The source passes over a row that does not fit its columns, and they fail.",
            "Mount or copy the store's files under that path: on the database server, or below the folder of the gpfdist in greenplum.gpfdist.",
            """
            CREATE FOREIGN TABLE readings (meter_id INTEGER) USING (LOCATION('/s3/readings/') STOREDAS('PARQUET'));
            -- expect: manual""");

    public ExternalTables() {
        super(DOC);
        on(ForeignTable.class, (table, context) -> {
            DataFile files = table.files();
            if (files.delimiter().getBytes(StandardCharsets.UTF_8).length != 1) {
                throw manual(table, "only plain files of text with a delimiter of one byte are read");
            }
            if (Marks.in(files.path())) {
                throw manual(table, "a location with a placeholder is not translated");
            }
            context.review(
                    doc(),
                    table,
                    "the files must be at " + files.path() + ", and a row that does not fit fails the query");
            return context.has(Capability.DISTRIBUTED_TABLES) ? table : served(table);
        });
    }

    /** The path goes into a command, where only an absolute one cannot be taken for an option. */
    private Statement served(ForeignTable table) {
        if (!table.files().path().startsWith("/")) {
            throw manual(table, "only a location that starts with a slash is translated");
        }
        return Steps.sequence(List.of(Steps.helper("require_file_server"), table));
    }
}
