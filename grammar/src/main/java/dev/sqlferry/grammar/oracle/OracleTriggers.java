package dev.sqlferry.grammar.oracle;

import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.SchemaObject.ChangeTrigger;
import dev.sqlferry.grammar.ast.SchemaObject.TriggerSection;
import dev.sqlferry.grammar.ast.SchemaObject.TriggerTiming;
import dev.sqlferry.grammar.ast.Script.UnsupportedStatement;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.parse.InvalidSyntax;
import dev.sqlferry.grammar.parse.Names;
import dev.sqlferry.grammar.parse.Syntax;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Builds Oracle's triggers. */
final class OracleTriggers {
    private static final Set<String> DATA_EVENTS = Set.of("INSERT", "UPDATE", "DELETE");

    private final OracleExpressions expressions;
    private final OracleStatements statements;

    OracleTriggers(OracleExpressions expressions, OracleStatements statements) {
        this.expressions = expressions;
        this.statements = statements;
    }

    Statement trigger(Syntax syntax) {
        List<String> operations = syntax.map("triggerEvent", event -> event.nameAt(0)).stream()
                .distinct()
                .toList();
        List<Syntax> options = syntax.all("triggerOption");
        Syntax subject = syntax.get("triggerSubject");
        if (!DATA_EVENTS.containsAll(operations)) {
            return new UnsupportedStatement(syntax.meta(), "a trigger on an event of the schema or the database");
        }
        if (subject.has("NESTED") || has(options, "CROSSEDITION") || has(options, "PRECEDES")) {
            return new UnsupportedStatement(syntax.meta(), "a trigger on a nested table or across editions");
        }
        Syntax compound = syntax.find("compoundTrigger");
        List<Syntax> conditions = Lists.filter(options, option -> option.has("WHEN"));
        return new ChangeTrigger(
                syntax.meta(),
                Names.objectName(syntax.get("qualifiedName")),
                Names.table(subject.get("qualifiedName")),
                operations,
                syntax.all("triggerEvent").stream()
                        .flatMap(event -> Names.nameList(event).stream())
                        .toList(),
                correlation(options, "OLD"),
                correlation(options, "NEW"),
                conditions.isEmpty() ? null : expressions.expressionIn(conditions.get(0)),
                compound == null ? List.of() : statements.declarations().declaredIn(compound),
                compound == null ? List.of(onlySection(syntax, options)) : compound.map("timingSection", this::section),
                options.stream()
                        .flatMap(option -> option.map("qualifiedName", Names::objectName).stream())
                        .toList(),
                !has(options, "DISABLE"));
    }

    private static boolean has(List<Syntax> options, String word) {
        return Lists.any(options, option -> option.has(word));
    }

    private static String correlation(List<Syntax> options, String row) {
        return options.stream()
                .flatMap(option -> option.all("correlation").stream())
                .filter(correlation -> correlation.has(row))
                .map(correlation -> Names.name(correlation.get("name")))
                .findFirst()
                .orElse(row.toLowerCase(Locale.ROOT));
    }

    private TriggerSection onlySection(Syntax syntax, List<Syntax> options) {
        if (!syntax.has("timing")) {
            throw new InvalidSyntax(syntax.span(), "only a compound trigger is FOR an event");
        }
        TriggerTiming timing = timing(syntax);
        Syntax callee = syntax.find("target");
        Block body = callee == null
                ? statements.steps().block(syntax.get("block"), null)
                : Block.of(
                        List.of(),
                        List.of(OracleSteps.invocation(
                                callee.meta(), expressions.access().target(callee))));
        return new TriggerSection(body.meta(), timing, has(options, "ROW") || timing == TriggerTiming.INSTEAD_OF, body);
    }

    private TriggerSection section(Syntax syntax) {
        Syntax point = syntax.ruleAt(0);
        return new TriggerSection(
                syntax.meta(),
                timing(point),
                point.has("ROW"),
                statements.steps().block(syntax, null));
    }

    private static TriggerTiming timing(Syntax owner) {
        return TriggerTiming.valueOf(String.join("_", owner.get("timing").words()));
    }
}
