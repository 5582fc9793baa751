package dev.sqlferry.rules.host.python.program;

import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.rules.host.python.tree.JobParameters;
import dev.sqlferry.translator.unit.BoundUnit;
import dev.sqlferry.translator.unit.UnitOutput;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The call of a job's module in a shell script, with the shell's own variables for its parameters. */
record ShellCall(String module, Map<String, String> parameters) implements PythonCommand {
    /** The parameters are the placeholders in a job's statements and steps. */
    static ShellCall of(String module, List<UnitOutput> units) {
        Map<String, String> parameters = new TreeMap<>();
        for (UnitOutput output : units) {
            BoundUnit unit = output.unit();
            // A step is no tree, and shows its texts as they are.
            for (Marks.Segment mark : Lists.concat(
                    Marks.all(unit.statement()), Marks.split(unit.framing().toString()))) {
                if (mark.kind() == Marks.Kind.PLACEHOLDER) {
                    parameters.putIfAbsent(JobParameters.nameOf(mark), Marks.visible(mark.text()));
                }
            }
        }
        return new ShellCall(module, parameters);
    }

    ShellCall taking(Set<String> names) {
        Map<String, String> taken = new TreeMap<>(parameters);
        taken.keySet().retainAll(names);
        return new ShellCall(module, taken);
    }

    @Override
    public String connectionNote() {
        return "";
    }

    @Override
    public String shellOptions(boolean printsHeadings, Map<String, String> variables) {
        return " -m " + module
                + parameters.entrySet().stream()
                        .map(parameter ->
                                " --" + parameter.getKey().replace('_', '-') + "=\"" + parameter.getValue() + "\"")
                        .collect(Collectors.joining());
    }
}
