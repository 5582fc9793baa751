package dev.sqlferry.rules.source.oracle.plsql.catalog;

import dev.sqlferry.grammar.ast.Procedural.Block;
import org.jspecify.annotations.Nullable;

/** What the vendor supplies to PL/SQL. */
public interface Library {
    /** The specification of a supplied package whose members are runtime helpers, or null. */
    PackageCatalog.@Nullable Owner supplied(String name);

    /** The schema that the user provides in the place of a supplied package, or null. */
    @Nullable
    String schemaFor(String name);

    /** The body that a function has whose type implements it, by the kind of function. */
    Block implementation(String kind);

    /** What is known of the members of such a package, or null. */
    PackageCatalog.@Nullable Owner headings(String name);

    /** What replaces a supplied package or member that has no translation; null if the name is not the vendor's. */
    @Nullable
    String advice(String name);

    /** How a supplied member differs from the vendor's, or null. */
    @Nullable
    String difference(String member);

    /** Whether an autonomous transaction may run over a connection of its own. */
    boolean linksAutonomous();
}
