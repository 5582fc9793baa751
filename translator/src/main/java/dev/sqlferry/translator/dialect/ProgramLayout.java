package dev.sqlferry.translator.dialect;

import dev.sqlferry.api.TranslatedFile;
import dev.sqlferry.grammar.ast.Statement;
import java.util.List;
import java.util.Map;

/** The translated units of a run as a program of a {@link Host}, in the place of scripts. */
public interface ProgramLayout {
    /** One file that holds everything. */
    String single();

    /** A module for each source file, by that file's name. */
    List<TranslatedFile> modules();

    /** The path of a source file's module in the output folder. */
    String pathOf(String file);

    /** What the modules need beside them, by its paths. */
    List<TranslatedFile> otherFiles();

    /** Whether the engine has what a bound unit defines, so that its install script has to see the unit. */
    boolean isInstalled(Statement unit);

    /** The shell scripts that run modules, by their sources' names. */
    Map<String, String> shellScripts();

    /** How a scheduler starts each module. */
    List<Launch> launches();
}
