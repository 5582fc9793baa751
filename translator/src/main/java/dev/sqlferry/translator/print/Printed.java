package dev.sqlferry.translator.print;

import dev.sqlferry.grammar.ast.Span;
import java.util.List;

/** A unit's text, and the place in it of each statement of the source and of each part that opens a line, outer ones first. */
public record Printed(String text, List<Printed.Place> places) {
    /** {@code start} and {@code end} are positions in the text. */
    public record Place(int start, int end, Span source, boolean isStatement) {}
}
