package dev.sqlferry.translator.job;

import dev.sqlferry.grammar.ast.Script.ClientCommand;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the commands of a source's client mean. The defaults are for a source whose scripts have none. */
public interface SourceClient {
    /** Works out what a script's commands have the target's client do. */
    default void plan(Job job) {}

    /** The path of the script that a command runs in the same session. */
    default @Nullable String scriptRunBy(ClientCommand command) {
        return null;
    }

    /** The variables that a command sets, by their names in lower case. A value that is only known at run time is empty. */
    default Map<String, String> variablesSetBy(ClientCommand command) {
        return Map.of();
    }

    /** Whether it hands its text to the operating system. */
    default boolean runsInShell(ClientCommand command) {
        return false;
    }

    /** Whether results have no headings after this command. */
    default boolean hidesHeadings(ClientCommand command) {
        return false;
    }
}
