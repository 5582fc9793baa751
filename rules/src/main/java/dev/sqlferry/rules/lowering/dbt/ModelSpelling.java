package dev.sqlferry.rules.lowering.dbt;

import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Expr.IntervalLiteral;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.rules.lowering.common.ScriptWords;
import dev.sqlferry.translator.ir.Capabilities;
import dev.sqlferry.translator.print.Printer;
import dev.sqlferry.translator.print.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The target's spelling, with dbt's expressions for tables and parameters. The printer gets a numbered mark for each, so that
 * everything else in its output can be made inert before the marks are filled in.
 */
final class ModelSpelling implements Spelling {
    private static final Pattern MARK = Pattern.compile("\0(\\d{1,6})_*\0");

    private final DbtAdapter plain;
    private final Map<ObjectName, String> tables;
    private final Map<String, String> parameters;
    private final List<String> expressions = new ArrayList<>();

    /** {@code tables} has the expression for each table, and {@code parameters} that for each parameter's mark. */
    ModelSpelling(DbtAdapter plain, Map<ObjectName, String> tables, Map<String, String> parameters) {
        this.plain = plain;
        this.tables = tables;
        this.parameters = parameters;
    }

    /** A mark is as wide as its expression, so that lines break where they should. */
    private String mark(String expression) {
        String tag = "{{ " + expression + " }}";
        expressions.add(tag);
        String number = Integer.toString(expressions.size() - 1);
        return "\0" + number + "_".repeat(Math.max(0, tag.length() - number.length() - 2)) + "\0";
    }

    String template(String printed) {
        StringBuilder text = new StringBuilder();
        Matcher mark = MARK.matcher(printed);
        int end = 0;
        while (mark.find()) {
            int index = Integer.parseInt(mark.group(1));
            if (index < expressions.size()) {
                text.append(Jinja.inert(printed.substring(end, mark.start()))).append(expressions.get(index));
                end = mark.end();
            }
        }
        return text.append(Jinja.inert(printed.substring(end))).toString();
    }

    @Override
    public String name(String identifier) {
        String workTable = tables.get(new ObjectName(ScriptWords.WORK_SCHEMA, identifier));
        if (workTable != null) {
            return mark(workTable + ".identifier");
        }
        return parameters.containsKey(identifier) ? mark(parameters.get(identifier)) : plain.name(identifier);
    }

    @Override
    public String name(ObjectName object) {
        return tables.containsKey(object) ? mark(tables.get(object)) : plain.name(object);
    }

    @Override
    public String type(SqlType type) {
        return plain.type(type);
    }

    @Override
    public Printer printer(SourceText source) {
        return plain.printer(this, source);
    }

    /** The adapter looks for the ends of statements itself, and takes a backslash before a quote for an escape. */
    @Override
    public String text(String value) {
        return value.endsWith("\\") || value.contains("\\'") ? plain.textWithoutBackslashes(value) : plain.text(value);
    }

    @Override
    public String bytes(String hex) {
        return plain.bytes(hex);
    }

    @Override
    public String interval(IntervalLiteral literal) {
        return plain.interval(literal);
    }

    @Override
    public Capabilities capabilities() {
        return plain.capabilities();
    }
}
