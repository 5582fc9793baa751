package dev.sqlferry.rules.target.greenplum.table;

import static dev.sqlferry.grammar.ast.Exprs.and;
import static dev.sqlferry.grammar.ast.Exprs.column;
import static dev.sqlferry.grammar.ast.Exprs.equal;
import static dev.sqlferry.grammar.ast.Exprs.exists;
import static dev.sqlferry.grammar.ast.Exprs.item;
import static dev.sqlferry.grammar.ast.Exprs.joined;
import static dev.sqlferry.grammar.ast.Exprs.not;

import dev.sqlferry.grammar.ast.Alteration;
import dev.sqlferry.grammar.ast.Alteration.AddConstraint;
import dev.sqlferry.grammar.ast.Alteration.DropConstraint;
import dev.sqlferry.grammar.ast.Alteration.RenameConstraint;
import dev.sqlferry.grammar.ast.Constraint;
import dev.sqlferry.grammar.ast.Constraint.ForeignKey;
import dev.sqlferry.grammar.ast.Constraint.OnDelete;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Dml.Assignment;
import dev.sqlferry.grammar.ast.Dml.Delete;
import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Dml.Update;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.Quantified;
import dev.sqlferry.grammar.ast.Expr.Row;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.Values;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.TableUses;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.ErrorKind;
import dev.sqlferry.translator.ir.Queries;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Leaves foreign keys out, and does their work where code depends on it. */
public final class ReplaceForeignKeys extends Rule {
    public ReplaceForeignKeys() {
        super(new RuleDoc(
                "foreign-key",
                "On Greenplum a foreign key is left out. A DELETE from its parent first deletes the child rows, or sets their key to NULL, if the key said so. Where a handler could see the error, an INSERT of one row first looks for its parent, and a DELETE for its children.",
                "Greenplum accepts a foreign key, but neither checks it nor cascades.",
                "Check for orphans after each load. Delete the rows of a cycle of cascades by hand.",
                """
            -- from: oracle
            -- to: greenplum6
            CREATE TABLE train (id NUMBER PRIMARY KEY);
            CREATE TABLE wagon (train_id NUMBER REFERENCES train ON DELETE CASCADE);
            INSERT INTO train VALUES (1);
            INSERT INTO wagon VALUES (1);
            DELETE FROM train WHERE id = 1;
            SELECT COUNT(*) FROM wagon;
            -- expect:
            -- 0"""));
        on(
                CreateTable.class,
                (table, context) -> table.withElements(
                        table.columns(), Lists.filter(table.constraints(), constraint -> stays(constraint, context))));
        on(AlterTable.class, (alter, context) -> {
            List<String> gone = TableUses.of(alter.table().name(), context).foreignKeys.stream()
                    .map(ForeignKey::name)
                    .filter(Objects::nonNull)
                    .toList();
            List<Alteration> kept = Lists.filter(
                    alter.actions(),
                    action -> action instanceof AddConstraint add
                            ? stays(add.constraint(), context)
                            : !gone.contains(constraintOf(action)));
            return kept.isEmpty() ? Steps.nothing() : new AlterTable(alter.meta(), alter.table(), kept);
        });
        on(Delete.class, this::delete);
        on(Insert.class, ReplaceForeignKeys::insert);
    }

    /** The constraint that it drops or renames, or no name. */
    private static String constraintOf(Alteration action) {
        if (action instanceof DropConstraint drop) {
            return drop.name();
        }
        return action instanceof RenameConstraint rename ? rename.name() : "";
    }

    private boolean stays(Constraint constraint, RuleContext context) {
        List<ForeignKey> keys = Trees.all(constraint, ForeignKey.class);
        keys.forEach(key ->
                context.review(doc(), key, "the foreign key to " + key.parent().name() + " is not enforced"));
        return keys.isEmpty();
    }

    private Statement delete(Delete delete, RuleContext context) {
        List<Statement> steps = new ArrayList<>();
        Select doomed = Select.of(List.of(), Lists.concat(List.of(delete.table()), delete.using()), delete.where());
        addChildChanges(
                delete,
                Trees.detached(doomed),
                delete.table(),
                List.of(delete.table().name()),
                steps,
                context);
        // They are in a sequence of their own so that their rows are not counted.
        return KeyChecks.before(delete, steps.isEmpty() ? steps : List.of(new Sequence(Meta.NONE, steps)));
    }

