package dev.sqlferry.rules.target.trino;

import dev.sqlferry.rules.lowering.common.ScriptWords;
import dev.sqlferry.translator.job.Client;
import java.util.List;

/** Trino's command line, which sends a script's statements in order. */
final class TrinoClient implements Client {
    @Override
    public String program() {
        return "trino";
    }

    @Override
    public List<String> argumentsForFile() {
        return List.of("--file");
    }

    @Override
    public int failureStatus() {
        return 1;
    }

    @Override
    public String runIdMark() {
        return ScriptWords.RUN_ID;
    }

    @Override
    public String connectionNote() {
        return "The trino client connects as its configuration file says.";
    }
}
