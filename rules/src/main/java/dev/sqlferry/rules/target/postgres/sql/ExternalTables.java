package dev.sqlferry.rules.target.postgres.sql;

import dev.sqlferry.grammar.ast.Ddl.CommentOn;
import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.SchemaObject.ForeignTable;
import dev.sqlferry.grammar.ast.Script.DataFile;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.translator.analysis.Summary;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.ir.Steps;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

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

    private static final Summary<Set<ObjectName>> NAMES = new Summary<>(
            project -> project.steps(ForeignTable.class).map(ForeignTable::name).collect(Collectors.toSet()));

    public ExternalTables() {
        super(DOC);
        on(Drop.class, (drop, context) -> {
            ObjectKind kind =
                    context.has(Capability.DISTRIBUTED_TABLES) ? ObjectKind.EXTERNAL_TABLE : ObjectKind.FOREIGN_TABLE;
            return isForeign(drop.kind(), drop.name(), context)
                    ? new Drop(drop.meta(), kind, drop.name(), drop.ifExists())
                    : drop;
        });
        // A cluster from before declarative partitions takes an external table for a plain one.
        on(
                CommentOn.class,
                (comment, context) -> isForeign(comment.kind(), comment.name(), context)
                                && context.has(Capability.DECLARATIVE_PARTITIONS)
                        ? new CommentOn(comment.meta(), ObjectKind.FOREIGN_TABLE, comment.name(), null, comment.text())
                        : comment);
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

    private static boolean isForeign(ObjectKind kind, ObjectName name, RuleContext context) {
        return kind == ObjectKind.TABLE && NAMES.of(context).contains(name);
    }

    /** The path goes into a command, where only an absolute one cannot be taken for an option. */
    private Statement served(ForeignTable table) {
        if (!table.files().path().startsWith("/")) {
            throw manual(table, "only a location that starts with a slash is translated");
        }
        return Steps.sequence(List.of(Steps.helper("require_file_server"), table));
    }
}
