package dev.sqlferry.translator.dialect;

import dev.sqlferry.grammar.ast.SqlType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something in the output folder that a scheduler starts with parameters.
 *
 * @param name the tag of a procedure's models, or the module of a job
 * @param source the input file whose job it is; null for a procedure
 * @param cleanUp the model that drops its work tables, if it has any
 */
public record Launch(
        Launch.Kind kind,
        String name,
        @Nullable String source,
        List<Launch.Input> inputs,
        @Nullable String cleanUp) {
    public enum Kind {
        DBT,
        PYTHON
    }

    /** {@code name} is that of dbt's variable, or of the job's option with underscores for its hyphens. */
    public record Input(String name, SqlType type, boolean hasDefault) {}
}
