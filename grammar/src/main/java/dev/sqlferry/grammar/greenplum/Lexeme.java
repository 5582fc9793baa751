package dev.sqlferry.grammar.greenplum;

import dev.sqlferry.grammar.Excerpt;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.parse.Names;
import dev.sqlferry.grammar.parse.ParserDriver;
import org.antlr.v4.runtime.CommonToken;

/** A token. A text literal has the standard's spelling, whatever its quotes were, and knows where its content lies. */
final class Lexeme extends CommonToken {
    private static final long serialVersionUID = 1;

    /** Where the content of a literal in dollar quotes starts; negative for any other token. */
    private final int contentStart;

    Lexeme(int type, String text, Span span, int contentStart) {
        super(type, text);
        this.contentStart = contentStart;
        setStartIndex(span.start());
        setStopIndex(span.end() - 1);
    }

    /** The value of a text literal, with the places of its characters. */
    Excerpt content() {
        String value = Names.unquote(getText());
        if (contentStart < 0) {
            return Excerpt.ofLiteral(value, ParserDriver.spanOf(this));
        }
        return Excerpt.shifted(value, contentStart);
    }
}
