package dev.sqlferry.rules.host.python.tree;

import dev.sqlferry.grammar.ast.Directive;
import dev.sqlferry.grammar.ast.Meta;
import java.util.List;

/** A translated unit: what it defines in its module, and what it does when its script runs. */
public record PythonUnit(Meta meta, Code code) implements Directive.TargetOnly {
    public record Code(List<Step> definitions, List<Step> steps) {}
}