    /** {@code doomed} selects the rows of {@code parent} that go. Its select list is still to be filled. */
    private void addChildChanges(
            Delete delete,
            Select doomed,
            Table parent,
            List<ObjectName> path,
            List<Statement> steps,
            RuleContext context) {
        for (TableUses.Referrer referrer : TableUses.of(parent.name(), context).referrers.stream()
                .distinct()
                .toList()) {
            List<String> parentKey = parentKey(referrer.key(), context);
            boolean cascades = referrer.onDelete() != OnDelete.REFUSE;
            boolean isCycle = path.contains(referrer.child());
            boolean canPrecede = delete.cursor() == null && !parentKey.isEmpty() && KeyChecks.standsAlone(context);
            if (!cascades && (isCycle || !canPrecede || !KeyChecks.couldBeHandled(context))) {
                continue;
            }
            boolean readsChild = Trees.any(
                    delete, node -> node instanceof Table table && table.name().equals(referrer.child()));
            if (cascades && (isCycle || readsChild || !canPrecede)) {
                throw manual(
                        delete,
                        "this DELETE has to cascade to " + referrer.child()
                                + ", which cannot be done by a statement before it");
            }
            Table child = Table.named(referrer.child());
            List<Column> own = Lists.map(
                    referrer.key().columns(), column -> new Column(Meta.NONE, child.label(), column.name(), false));
            Expr isOrphaned = new Quantified(
                    Meta.NONE,
                    own.size() == 1 ? own.get(0) : new Row(Meta.NONE, List.copyOf(own)),
                    Operator.EQUAL,
                    false,
                    doomed.withItems(
                            Lists.map(parentKey, name -> item(column(parent.label(), name, SqlType.UNKNOWN)))));
            switch (referrer.onDelete()) {
                case REFUSE ->
                    steps.add(
                            0,
                            KeyChecks.refusal(
                                    exists(Queries.selectOne(List.of(child), isOrphaned)),
                                    ErrorKind.FOREIGN_KEY_FAILED,
                                    "rows of " + referrer.child() + " refer to the deleted rows"));
                case SET_NULL ->
                    steps.add(new Update(
                            Meta.NONE,
                            child,
                            Lists.map(own, column -> new Assignment(Meta.NONE, column, Exprs.NULL)),
                            List.of(),
                            isOrphaned,
                            null));
                case CASCADE -> {
                    addChildChanges(
                            delete,
                            Select.of(List.of(), List.of(child), isOrphaned),
                            child,
                            Lists.append(path, child.name()),
                            steps,
                            context);
                    steps.add(Delete.of(child, isOrphaned));
                }
            }
        }
    }

    private static Statement insert(Insert insert, RuleContext context) {
        if (!(insert.source() instanceof Values row) || !KeyChecks.couldBeHandled(context)) {
            return insert;
        }
        List<Statement> checks = new ArrayList<>();
        for (ForeignKey key : TableUses.of(insert.table().name(), context).foreignKeys.stream()
                .distinct()
                .toList()) {
            List<String> parentKey = parentKey(key, context);
            List<Expr> values = key.columns().stream()
                    .map(column -> KeyChecks.given(column, insert, row))
                    .filter(Objects::nonNull)
                    .toList();
            // A row may be its own parent.
            if (values.size() != key.columns().size()
                    || values.size() != parentKey.size()
                    || Lists.any(values, Exprs::isNullLiteral)
                    || key.parent().name().equals(insert.table().name())) {
                continue;
            }
            Table parent = Table.named(key.parent().name());
            Expr isMissing = not(exists(Queries.selectOne(
                    List.of(parent),
                    joined(
                            Operator.AND,
                            Lists.generate(
                                    values.size(),
                                    i -> equal(
                                            column(parent.label(), parentKey.get(i), SqlType.UNKNOWN),
                                            values.get(i)))))));
            Expr isGiven = joined(
                    Operator.AND,
                    Lists.map(Lists.filter(values, value -> !(value instanceof Literal)), Exprs::isNotNull));
            checks.add(KeyChecks.refusal(
                    and(isGiven, isMissing), ErrorKind.FOREIGN_KEY_FAILED, "no parent row in " + parent.name()));
        }
        return KeyChecks.before(insert, checks);
    }

    /** Empty if the key names no columns and the parent's primary key is not in the input. */
    private static List<String> parentKey(ForeignKey key, RuleContext context) {
        return !key.parentColumns().isEmpty()
                ? key.parentColumns()
                : TableUses.of(key.parent().name(), context).keys.stream()
                        .filter(TableUses.UniqueKey::isPrimary)
                        .findFirst()
                        .map(TableUses.UniqueKey::columns)
                        .orElse(List.of());
    }
}
