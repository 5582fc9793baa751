package dev.sqlferry.rules.lowering.table;

import dev.sqlferry.grammar.ast.Constraint;
import dev.sqlferry.grammar.ast.Constraint.Check;
import dev.sqlferry.grammar.ast.Constraint.ForeignKey;
import dev.sqlferry.grammar.ast.Constraint.QualifiedConstraint;
import dev.sqlferry.grammar.ast.Constraint.TableKey;
import dev.sqlferry.grammar.ast.DataChange.FilteredMerge;
import dev.sqlferry.grammar.ast.DataChange.Returning;
import dev.sqlferry.grammar.ast.Ddl.CreateIndex;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Dml.Assignment;
import dev.sqlferry.grammar.ast.Dml.Delete;
import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Dml.Merge;
import dev.sqlferry.grammar.ast.Dml.Update;
import dev.sqlferry.grammar.ast.Dml.Upsert;
import dev.sqlferry.grammar.ast.Dml.Write;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.Descending;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Compound;
import dev.sqlferry.grammar.ast.Procedural.Handler;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Query.ChangedRows;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.SchemaObject.PartialIndex;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape;
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.CallGraph;
import dev.sqlferry.translator.analysis.Summary;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.ErrorKind;
import dev.sqlferry.translator.ir.Errors;
import dev.sqlferry.translator.ir.Queries;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** For an engine that enforces no constraints: checks them behind a write, wherever code could tell that it had failed. */
public final class CheckedWrites extends Rule {
    private static final Summary<Set<ObjectName>> UNDER_JOBS = new Summary<>(project -> CallGraph.of(project)
            .all()
            .withCallees(Lists.flatMap(
                    Lists.filter(project.units(), unit -> project.goesOnAfterError(unit) && !(unit instanceof Routine)),
                    unit -> List.copyOf(CallGraph.calledIn(unit)))));

    private static final Summary<Set<ObjectName>> UNDER_HANDLERS =
            new Summary<>(project -> CallGraph.of(project).under(CheckedWrites::seesConstraints));

    public CheckedWrites() {
        super(new RuleDoc(
                "checked-write",
                "With --host python, on an engine that enforces no keys or checks, a write whose failure a handler or a job can see is followed by a query for rows that break them. If there are any, the write is undone and fails. ON DELETE CASCADE and SET NULL become statements of their own.",
                "The code would otherwise go on as if the rows were valid. Two runs at once can still both add one key.",
                "Test for the rows before the write.",
                ""));
        for (Class<? extends Statement> change : List.<Class<? extends Statement>>of(
                Insert.class,
                Update.class,
                Delete.class,
                Merge.class,
                FilteredMerge.class,
                Upsert.class,
                Returning.class)) {
            on(
                    change,
                    (write, context) -> context.parent() instanceof Upsert
                                    || context.parent() instanceof Returning
                                    || context.parent() instanceof ChangedRows
                            ? write
                            : checked(write, context));
        }
    }

    private static Table tableOf(Statement change) {
        if (change instanceof Returning returning) {
            return tableOf(returning.change());
        }
        if (change instanceof Upsert upsert) {
            return upsert.update().table();
        }
        return change instanceof FilteredMerge merge ? merge.table() : ((Write) change).table();
    }

    private static boolean isSeen(RuleContext context) {
        boolean isHandled = Lists.any(
                context.ancestors(),
                node -> node instanceof Block block
                        && (!block.catches().isEmpty() || Lists.any(block.handlers(), CheckedWrites::seesConstraints)));
        if (context.boundUnit() instanceof Routine routine) {
            return isHandled
                    || UNDER_HANDLERS.of(context).contains(routine.name())
                    || UNDER_JOBS.of(context).contains(routine.name());
        }
        return isHandled || context.project().goesOnAfterError(context.boundUnit());
    }

    private static boolean seesConstraints(Handler handler) {
        return Lists.any(handler.conditions(), condition -> switch (condition.scope()) {
            case ANY_ERROR, STATE, NAMED -> true;
            case ERROR ->
                !(condition.error() instanceof ErrorKind kind)
                        || kind == ErrorKind.DUPLICATE_KEY
                        || kind == ErrorKind.CHECK_FAILED
                        || kind == ErrorKind.FOREIGN_KEY_FAILED;
            case WARNING, NOT_FOUND -> false;
        });
    }

