package dev.sqlferry.translator.dialect;

import dev.sqlferry.api.TranslatedFile;
import java.util.List;

/** Puts translated units together as a program of a {@link Host}, in the place of scripts. */
public interface ProgramLayout {
    /** One file that holds everything. */
    String single(Installation run);

    /** A module for each source file, by that file's name. */
    List<TranslatedFile> modules(Installation run);
}
