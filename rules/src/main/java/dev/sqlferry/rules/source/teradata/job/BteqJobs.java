package dev.sqlferry.rules.source.teradata.job;

import dev.sqlferry.api.SourceFile;
import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Script.ClientCommand;
import dev.sqlferry.grammar.teradata.TeradataSource;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Steps;
import dev.sqlferry.translator.job.Job;
import dev.sqlferry.translator.job.SourceClient;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Plans a BTEQ script as one for the target's client that takes the same branches. */
public final class BteqJobs extends Rule implements SourceClient {
    private static final Pattern ANSI = Pattern.compile("(?i)TRANS\\w*\\s+ANSI\\b");
    static final RuleDoc DOC = new RuleDoc(
            "script-command",
            "A BTEQ job becomes a psql script with the same branches. Quitting on each error becomes ON_ERROR_STOP, and a request that the job goes on after turns that off. Commands that only connect or lay out the screen are left out. A file with no command stops at its first error.",
            "psql cannot choose its exit status, and knows only the commonest of Teradata's error codes.",
            "Have the scheduler treat status 3 as a failure. Rewrite any other command for psql.",
            """
            CREATE MULTISET TABLE t (a INTEGER);
            .IF ERRORCODE <> 0 THEN .QUIT 8
            SELECT * FROM t;
            .IF ACTIVITYCOUNT = 0 THEN .GOTO NOTHING
            INSERT INTO t VALUES (1);
            .LABEL NOTHING
            SELECT COUNT(*) FROM t;
            -- expect:
            -- 0""");

    public BteqJobs() {
        super(DOC);
        reads(Job.DEFINE, Job.PLACEHOLDERS, Job.ON_ERROR);
        on(
                ClientCommand.class,
                (command, context) -> context.parent() instanceof ClientCommand ? command : Steps.nothing());
    }

    @Override
    public @Nullable String scriptRunBy(ClientCommand command) {
        if (command.then() != null) {
            return scriptRunBy(command.then());
        }
        return command.name().equals("RUN") ? CommandReader.path(command.words()) : null;
    }

    @Override
    public boolean runsInShell(ClientCommand command) {
        return command.name().equals("OS");
    }

    @Override
    public void plan(Job job) {
        new FlowWriter(job, new Flow(job, new CommandReader(job).instructions())).write();
    }

    /** Whether the text of a command only says how a report is laid out. */
    public static boolean onlyLaysOut(String command) {
        List<String> words = List.of(command.strip()
                .toUpperCase(Locale.ROOT)
                .replaceFirst("^\\.\\s*(SET\\s+)?", "")
                .split("[\\s;]+", -1));
        return CommandReader.LAYOUT.contains(words.get(0));
    }

    /** Whether a job sets the ANSI session mode, and no other. */
    public static boolean asksForAnsi(SourceFile file) {
        if (!ANSI.matcher(file.text()).find()) {
            return false;
        }
        List<String> modes = new TeradataSource()
                .parse(new SourceText(file.name(), file.text())).stream()
                        .map(unit -> unit.statement() instanceof ClientCommand command
                                ? command.name() + " " + String.join(" ", command.words())
                                : "")
                        .filter(command -> command.matches("(?i)(SET )?SESSION TRANS.*"))
                        .toList();
        return !modes.isEmpty() && Lists.all(modes, mode -> ANSI.matcher(mode).find());
    }
}
