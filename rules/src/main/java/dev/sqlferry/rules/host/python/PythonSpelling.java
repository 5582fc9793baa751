package dev.sqlferry.rules.host.python;

import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Expr.IntervalLiteral;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.rules.host.python.tree.PythonPrinter;
import dev.sqlferry.translator.ir.Capabilities;
import dev.sqlferry.translator.print.Printer;
import dev.sqlferry.translator.print.Spelling;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The engine's spelling, with a printer that writes Python around its SQL. */
record PythonSpelling(
        Spelling engine,
        Capabilities capabilities,
        @Nullable Set<String> needs) implements Spelling {
    @Override
    public String name(String identifier) {
        return engine.name(identifier);
    }

    @Override
    public String name(ObjectName object) {
        return engine.name(object);
    }

    @Override
    public String function(String name) {
        return engine.function(name);
    }

    @Override
    public String type(SqlType type) {
        return engine.type(type);
    }

    @Override
    public String bytes(String hex) {
        return engine.bytes(hex);
    }

    @Override
    public String interval(IntervalLiteral literal) {
        return engine.interval(literal);
    }

    @Override
    public Set<String> reservedVariables() {
        return engine.reservedVariables();
    }

    @Override
    public Spelling noting(Set<String> found) {
        return new PythonSpelling(engine.noting(found), capabilities, found);
    }

    @Override
    public void note(String need) {
        if (needs != null) {
            needs.add(need);
        }
    }

    @Override
    public Printer printer(SourceText source) {
        return new PythonPrinter(this, engine.printer(source), source);
    }
}
