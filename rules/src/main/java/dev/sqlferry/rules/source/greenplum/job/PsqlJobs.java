package dev.sqlferry.rules.source.greenplum.job;

import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Script.ClientCommand;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.job.Job;
import dev.sqlferry.translator.job.JobStep;
import dev.sqlferry.translator.job.JobStep.Echo;
import dev.sqlferry.translator.job.JobStep.EndWhen;
import dev.sqlferry.translator.job.JobStep.Include;
import dev.sqlferry.translator.job.JobStep.SetVariable;
import dev.sqlferry.translator.job.JobStep.Stop;
import dev.sqlferry.translator.job.JobStep.StopOnError;
import dev.sqlferry.translator.job.JobStep.WhenTrue;
import dev.sqlferry.translator.job.JobUnit;
import dev.sqlferry.translator.job.ScriptVariables;
import dev.sqlferry.translator.job.SourceClient;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What psql's backslash commands have the target's client do. */
public final class PsqlJobs implements SourceClient {
    public static final RuleDoc DOC = new RuleDoc(
            "psql-command",
            "A script's variables, \\i, \\if, \\gset, \\echo and \\quit become steps of the target's client. A variable with a constant value is filled in. Commands that only lay out results are left out.",
            "The script's files and names change with the translation, and not every client has these commands.",
            "Give a variable its value with --define, or write the step by hand.",
            """
            -- from: greenplum
            \\set low 5
            SELECT :low + 1;
            -- expect:
            -- 6""");

    private static final Set<String> INCLUDES = Set.of("i", "include", "ir", "include_relative");
    private static final Set<String> WITHOUT_EFFECT =
            Set.of("g", "gx", "x", "a", "t", "pset", "timing", "encoding", "restrict", "unrestrict", "unset");
    private static final String TRUE = "(?i)on|true|1|yes|t|y";

    @Override
    public @Nullable String scriptRunBy(ClientCommand command) {
        return INCLUDES.contains(command.name()) && !command.words().isEmpty()
                ? unquoted(command.words().get(0))
                : null;
    }

    @Override
    public Map<String, String> variablesSetBy(ClientCommand command) {
        if (command.name().equals("gset")) {
            Map<String, String> unknown = new HashMap<>();
            columns(command)
                    .forEach(column -> unknown.put((command.words().get(0) + column).toLowerCase(Locale.ROOT), ""));
            return unknown;
        }
        return command.name().equals("set") && !command.words().isEmpty()
                ? Map.of(command.words().get(0).toLowerCase(Locale.ROOT), value(command))
                : Map.of();
    }

    private static List<String> columns(ClientCommand gset) {
        return gset.words().stream().skip(1).toList();
    }

    private static String unquoted(String word) {
        return word.length() > 1 && word.startsWith("'") && word.endsWith("'")
                ? word.substring(1, word.length() - 1).replace("''", "'")
                : word;
    }

    private static String value(ClientCommand set) {
        return String.join("", Lists.map(set.words().subList(1, set.words().size()), PsqlJobs::unquoted));
    }

    @Override
    public void plan(Job job) {
        new Plan(job).run();
    }

    private final class Plan {
        private final Job job;

        /** For each open \if, the variable that says whether no branch has run yet. */
        private final Deque<String> conditions = new ArrayDeque<>();

        private @Nullable JobUnit lastRequest;
        private int tests;
        private boolean goesOn;

        Plan(Job job) {
            this.job = job;
        }

        void run() {
            for (JobUnit unit : job.units()) {
                if (unit.statement() instanceof ClientCommand command) {
                    command(unit, command);
                } else if (unit.isRequest()) {
                    request(unit);
                }
            }
        }

        private void request(JobUnit unit) {
            lastRequest = unit;
            if (!conditions.isEmpty() && !job.hasClient()) {
                unit.refuse(DOC, "the target's client cannot run this under a condition");
            }
            if (goesOn) {
                unit.goOnAfterError();
            }
        }

