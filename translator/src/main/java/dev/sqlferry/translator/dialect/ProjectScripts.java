package dev.sqlferry.translator.dialect;

import dev.sqlferry.translator.job.Client;
import dev.sqlferry.translator.job.ScriptVariables;
import dev.sqlferry.translator.unit.UnitOutput;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the converted scripts of a run have in common. */
public interface ProjectScripts {
    /** The header, the runtime helpers that any file needs, and the statements that create the schemas. */
    String preamble();

    /** What any file needs of the runtime library. */
    Set<String> needs();

    /** Those in which any file creates an object. */
    Set<String> schemas();

    /** The files by their names, in the order given, except that one which defines an object precedes those that use it. */
    Map<String, List<UnitOutput>> inOrder();

    ScriptVariables variables();

    boolean isShellScript(String file);

    /** Whether a shell script has one here-document for a client, and runs no file of SQL. */
    boolean holdsOneJob(String file);

    /** Such a script, in which this client runs the job, and reads nothing. */
    String calling(String file, Client client);
}
