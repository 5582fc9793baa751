package dev.sqlferry.translator.finding;

import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.ast.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A use of a package of the source's vendor that has no translation.
 *
 * @param member its name, with the package as its schema
 * @param schema the user's schema that stands in for the package; null if there is none, so that this is manual work
 * @param needs the types and functions that this use needs of that schema
 */
public record SuppliedUse(
        ObjectName member, Span span, @Nullable String schema, List<Statement> needs) {}
