package dev.sqlferry.grammar;

import dev.sqlferry.grammar.ast.Directive.CompileChoice;
import dev.sqlferry.grammar.ast.Directive.UnparsedBody;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.SourceDeclaration.UnparsedDeclaration;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Text put together from pieces of a source file, which knows where each of its characters came from. */
public final class Excerpt {
    private final String text;

    /** Where each character starts and ends in the file. Null if the text is the file. */
    private final int @Nullable [] places;

    /** Where a text with no {@code places} starts in the file. */
    private final int offset;

    private Excerpt(String text, int @Nullable [] places) {
        this(text, places, 0);
    }

    private Excerpt(String text, int @Nullable [] places, int offset) {
        this.offset = offset;
        this.text = text;
        this.places = places;
    }

    public static Excerpt of(SourceText file) {
        return new Excerpt(file.text(), null);
    }

    /** Text that stands as it is at this position of the file. */
    public static Excerpt shifted(String text, int offset) {
        return new Excerpt(text, null, offset);
    }

    /** The value of the text literal at a place, where each quote in it is doubled. */
    public static Excerpt ofLiteral(String value, Span literal) {
        Builder builder = new Builder();
        int position = literal.start() + 1;
        for (int i = 0; i < value.length(); i++) {
            int start = Math.max(literal.start(), Math.min(position, literal.end() - 1));
            position += value.charAt(i) == '\'' ? 2 : 1;
            builder.add(value.charAt(i), start, Math.max(start, Math.min(position, literal.end())));
        }
        return builder.build();
    }

    public String text() {
        return text;
    }

    public Excerpt slice(int start, int end) {
        return new Builder().append(this, start, end).build();
    }

    /** Leaves out what a pattern matches, or the pattern's group if it has one. */
    public Excerpt without(Pattern pattern) {
        Builder rest = new Builder();
        Matcher match = pattern.matcher(text);
        int done = 0;
        while (match.find()) {
            rest.append(this, done, match.start(match.groupCount()));
            done = match.end(match.groupCount());
        }
        return done == 0 ? this : rest.append(this, done, text.length()).build();
    }

    /** The place in the file of a range of this text. */
    public Span origin(Span span) {
        if (!span.isKnown() || (places == null && offset == 0)) {
            return span;
        }
        if (places == null) {
            return new Span(span.start() + offset, span.end() + offset);
        }
        if (span.start() >= text.length()) {
            int end = text.isEmpty() ? 0 : places[2 * text.length() - 1];
            return new Span(end, end);
        }
        int start = places[2 * span.start()];
        int end = span.end() > span.start() ? places[2 * Math.min(span.end(), text.length()) - 1] : start;
        return new Span(start, end >= start ? end : places[2 * span.start() + 1]);
    }

    /** The units of this text, with the file's places. */
    public List<ParsedUnit> parse(SourceParser parser, SourceText file) {
        return places == null
                ? parser.parse(file)
                : Lists.map(parser.parse(new SourceText(file.name(), text)), this::placed);
    }

    public ParsedUnit placed(ParsedUnit unit) {
        ParsedUnit.SyntaxError error = unit.error();
        return new ParsedUnit(
                origin(unit.span()),
                unit.statement() == null ? null : (Statement) placed(unit.statement()),
                error == null ? null : new ParsedUnit.SyntaxError(origin(error.span()), error.message()),
                Lists.map(unit.comments(), this::placed),
                unit.joinsPrevious(),
                unit.neededFullContext(),
                unit.lacksTerminator());
    }

    private SourceComment placed(SourceComment comment) {
        int anchor = comment.anchor();
        return new SourceComment(
                origin(comment.span()),
                comment.trailing(),
                comment.trailing() && anchor > 0
                        ? origin(new Span(anchor - 1, anchor)).end()
                        : origin(new Span(anchor, anchor)).start());
    }

    private Node placed(Node node) {
        Meta meta = new Meta(origin(node.span()), node.meta().type());
        if (node instanceof UnparsedBody body) {
            return new UnparsedBody(meta, origin(body.errorAt()), body.message());
        }
        if (node instanceof UnparsedDeclaration member) {
            return new UnparsedDeclaration(
                    meta, member.kind(), member.name(), origin(member.errorAt()), member.message());
        }
        return node instanceof CompileChoice choice
                ? new CompileChoice(meta, choice.assumptions(), Lists.map(choice.skipped(), this::origin))
                : Trees.withMeta(Trees.mapChildren(node, this::placed), meta);
    }

    /** Collects the pieces of an excerpt. */
    public static final class Builder {
        private final StringBuilder text = new StringBuilder();
        private final IntStream.Builder places = IntStream.builder();

        public Builder append(Excerpt from, int start, int end) {
            int[] known = from.places;
            for (int i = start; i < end; i++) {
                add(
                        from.text.charAt(i),
                        known == null ? from.offset + i : known[2 * i],
                        known == null ? from.offset + i + 1 : known[2 * i + 1]);
            }
            return this;
        }

        public Builder append(Excerpt whole) {
            return append(whole, 0, whole.text.length());
        }

        /** Text that stands for a place in the file. */
        public Builder append(String added, Span origin) {
            for (int i = 0; i < added.length(); i++) {
                add(added.charAt(i), origin.start(), origin.end());
            }
            return this;
        }

        private void add(char character, int start, int end) {
            // A parser would drop the carriage return of a pair, and every later place would be off.
            text.append(character == '\r' ? ' ' : character);
            places.add(start).add(end);
        }

        public Excerpt build() {
            return new Excerpt(text.toString(), places.build().toArray());
        }
    }
}
