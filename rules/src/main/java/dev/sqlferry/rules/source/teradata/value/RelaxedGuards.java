package dev.sqlferry.rules.source.teradata.value;

import dev.sqlferry.grammar.ast.Constraint.TableKey;
import dev.sqlferry.grammar.ast.Ddl.CreateIndex;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.From;
import dev.sqlferry.grammar.ast.From.Derived;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.translator.analysis.ColumnOrigins;
import dev.sqlferry.translator.analysis.TableColumns;
import dev.sqlferry.translator.engine.ColumnPattern;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.settings.Setting;
import java.util.List;

/** Leaves out the guards that the user has declared needless. */
public final class RelaxedGuards extends Rule {
    private static final Setting NORMALISED = Setting.list(
            "guards.normalised-columns",
            "Text columns that hold no trailing blanks and, unless CASESPECIFIC, no lower case. They are compared as they are.");
    static final Setting CASE_INSENSITIVE = Setting.flag(
            "guards.case-blind", true, "Off: all text is compared exactly, with letter case and trailing blanks.");

    private record Patterns(List<ColumnPattern> all) {}

    public RelaxedGuards() {
        super(new RuleDoc(
                "relaxed-guards",
                "The settings under [guards] take out comparison keys, the removal of duplicates, or NULLS FIRST.",
                "Each guard keeps Teradata's behaviour for any data, and can cost an index or a sort. Clean data needs none.",
                "",
                ""));
        reads(NORMALISED);
        onlyIf(options -> !NORMALISED.items(options).isEmpty() || !CASE_INSENSITIVE.isOn(options));
        on(
                Node.class,
                (node, context) -> TableColumns.change(
                        node,
                        (column, source, parent) -> column.type().isText()
                                        && !TableColumns.isWritten(column, parent)
                                        && isNormalised(column, source, parent, context)
                                ? TextKeys.asOwnKey(column)
                                : column));
    }

    private static boolean isNormalised(Column column, From source, Node parent, RuleContext context) {
        if (!CASE_INSENSITIVE.isOn(context.options())) {
            return parent instanceof TableKey || parent instanceof CreateIndex;
        }
        if (source instanceof Derived derived) {
            return derived.columns().isEmpty()
                    && derived.query() instanceof Select select
                    && Lists.any(
                            select.items(),
                            item -> column.name().equals(item.name()) && TextKeys.isOwnKey(item.value()));
        }
        Patterns patterns = context.project()
                .summary(
                        Patterns.class,
                        project -> new Patterns(Lists.map(NORMALISED.items(context.options()), ColumnPattern::new)));
        ColumnOrigins.Origin origin = ColumnOrigins.of(column, List.of(source), context);
        return Lists.any(
                patterns.all(),
                pattern -> (source instanceof Table table && pattern.matches(table.name(), column.name()))
                        || (origin != null && pattern.matches(origin.table(), origin.column())));
    }
}
