package dev.sqlferry.translator.dynamic;

import dev.sqlferry.grammar.ast.Dynamic.Remarked;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.ast.Statement;

/** Why a text of dynamic SQL is manual work. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final transient Span place;

    private final boolean isFinal;

    Refusal(Span place, String message) {
        this(place, message, false);
    }

    /** One that {@code isFinal} is of a text that could not run on the target as it is either. */
    Refusal(Span place, String message, boolean isFinal) {
        super(message, null, false, false);
        this.place = place;
        this.isFinal = isFinal;
    }

    boolean isFinal() {
        return isFinal;
    }

    Statement inPlaceOf(Statement statement) {
        return new Remarked(statement.meta(), place, String.valueOf(getMessage()), null);
    }
}
