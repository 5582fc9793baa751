package dev.sqlferry.cli.graph;

import dev.sqlferry.api.Options;
import dev.sqlferry.cli.graph.Workflow.Action;
import dev.sqlferry.cli.graph.Workflow.Task;
import dev.sqlferry.cli.report.TextReport;
import dev.sqlferry.cli.workspace.Configuration;
import dev.sqlferry.cli.workspace.Json;
import dev.sqlferry.cli.workspace.WorkspaceSettings;
import dev.sqlferry.grammar.ast.FreshNames;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.dialect.Dialects;
import dev.sqlferry.translator.dialect.Launch;
import dev.sqlferry.translator.engine.Resources;
import dev.sqlferry.translator.job.Client;
import dev.sqlferry.translator.job.Schedule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Writes workflows as a Python file for Airflow. Every text goes into it as a literal, which neither a shell nor Jinja reads. */
public final class AirflowDag {
    private static final int LONGEST_ID = 200;

    private final StringBuilder text = new StringBuilder();
    private final Set<String> dagIds = new HashSet<>();

    private AirflowDag() {}

    public static String text(List<Workflow> workflows, Options options, Configuration configuration) {
        Client client = Dialects.target(options.to()).client();
        List<String> command = Lists.concat(List.of(client.program()), client.argumentsForFile());
        AirflowDag dag = new AirflowDag();
        dag.text.append(part("dag")
                .formatted(
                        client.connectionNote(),
                        Lists.map(command, Json::oneLine),
                        Json.oneLine(configuration.value(WorkspaceSettings.TIMEZONE))));
        String mark = client.runIdMark();
        dag.text.append("\n\n"
                + (mark == null ? part("script") : part("script_with_run_id").formatted(Json.oneLine(mark))));
        List<String> launchers = workflows.stream()
                .flatMap(workflow -> workflow.allTasks().stream())
                .map(Task::action)
                .filter(action -> action == Action.DBT || action == Action.PYTHON)
                .map(TextReport::word)
                .distinct()
                .toList();
        if (!launchers.isEmpty()) {
            Lists.prepend("parameters", launchers).forEach(name -> dag.text.append("\n\n" + part(name)));
        }
        workflows.forEach(dag::add);
        return dag.text.toString();
    }

    private static String part(String name) {
        return Resources.text(AirflowDag.class, name + ".py");
    }

    /** Tasks that name the same parameter share it. A date or time with no default of its own is the run's. */
    private static String params(Workflow workflow) {
        Map<String, String> defaults = new TreeMap<>();
        for (Launch.Input input : Lists.flatMap(workflow.allTasks(), Task::inputs)) {
            boolean isMoment =
                    input.type().is(TypeKind.DATE) || input.type().kind().isTimestamp();
            String moment = input.type().is(TypeKind.DATE) ? "\"{{ ds }}\"" : "\"{{ ts }}\"";
            defaults.putIfAbsent(Json.oneLine(input.name()), isMoment && !input.hasDefault() ? moment : "None");
        }
        return defaults.isEmpty()
                ? ""
                : defaults.entrySet().stream()
                        .map(entry -> entry.getKey() + ": " + entry.getValue())
                        .collect(Collectors.joining(", ", ", params={", "}"));
    }

    private void add(Workflow workflow) {
        Schedule schedule = workflow.schedule();
        String cron = schedule == null ? null : schedule.cron();
        text.append("\n\n");
        if (schedule != null) {
            String repeats =
                    schedule.repeats().isEmpty() ? "no known interval" : TextReport.printable(schedule.repeats());
            text.append("# In the source: " + repeats)
                    .append(cron == null ? "\n# Cron cannot say that exactly. Give it a schedule by hand.\n" : "\n");
        }
        text.append("with DAG(")
                .append(Json.oneLine(FreshNames.claim("sqlferry_" + id(workflow.name()), dagIds)))
                .append(", schedule=")
                .append(cron == null ? "None" : Json.oneLine(cron))
                .append(schedule != null && !schedule.enabled() ? ", is_paused_upon_creation=True" : "")
                .append(params(workflow))
                .append(", **DEFAULTS):\n");
        Map<String, String> variables = new HashMap<>();
        Set<String> taken = new HashSet<>(Set.of("finish"));
        for (Task task : workflow.tasks()) {
            String variable = define(task, taken, "");
            variables.put(task.name(), variable);
            follow(Lists.map(task.after(), name -> variables.getOrDefault(name, "")), variable);
        }
        Set<String> awaited =
                workflow.tasks().stream().flatMap(task -> task.after().stream()).collect(Collectors.toSet());
        List<String> last = workflow.tasks().stream()
                .map(Task::name)
                .filter(name -> !awaited.contains(name))
                .map(name -> variables.getOrDefault(name, ""))
                .toList();
        List<String> cleanups = new ArrayList<>();
        for (Task task : workflow.cleanups()) {
            cleanups.add(define(task, taken, ", trigger_rule=\"all_done\""));
            follow(cleanups.size() == 1 ? last : List.of(cleanups.get(cleanups.size() - 2)), Lists.last(cleanups));
        }
        if (!cleanups.isEmpty()) {
            text.append("    # A run has the state of its last tasks, so clean-up alone would hide a failure.\n");
            follow(Lists.concat(last, cleanups), "step(\"finish\", lambda: None)");
        } else if (workflow.tasks().isEmpty()) {
            text.append("    pass  # The input has no job and no materialized view.\n");
        }
    }

    private String define(Task task, Set<String> taken, String options) {
        String id = FreshNames.claim(id(task.name()), taken);
        String variable = "task_" + id;
        text.append("    %s = %s(%s, %s%s%s)\n"
                .formatted(
                        variable,
                        TextReport.word(task.action()),
                        Json.oneLine(id),
                        Json.oneLine(task.argument()),
                        task.inputs().isEmpty()
                                ? ""
                                : ", " + Lists.map(task.inputs(), input -> Json.oneLine(input.name())),
                        options));
        return variable;
    }

    private void follow(List<String> earlier, String later) {
        if (!earlier.isEmpty()) {
            String first = earlier.size() == 1 ? earlier.get(0) : "[" + String.join(", ", earlier) + "]";
            text.append("    " + first + " >> " + later + "\n");
        }
    }

    private static String id(String name) {
        String id = name.replaceAll("[^\\p{IsLatin}\\p{IsCyrillic}0-9_]|[^\\p{L}0-9_]", "_");
        return id.substring(Math.max(0, id.length() - LONGEST_ID));
    }
}
