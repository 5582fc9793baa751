package dev.sqlferry.grammar;

import dev.sqlferry.grammar.ast.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one source dialect. Implementations are safe to share between threads. */
public interface SourceParser {
    List<ParsedUnit> parse(SourceText source);

    /** Reads a file, or a part of one, that may have placeholders or be the script of a load utility. */
    List<ParsedUnit> parseScript(Excerpt script, SourceText file, Placeholders placeholders);

    /** Reads one expression of a rule's template. */
    Expr parseExpression(String text);

    /** Finds the file that a script means by a path. */
    interface ScriptFinder {
        @Nullable
        String find(String path, String caller);
    }

    /** Whether other files may bear on how this text is read. It is asked before parsing, and may say so too often. */
    default boolean dependsOnOthers(String text) {
        return true;
    }

    /** A parser for these files, where one script may set variables for another. */
    default SourceParser within(List<SourceText> project, ScriptFinder scripts) {
        return this;
    }
}
