package dev.sqlferry.translator.dynamic;

import dev.sqlferry.grammar.Excerpt;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Span;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A piece of the text that a variable or an expression holds at some point in a routine. */
sealed interface Piece {
    record Known(Excerpt excerpt) implements Piece {
        static Known of(String text, Span place) {
            return new Known(new Excerpt.Builder().append(text, place).build());
        }

        String text() {
            return excerpt.text();
        }

        Known from(int start) {
            return slice(start, text().length());
        }

        Known slice(int start, int end) {
            return new Known(excerpt.slice(start, end));
        }
    }

    /** Text that is only known when the routine runs. */
    record Hole(Reading reading) implements Piece {}

    /** One of several texts, by the branch that was taken. The last is for none of the conditions. */
    record Choice(Fork fork, List<List<Piece>> alternatives) implements Piece {}

    /**
     * An expression where it was evaluated.
     *
     * @param site the statement or declaration that it is part of
     * @param versions of the variables that it reads, at that moment
     */
    record Reading(Expr value, Node site, Map<String, Integer> versions) {}

    /** The conditions of an IF or a CASE. */
    record Fork(List<Reading> conditions, Node site) {}

    /** Whether it is more than a name or a number, whichever branch was taken. */
    static boolean holdsSql(List<Piece> pieces) {
        StringBuilder text = new StringBuilder();
        for (Piece piece : pieces) {
            if (piece instanceof Choice choice && Lists.any(choice.alternatives(), Piece::holdsSql)) {
                return true;
            }
            text.append(piece instanceof Known known ? known.text() : "x");
        }
        return !text.toString()
                .strip()
                .chars()
                .allMatch(c -> Character.isLetterOrDigit(c) || "_$#.\"".indexOf(c) >= 0 || c > 0xFDCF);
    }

    /** All that is known of a text, whichever branch was taken, with an x for each hole. */
    static String outline(List<Piece> pieces) {
        return String.join("", Lists.map(pieces, piece -> {
            if (piece instanceof Choice choice) {
                return String.join(" ", Lists.map(choice.alternatives(), Piece::outline));
            }
            return piece instanceof Known known ? known.text() : "x";
        }));
    }

    /** The text, if all of it is known. */
    static @Nullable String constant(List<Piece> pieces) {
        return Lists.all(pieces, Known.class::isInstance)
                ? String.join("", Lists.map(pieces, piece -> ((Known) piece).text()))
                : null;
    }
}
