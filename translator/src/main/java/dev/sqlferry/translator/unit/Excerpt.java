package dev.sqlferry.translator.unit;

import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.translator.print.Printed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A unit's output as a reader is shown it beside the source.
 *
 * @param file its path in the output folder, if it is not in the file that mirrors the unit's own
 */
public record Excerpt(@Nullable String file, String text, List<Excerpt.Link> links) {
    public static final Excerpt EMPTY = new Excerpt(null, "", List.of());

    /** Lines of the text, counted from 1, and the statement or part of one that they translate. */
    public record Link(int line, int endLine, Span source, boolean isStatement) {}

    public static Excerpt of(@Nullable String file, Printed printed) {
        SourceText lines = new SourceText("", printed.text());
        return new Excerpt(
                file,
                printed.text(),
                Lists.map(
                        printed.places(),
                        place -> new Link(
                                lines.line(place.start()),
                                lines.line(place.end() - 1),
                                place.source(),
                                place.isStatement())));
    }

    /** The same, as the paragraph after {@code earlier}. */
    public Excerpt below(Excerpt earlier) {
        if (earlier.text.isEmpty() || text.isEmpty()) {
            return text.isEmpty() ? earlier : this;
        }
        int shift = (int) earlier.text.chars().filter(c -> c == '\n').count() + 1;
        List<Link> shifted = Lists.map(
                links, link -> new Link(link.line + shift, link.endLine + shift, link.source, link.isStatement));
        return new Excerpt(file, earlier.text + "\n" + text, Lists.concat(earlier.links, shifted));
    }
}
