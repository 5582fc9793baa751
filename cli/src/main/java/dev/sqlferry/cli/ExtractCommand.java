package dev.sqlferry.cli;

import dev.sqlferry.cli.data.Database;
import dev.sqlferry.cli.data.Login;
import dev.sqlferry.cli.data.Words;
import dev.sqlferry.cli.extract.Definitions;
import dev.sqlferry.cli.extract.Dictionary;
import dev.sqlferry.cli.extract.Repository;
import dev.sqlferry.cli.report.TextReport;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code sqlferry extract}. */
@Command(
        name = "extract",
        sortOptions = false,
        description = "Reads the definitions from a live database into one file for each object. It only reads.",
        exitCodeList = {
            "0:done",
            "1:done, but some objects are left out",
            "2:bad usage, or no connection",
            "3:internal error"
        })
final class ExtractCommand implements Callable<Integer> {
    @Option(
            names = "--from",
            required = true,
            paramLabel = "DIALECT",
            description = "teradata, oracle, or greenplum, which reads PostgreSQL too.")
    String from = "";

    @Mixin
    Login.SourceOptions source = new Login.SourceOptions();

    @Option(
            names = "--owner",
            paramLabel = "NAME",
            description = "An owner, database or schema. May be repeated. Default: all but the vendor's.")
    List<String> owners = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "Write the files here.")
    Path output = Path.of("");

    @Option(names = "--force", description = "Overwrite files that were edited, or that extract did not write.")
    boolean force;

    private final PrintWriter err;

    ExtractCommand(PrintWriter err) {
        this.err = err;
    }

    @Override
    public Integer call() {
        Dictionary dictionary = Dictionary.of(from);
        Repository repository = new Repository(output);
        Definitions definitions;
        try (Database database = new Database(source.login(), 1)) {
            definitions = new Definitions(database, dictionary, owners);
        }
        int deleted = repository.write(definitions, force);
        definitions.reasons().forEach(reason -> err.println("left out: " + TextReport.printable(reason)));
        err.println("Extracted " + Words.count(definitions.count(), "object") + " into " + output
                + (deleted == 0 ? "" : "; deleted " + Words.count(deleted, "file") + " of objects that are gone"));
        return definitions.reasons().isEmpty() ? Main.DONE : Main.MANUAL_WORK;
    }
}
