package dev.sqlferry.rules.host.python.program;

import dev.sqlferry.translator.job.Client;
import java.util.List;

/** The command that runs a job's module. */
public interface PythonCommand extends Client {
    @Override
    default String program() {
        return "python";
    }

    @Override
    default List<String> argumentsForFile() {
        return List.of("-m");
    }

    @Override
    default int failureStatus() {
        return 1;
    }
}