    private Statement checked(Statement write, RuleContext context) {
        Table table = Trees.detached(tableOf(write).withAlias(null));
        Statement change = write instanceof Returning returning ? returning.change() : write;
        boolean isSeen = isSeen(context);
        List<Statement> checks = new ArrayList<>();
        if (isSeen && !(change instanceof Delete)) {
            for (Node rule : rules(table.name(), write, context)) {
                if (mayBreak(change, rule)) {
                    checks.addAll(check(rule, table, context));
                }
            }
        }
        if (!(change instanceof Insert)) {
            checks.addAll(ofChildren(table.name(), change, isSeen, new HashSet<>(), context));
        }
        return checks.isEmpty() ? write : new Compound(write.meta(), Lists.prepend(write, checks));
    }

    private List<Node> rules(ObjectName table, Statement write, RuleContext context) {
        TableRules.Rules rules = TableRules.of(context).of(table, context);
        if (rules.changes()) {
            throw manual(
                    write,
                    context.targetTitle() + " does not enforce the constraints of " + table
                            + ", which are deferred or changed, and the code can tell");
        }
        return rules.all();
    }

    private static boolean mayBreak(Statement change, Node rule) {
        return !(change instanceof Update update)
                || Lists.any(
                        update.assignments(),
                        set -> Trees.any(
                                rule,
                                Column.class,
                                column -> column.name().equals(set.column().name())));
    }

    private static List<Statement> check(Node written, Table table, RuleContext context) {
        Node rule = Trees.replace(
                written instanceof QualifiedConstraint state ? state.constraint() : written,
                node -> node instanceof Column column ? columnOf(table, column.name()) : null);
        if (rule instanceof Check check) {
            return List.of(refusing(
                    Queries.selectOne(List.of(table), Exprs.not(check.condition())),
                    ErrorKind.CHECK_FAILED,
                    "check constraint of " + table.name() + " is violated"));
        }
        if (rule instanceof ForeignKey key) {
            return List.of(refusing(
                    Queries.selectOne(List.of(table), isOrphan(key, table, context)),
                    ErrorKind.FOREIGN_KEY_FAILED,
                    "foreign key of " + table.name() + " has no parent"));
        }
        if (rule instanceof TableKey key) {
            return List.of(unique(List.copyOf(key.columns()), false, null, table));
        }
        if (rule instanceof PartialIndex partial) {
            return List.of(unique(partial.index().keys(), partial.index().nullsEqual(), partial.condition(), table));
        }
        return rule instanceof CreateIndex index
                ? List.of(unique(index.keys(), index.nullsEqual(), null, table))
                : List.of();
    }

    private static Column columnOf(Table table, String name) {
        Field field = table.shape() == null ? null : table.shape().field(name);
        return Exprs.column(table.label(), name, field == null ? SqlType.UNKNOWN : field.type());
    }

    private static Statement unique(List<Expr> written, boolean nullsEqual, @Nullable Expr condition, Table table) {
        List<Expr> keys = Lists.map(written, key -> key instanceof Descending sorted ? sorted.value() : key);
        List<Expr> conditions = nullsEqual
                ? List.of()
                : Lists.map(Lists.filter(keys, key -> key.type().nullable()), Exprs::isNotNull);
        Select rows = Queries.selectOne(
                List.of(table),
                Exprs.joined(Operator.AND, condition == null ? conditions : Lists.append(conditions, condition)));
        String columns = keys.stream()
                .flatMap(key -> Trees.all(key, Column.class).stream())
                .map(Column::name)
                .distinct()
                .sorted()
                .collect(Collectors.joining(","));
        return refusing(
                rows.withGrouping(keys, Exprs.compare(Queries.countRows(), Operator.GREATER, Exprs.number(1))),
                ErrorKind.DUPLICATE_KEY,
                "duplicate key (" + columns + ") in " + table.name().name());
    }