        private void command(JobUnit unit, ClientCommand command) {
            List<String> words = command.words();
            if (Lists.any(words, word -> word.startsWith("`") || word.startsWith("\\"))) {
                unit.refuse(
                        DOC,
                        "there is no translation for a shell's output, or a second command, in \\" + command.name());
                return;
            }
            String script = scriptRunBy(command);
            if (script != null) {
                steps(unit, new Include(job.converted(script), !command.name().matches("i|include")));
                return;
            }
            switch (command.name()) {
                case "set" -> set(unit, command);
                case "echo", "qecho", "warn" ->
                    optional(
                            unit,
                            new Echo(
                                    String.join(" ", Lists.map(words, PsqlJobs::unquoted)),
                                    command.name().equals("qecho")));
                case "q", "quit" -> steps(unit, new Stop(null));
                case "gset" -> readInto(unit, command);
                case "if", "elif", "else", "endif" -> branch(unit, command);
                default -> {
                    if (!WITHOUT_EFFECT.contains(command.name())
                            || (command.name().startsWith("g") && !words.isEmpty())) {
                        unit.refuse(DOC, "there is no translation for the command \\" + command.name());
                    }
                    if (command.name().equals("gexec") && lastRequest != null) {
                        lastRequest.refuse(DOC, "the statements that this query gives are not translated");
                    }
                }
            }
        }

        private void set(JobUnit unit, ClientCommand command) {
            String name = command.words().isEmpty() ? "" : command.words().get(0);
            if (name.equals("ON_ERROR_STOP")) {
                goesOn = !value(command).isEmpty() && !value(command).matches(TRUE) && !job.stopsAtUntestedErrors();
                if (goesOn) {
                    steps(unit, new StopOnError(false));
                } else {
                    optional(unit, new StopOnError(true));
                }
            } else if (name.matches("AUTOCOMMIT|ON_ERROR_ROLLBACK")) {
                unit.refuse(DOC, "there is no translation for the variable " + name);
            } else if (!name.matches("ECHO\\w*|QUIET|VERBOSITY|SHOW_CONTEXT|FETCH_COUNT|")) {
                optional(unit, new SetVariable(ScriptVariables.nameOf(name), value(command)));
            }
        }

        private void readInto(JobUnit unit, ClientCommand gset) {
            JobUnit query = lastRequest;
            List<String> columns = columns(gset);
            if (query == null || !job.hasClient() || columns.isEmpty() || columns.contains("")) {
                unit.refuse(DOC, "the target's client cannot read these columns into variables");
                return;
            }
            columns.forEach(column ->
                    query.readInto(column, ScriptVariables.nameOf(gset.words().get(0) + column)));
        }

        private void branch(JobUnit unit, ClientCommand command) {
            boolean opens = command.name().equals("if");
            if (!opens && conditions.isEmpty()) {
                unit.refuse(DOC, "no \\if is open here");
                return;
            }
            String pending = opens ? "pending_" + ++tests : conditions.pop();
            steps(unit, opens ? new SetVariable(pending, "true") : new EndWhen());
            if (!opens) {
                steps(unit, new EndWhen());
            }
            if (command.name().equals("endif")) {
                return;
            }
            conditions.push(pending);
            String test = command.words().isEmpty()
                    ? "true"
                    : unquoted(command.words().get(0));
            if (test.startsWith(":")) {
                unit.refuse(DOC, "there is no translation for a test of whether a variable is set");
            }
            steps(
                    unit,
                    new WhenTrue(pending),
                    new SetVariable("holds", test),
                    new WhenTrue("holds"),
                    new SetVariable(pending, "false"));
        }

        private void steps(JobUnit unit, JobStep... steps) {
            if (job.hasClient()) {
                unit.after().addAll(List.of(steps));
            } else {
                unit.refuse(DOC, "there is no translation for this command in the target's client");
            }
        }

        private void optional(JobUnit unit, JobStep step) {
            if (job.hasClient()) {
                unit.after().add(step);
            }
        }
    }
}
