package dev.sqlferry.rules.lowering.dbt;

import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.translator.print.Printer;
import dev.sqlferry.translator.print.Spelling;
import java.util.List;

/** What a dbt project needs of a target, beside its spelling. */
public interface DbtAdapter extends Spelling {
    /** The schema of a source database, behind its catalog if that is set. */
    List<String> place(String database);

    /** An identifier as the catalog holds it. */
    String stored(String identifier);

    /** A literal in which no backslash stands for itself. */
    default String textWithoutBackslashes(String value) {
        return "U&" + Spelling.textLiteral(value.replace("\\", "\\005C"));
    }

    /** The widest exact type with this scale. */
    SqlType decimal(int scale);

    /** The project's macros and materializations, in which WORK_SCHEMA stands for the place of the work tables. */
    String macros();

    /** The target's printer with other names. */
    Printer printer(Spelling names, SourceText source);
}
