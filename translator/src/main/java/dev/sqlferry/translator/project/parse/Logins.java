package dev.sqlferry.translator.project.parse;

import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ParsedUnit;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Grant;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Script.ClientCommand;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.bind.Semantics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The users that scripts connect as. Each has a schema of its own, once the input has to tell one from another. */
final class Logins {
    private Logins() {}

    /** Null for any other unit, and for a user who is not spelt out. */
    static @Nullable String userOf(ParsedUnit unit) {
        return unit.statement() instanceof ClientCommand command
                        && command.name().equals(ClientCommand.CONNECT)
                        && !command.words().isEmpty()
                ? command.words().get(0)
                : null;
    }

    /** Whether several users work on tables, or a script names its user's tables both with and without the owner. */
    static boolean needSchemas(List<ParsedFile> files, Semantics semantics) {
        Set<String> users = new HashSet<>();
        for (ParsedFile file : Lists.filter(files, one -> Lists.any(one.units(), unit -> userOf(unit) != null))) {
            String user = "";
            Set<ObjectName> created = new HashSet<>();
            for (ParsedUnit unit : file.units()) {
                user = requireNonNullElse(userOf(unit), user);
                Statement statement = unit.statement();
                if (statement instanceof CreateTable table && table.name().schema() == null) {
                    users.add(user);
                    created.add(table.name().orIn(user));
                } else if (statement != null && !(statement instanceof Grant)) {
                    List<Table> tables = Trees.all(statement, Table.class);
                    if (Lists.any(tables, table -> created.contains(table.name()))) {
                        return true;
                    }
                    String current = user;
                    if (Lists.any(
                            tables,
                            table -> table.name().schema() == null
                                    && !current.isEmpty()
                                    && !semantics.isSystemObject(table.name().orIn(current))
                                    && !semantics.isDummyTable(table.name()))) {
                        users.add(user);
                    }
                }
            }
        }
        return users.size() > 1;
    }
}
