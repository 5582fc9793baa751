package dev.sqlferry.cli;

import dev.sqlferry.cli.copy.Copy;
import dev.sqlferry.cli.copy.Slice;
import dev.sqlferry.cli.data.DataOptions;
import dev.sqlferry.cli.workspace.Refusal;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code sqlferry copy}. */
@Command(
        name = "copy",
        sortOptions = false,
        description = "Copies the source's rows into the tables that install.sql has made. Run it again to resume.",
        exitCodeList = {
            "0:every row has arrived",
            "1:a table failed or was refused, or rows were rejected",
            "2:bad usage, or no connection",
            "3:internal error"
        })
final class CopyCommand implements Callable<Integer> {
    @Mixin
    DataOptions data = new DataOptions();

    @Option(names = "--replace", description = "Delete the rows that a table already has, and copy it anew.")
    boolean replaces;

    @Option(
            names = "--slice",
            paramLabel = "COLUMN=DAY[..DAY]",
            description = "Copy only these days again, in the tables that have the column.")
    @Nullable
    String slice;

    @Option(
            names = "--rejects",
            paramLabel = "DIR",
            description = "Write rows that cannot arrive here. Without it, such a row fails its table.")
    @Nullable
    Path rejects;

    @Option(
            names = "--part-rows",
            paramLabel = "N",
            description = "About how many rows one transaction moves. Default: 500000.")
    long partRows = 500_000;

    @Option(names = "--lock-source", description = "On Teradata, keep writers waiting, to read as of one moment.")
    boolean locksSource;

    @Option(names = "--jdbc", description = "Read each value through JDBC, even where lines could be passed through.")
    boolean alwaysJdbc;

    @Option(
            names = "--ledger-schema",
            paramLabel = "NAME",
            description = "The target's schema for the record of what is done. Default: sqlferry_copy.")
    String ledger = "sqlferry_copy";

    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean errorIsTerminal;

    CopyCommand(InputStream in, PrintWriter out, PrintWriter err, boolean errorIsTerminal) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.errorIsTerminal = errorIsTerminal;
    }

    @Override
    public Integer call() {
        if (partRows < 1) {
            throw new Refusal("--part-rows must be at least 1");
        }
        if (replaces && slice != null) {
            throw new Refusal("--slice replaces its days, and --replace whole tables; give only one");
        }
        Copy.Settings settings = new Copy.Settings(
                data.jobs(),
                partRows,
                replaces,
                slice == null ? null : Slice.of(slice),
                rejects,
                data.zoneOrUtc(),
                locksSource,
                alwaysJdbc,
                ledger);
        DataOptions.Definitions definitions = data.read(in, err);
        boolean isComplete = data.connected(
                definitions,
                (databases, found) -> new Copy(databases, settings, out, err, errorIsTerminal)
                        .run(found, definitions.pairing().sequences()));
        return isComplete ? Main.DONE : Main.MANUAL_WORK;
    }
}
