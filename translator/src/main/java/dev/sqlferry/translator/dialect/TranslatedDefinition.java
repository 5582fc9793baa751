package dev.sqlferry.translator.dialect;

import dev.sqlferry.grammar.SourceComment;
import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.translator.finding.Diagnostic;
import dev.sqlferry.translator.print.Printed;
import dev.sqlferry.translator.print.Spelling;
import java.util.List;
import java.util.function.Predicate;

/**
 * A definition of the input, for a target that writes files of its own.
 *
 * @param bound the definition as the binder left it
 * @param translated what the rules made of it
 */
public record TranslatedDefinition(
        Statement bound,
        Statement translated,
        SourceText source,
        Span span,
        List<SourceComment> comments,
        List<Diagnostic> diagnostics) {
    /** Prints a statement with all of the definition's comments and findings. */
    public String print(Statement statement, Spelling spelling) {
        return print(statement, spelling, place -> true);
    }

    /** Prints a statement with the comments and findings whose places pass the test. */
    public String print(Statement statement, Spelling spelling, Predicate<Span> belongs) {
        return withPlaces(statement, spelling, belongs).text();
    }

    public Printed withPlaces(Statement statement, Spelling spelling, Predicate<Span> belongs) {
        return spelling.printer(source)
                .print(
                        statement,
                        span,
                        Lists.filter(comments, comment -> belongs.test(comment.span())),
                        Lists.filter(diagnostics, diagnostic -> belongs.test(diagnostic.span())));
    }
}
