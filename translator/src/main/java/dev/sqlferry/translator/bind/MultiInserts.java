package dev.sqlferry.translator.bind;

import static dev.sqlferry.grammar.ast.Exprs.bool;
import static dev.sqlferry.grammar.ast.Exprs.item;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.DataChange.InsertBranch;
import dev.sqlferry.grammar.ast.DataChange.InsertTarget;
import dev.sqlferry.grammar.ast.DataChange.MultiInsert;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Ddl.Layout;
import dev.sqlferry.grammar.ast.Ddl.TableOptions;
import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Case;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.DefaultValue;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Expr.Star;
import dev.sqlferry.grammar.ast.Expr.When;
import dev.sqlferry.grammar.ast.FreshNames;
import dev.sqlferry.grammar.ast.From.Derived;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.ast.Query.Values;
import dev.sqlferry.grammar.ast.QueryExpr.SequenceValue;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape.Persistence;
import dev.sqlferry.grammar.ast.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes an insert into several tables as single inserts from a copy of its source, which are then bound like any other. */
final class MultiInserts {
    private MultiInserts() {}

    static List<Statement> asSteps(MultiInsert insert, List<String> sourceColumns, Semantics semantics) {
        List<InsertTarget> targets =
                Lists.concat(Lists.flatMap(insert.branches(), InsertBranch::targets), insert.otherwise());
        if (onlyListsRows(insert, targets, semantics)) {
            return Lists.map(targets, target -> into(target, target.columns(), new Values(Meta.NONE, target.values())));
        }
        Set<String> taken = new HashSet<>();
        List<String> given = Lists.map(sourceColumns, name -> FreshNames.claim(name, taken));
        // A sequence advances once for each row of the source, however many tables take it.
        Map<ObjectName, String> numbers = new LinkedHashMap<>();
        targets.forEach(target -> Trees.all(target, SequenceValue.class).stream()
                .filter(SequenceValue::advance)
                .forEach(next -> numbers.computeIfAbsent(
                        next.sequence(), sequence -> FreshNames.claim(sequence.name() + "_next", taken))));
        List<String> tables =
                Lists.map(Trees.all(insert, Table.class), table -> table.name().name());
        ObjectName copy = ObjectName.of(FreshNames.unlike("rows_to_insert", tables::contains));
        List<Statement> steps = new ArrayList<>(List.of(copy(copy, insert.source(), given, numbers)));
        List<InsertBranch> branches = insert.branches();
        for (int i = 0; i <= branches.size(); i++) {
            boolean isElse = i == branches.size();
            Expr condition = isElse || (insert.firstOnly() && i > 0)
                    ? isFirstTrue(branches, i)
                    : branches.get(i).condition();
            for (InsertTarget target :
                    isElse ? insert.otherwise() : branches.get(i).targets()) {
                steps.add(fromCopy(
                        copy,
                        Trees.replace(
                                target,
                                node -> node instanceof SequenceValue value && numbers.containsKey(value.sequence())
                                        ? Identifier.of(requireNonNull(numbers.get(value.sequence())))
                                        : null),
                        given,
                        condition));
            }
        }
        steps.add(Drop.table(copy));
        return steps;
    }

    private static boolean onlyListsRows(MultiInsert insert, List<InsertTarget> targets, Semantics semantics) {
        return insert.branches().get(0).condition() == null
                && insert.source() instanceof Select select
                && select.where() == null
                && select.modifiers().isEmpty()
                && select.from().size() == 1
                && select.from().get(0) instanceof Table table
                && semantics.isDummyTable(table.name())
                && Lists.all(select.items(), item -> item.alias() == null)
                && Lists.all(
                        targets,
                        target -> !target.values().isEmpty()
                                && !Trees.any(target, node -> node instanceof SequenceValue || node instanceof Query));
    }

    private static Statement copy(ObjectName copy, Query source, List<String> given, Map<ObjectName, String> numbers) {
        List<SelectItem> items = new ArrayList<>(List.of(item(new Star(Meta.NONE, null, null))));
        numbers.keySet().forEach(sequence -> items.add(item(new SequenceValue(Meta.NONE, sequence, true))));
        Query rows = numbers.isEmpty() ? source : Select.of(items, List.of(Derived.of(source, "")), null);
        List<ColumnDefinition> columns = Lists.map(
                Lists.concat(given, List.copyOf(numbers.values())),
                name -> new ColumnDefinition(Meta.NONE, name, SqlType.UNKNOWN, null, null));
        return new CreateTable(
                Meta.NONE, copy, TableOptions.of(Persistence.TEMPORARY), columns, List.of(), Layout.NONE, rows, null);
    }

    /** Whether the branch at {@code index} is the first whose condition holds; past the last branch, whether none does. */
    private static Expr isFirstTrue(List<InsertBranch> branches, int index) {
        List<When> tests = Lists.generate(
                Math.min(index + 1, branches.size()),
                i -> new When(
                        Meta.NONE,
                        Trees.detached(requireNonNullElse(branches.get(i).condition(), bool(true))),
                        bool(i == index)));
        return new Case(Meta.NONE, null, tests, bool(index == branches.size()));
    }

    private static Statement fromCopy(
            ObjectName copy, InsertTarget target, List<String> given, @Nullable Expr condition) {
        List<Expr> values = target.values().isEmpty() ? Lists.map(given, Identifier::of) : target.values();
        // A select list cannot say DEFAULT, so those columns are left out.
        List<Integer> stated =
                Lists.filter(Lists.generate(values.size(), i -> i), i -> !(values.get(i) instanceof DefaultValue));
        return into(
                target,
                target.columns().size() == values.size() ? Lists.map(stated, target.columns()::get) : target.columns(),
                Select.of(Lists.map(stated, i -> item(values.get(i))), List.of(Table.named(copy)), condition));
    }

    private static Statement into(InsertTarget target, List<Column> columns, Query rows) {
        return new Insert(Meta.NONE, target.table(), columns, !columns.isEmpty(), rows);
    }
}
