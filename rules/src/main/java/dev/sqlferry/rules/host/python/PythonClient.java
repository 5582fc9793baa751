package dev.sqlferry.rules.host.python;

import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.rules.host.python.program.PythonCommand;
import dev.sqlferry.translator.job.Framing;
import dev.sqlferry.translator.job.JobClient;
import dev.sqlferry.translator.job.JobStep;
import dev.sqlferry.translator.job.ScriptVariables;
import dev.sqlferry.translator.print.Printer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python as the client of a job. It prints no step by itself, since a branch's units have to be put inside it. */
final class PythonClient implements JobClient, PythonCommand {

    @Override
    public String connectionNote() {
        return "A job connects as the function connect of its runtime says.";
    }

    @Override
    public String steps(List<JobStep> steps, Printer printer, ScriptVariables variables) {
        return "";
    }

    @Override
    public String withVariables(String statement) {
        return statement;
    }

    @Override
    public String redirected(Query query, Framing framing, Printer printer, ScriptVariables variables) {
        return "";
    }

    @Override
    public @Nullable Statement countingRows(Statement bound, Statement translated) {
        return null;
    }

    @Override
    public String keepRowCount(String variable, Statement translated) {
        return "";
    }
}
