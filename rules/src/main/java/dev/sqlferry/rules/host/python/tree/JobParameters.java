package dev.sqlferry.rules.host.python.tree;

import static dev.sqlferry.rules.host.python.tree.Python.DB;

import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.Substitution;
import dev.sqlferry.translator.job.ScriptVariables;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A script's variables and placeholders, which become the parameters of its job. */
public final class JobParameters {
    private JobParameters() {}

    public static boolean in(String text) {
        return Marks.in(text, Marks.Kind.VARIABLE) || Marks.in(text, Marks.Kind.PLACEHOLDER);
    }

    public static String nameOf(Marks.Segment mark) {
        String name = Marks.visible(mark.text()).replaceAll("^\\W+|\\W+$", "").replaceAll("\\W", "_");
        return name.isEmpty() ? "parameter" : ScriptVariables.nameOf(name);
    }

    /** A text, with the value of each parameter in it. */
    public static Py text(String marked) {
        List<Py> parts = Lists.map(Marks.split(marked), JobParameters::part);
        if (parts.isEmpty()) {
            return new Py.Text("");
        }
        return parts.size() == 1 ? parts.get(0) : Py.call("concat", parts);
    }

    private static Py part(Marks.Segment segment) {
        if (segment.kind() == null) {
            return new Py.Text(segment.text());
        }
        if (segment.kind() == Marks.Kind.HOLE || segment.kind() == Marks.Kind.NAME) {
            return new Py.Text(Marks.shown(Marks.of(segment.kind(), segment.text())));
        }
        List<Py> arguments = List.of(DB, new Py.Text(nameOf(segment)));
        Substitution variable = Substitution.of(segment.text());
        boolean mayBeText = segment.kind() == Marks.Kind.VARIABLE
                && (variable.place() == Substitution.Place.DOUBTFUL_LITERAL
                        || variable.place() == Substitution.Place.DOUBTFUL_DEFINITION);
        return Py.call(
                "parameter_text", mayBeText ? Lists.append(arguments, new Py.Text(variable.written())) : arguments);
    }

    /** The name under which {@code main} takes it. */
    public static String keyword(String name) {
        return Python.KEYWORDS.contains(name) || name.matches("connection|run_id|db|run") ? name + "_" : name;
    }

    /** The date that a parameter gives; null unless the text is one parameter and no more. */
    public static @Nullable Py date(String marked) {
        List<Marks.Segment> parts = Marks.split(marked);
        return parts.size() == 1 ? Py.call("parameter_date", Python.DB, new Py.Text(nameOf(parts.get(0)))) : null;
    }
}
