package dev.sqlferry.translator.catalog;

import dev.sqlferry.grammar.ast.FreshNames;
import dev.sqlferry.grammar.ast.ObjectName;
import java.util.Set;

/**
 * What the rules ask of the catalog. It holds no tree, so that the catalog can go once every file is bound.
 *
 * @param relations the names of the tables, views and sequences of all schemas
 * @param shared the names that tables in several databases have, or a temporary table
 * @param schemas the databases, owners and packages that hold a definition
 * @param inUse the names of all that the input defines, indexes, constraints and packages' members too
 * @param compiledAgainst those of the relations without which the source could not compile its stored code
 */
public record DefinedNames(
        Set<String> relations,
        Set<String> shared,
        Set<String> packages,
        Set<String> schemas,
        Set<String> inUse,
        Set<String> compiledAgainst) {
    /** For an object that the translation makes up: this name or, if the user has it, one with a number. */
    public String unused(String wanted) {
        return FreshNames.unlike(wanted, inUse::contains);
    }

    /** The sequence that fills an identity column. */
    public ObjectName identitySequence(ObjectName table, String column) {
        return table.withName(unused(table.name() + "_" + column + "_seq"));
    }
}