    private static Statement refusing(Select rows, ErrorKind error, String message) {
        return If.of(Exprs.exists(rows), List.of(Steps.helper("refuse", Errors.state(error), Exprs.text(message))));
    }

    private static List<String> parentColumns(ForeignKey key, RuleContext context) {
        if (!key.parentColumns().isEmpty()) {
            return key.parentColumns();
        }
        TableShape parent = key.parent().shape();
        return TableRules.of(context).of(key.parent().name(), context).all().stream()
                .map(rule -> rule instanceof QualifiedConstraint state ? state.constraint() : rule)
                .filter(rule -> rule instanceof TableKey own && own.kind() == Constraint.KeyKind.PRIMARY)
                .map(rule -> Lists.map(((TableKey) rule).columns(), Column::name))
                .findFirst()
                .orElse(
                        parent == null || parent.uniqueKeys().isEmpty()
                                ? Lists.map(key.columns(), Column::name)
                                : parent.uniqueKeys().get(0));
    }

    private static Expr isOrphan(ForeignKey key, Table child, RuleContext context) {
        Table parent = key.parent().withAlias(context.freshName("parent"));
        List<String> names = parentColumns(key, context);
        List<Expr> own = Lists.map(key.columns(), column -> columnOf(child, column.name()));
        Expr matches = Exprs.joined(
                Operator.AND,
                Lists.generate(
                        own.size(),
                        i -> Exprs.equal(
                                Exprs.column(
                                        parent.label(), names.get(i), own.get(i).type()),
                                own.get(i))));
        return Exprs.and(
                Exprs.joined(Operator.AND, Lists.map(own, Exprs::isNotNull)),
                Exprs.not(Exprs.exists(Queries.selectOne(List.of(parent), matches))));
    }

    /** What a change of a parent's rows does to the rows that refer to them. */
    private List<Statement> ofChildren(
            ObjectName parent, Statement change, boolean isSeen, Set<ObjectName> above, RuleContext context) {
        List<Statement> steps = new ArrayList<>();
        for (ObjectName name : TableRules.of(context).childrenOf(parent)) {
            Table child = Table.named(name);
            for (Node rule : TableRules.of(context).of(name, context).all()) {
                Constraint.OnDelete action = rule instanceof QualifiedConstraint state && change instanceof Delete
                        ? state.onDelete()
                        : Constraint.OnDelete.REFUSE;
                if (!((rule instanceof QualifiedConstraint state ? state.constraint() : rule) instanceof ForeignKey key)
                        || !key.parent().name().equals(parent)
                        || (action == Constraint.OnDelete.REFUSE && !isSeen)
                        || (change instanceof Update update
                                && !Lists.any(
                                        update.assignments(),
                                        set -> parentColumns(key, context)
                                                .contains(set.column().name())))) {
                    continue;
                }
                rules(name, change, context);
                Expr isOrphan = isOrphan(key, child, context);
                if (action == Constraint.OnDelete.REFUSE) {
                    steps.add(refusing(
                            Queries.selectOne(List.of(child), isOrphan),
                            ErrorKind.FOREIGN_KEY_FAILED,
                            "update or delete on " + parent + " breaks a foreign key of " + name));
                } else if (action == Constraint.OnDelete.SET_NULL) {
                    steps.add(Steps.uncounted(new Update(
                            Meta.NONE,
                            child,
                            Lists.map(
                                    key.columns(),
                                    column -> new Assignment(
                                            Meta.NONE,
                                            new Column(column.meta(), null, column.name(), false),
                                            Exprs.NULL)),
                            List.of(),
                            isOrphan,
                            null)));
                } else if (name.equals(parent) || above.contains(name)) {
                    throw manual(
                            change,
                            "ON DELETE CASCADE leads back to " + name + ", which " + context.targetTitle()
                                    + " does not follow");
                } else {
                    steps.add(Steps.uncounted(Delete.of(child, isOrphan)));
                    steps.addAll(ofChildren(
                            name,
                            change,
                            isSeen,
                            Stream.concat(above.stream(), Stream.of(parent)).collect(Collectors.toSet()),
                            context));
                }
            }
        }
        return steps;
    }
}
