package dev.sqlferry.rules.target.greenplum;

import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.SchemaObject.ForeignTable;
import dev.sqlferry.grammar.ast.Script.DataFile;
import dev.sqlferry.rules.target.postgres.print.FileOptions;
import dev.sqlferry.rules.target.postgres.sql.ExternalTables;
import dev.sqlferry.translator.engine.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a foreign table the address under which gpfdist serves its files. */
final class ServedTables extends Rule {
    ServedTables(@Nullable String fileServer) {
        super(ExternalTables.DOC);
        on(ForeignTable.class, (table, context) -> {
            if (fileServer == null) {
                throw manual(table, "set greenplum.gpfdist to the server of this table's files");
            }
            DataFile files = FileOptions.servedBy(fileServer, table.files());
            // An external table takes no constraints.
            List<ColumnDefinition> columns = Lists.map(
                    table.columns(), column -> column.withType(column.type().withNullable(true)));
            return new ForeignTable(table.meta(), table.name(), columns, files.at(files.path() + "*"));
        });
    }
}
