package dev.sqlferry.rules.target.postgres.sql;

import static dev.sqlferry.grammar.ast.Exprs.and;
import static dev.sqlferry.grammar.ast.Exprs.joined;
import static dev.sqlferry.grammar.ast.Exprs.typed;
import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Alteration.AddConstraint;
import dev.sqlferry.grammar.ast.Alteration.DropConstraintIfPresent;
import dev.sqlferry.grammar.ast.Constraint;
import dev.sqlferry.grammar.ast.Constraint.Deferral;
import dev.sqlferry.grammar.ast.Constraint.KeyKind;
import dev.sqlferry.grammar.ast.Constraint.OnDelete;
import dev.sqlferry.grammar.ast.Constraint.QualifiedConstraint;
import dev.sqlferry.grammar.ast.Constraint.TableKey;
import dev.sqlferry.grammar.ast.Ddl;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.CreateIndex;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Dml.Assignment;
import dev.sqlferry.grammar.ast.Dml.Update;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.SchemaObject.PartialIndex;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Steps;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Has a unique key checked at the end of a statement, where the input moves its values from row to row. */
public final class ShiftedKeys extends Rule {
    public ShiftedKeys() {
        super(new RuleDoc(
                "shifted-key",
                "A unique key that an UPDATE or MERGE of the input computes anew for several rows becomes DEFERRABLE. One that a foreign key refers to, or that is on an expression, cannot, and the statement is reported.",
                "The sources check keys when a statement ends. PostgreSQL checks each row at once, unless the key is deferrable.",
                "Change the keys in two steps, by way of values that no row has.",
                """
                CREATE MULTISET TABLE seat (place INTEGER NOT NULL) UNIQUE PRIMARY INDEX (place);
                INSERT INTO seat VALUES (1);
                INSERT INTO seat VALUES (2);
                UPDATE seat SET place = place + 1;
                SELECT SUM(place) FROM seat;
                -- expect:
                -- 5"""));
        on(
                TableKey.class,
                (key, context) -> context.parent() instanceof QualifiedConstraint || !mustWait(key, context)
                        ? key
                        : deferrable(key));
        on(
                QualifiedConstraint.class,
                (stated, context) -> stated.deferral() == Deferral.NOT_DEFERRABLE
                                && stated.constraint() instanceof TableKey key
                                && mustWait(key, context)
                        ? deferrable(key)
                        : stated);
        on(CreateIndex.class, (index, context) -> {
            if (context.parent() instanceof PartialIndex || !becomesKey(index, context)) {
                return index;
            }
            return asKey(index, index.name(), index.nullsEqual());
        });
        on(PartialIndex.class, ShiftedKeys::split);
        on(Drop.class, ShiftedKeys::dropped);
        on(Update.class, this::reported);
    }

    private static Statement asKey(CreateIndex index, @Nullable String name, boolean nullsEqual) {
        // A key's columns say by their types whether NULLs are equal in it.
        List<Column> columns = Lists.map(
                Trees.all(index, Column.class),
                column -> typed(column, column.type().withNullable(nullsEqual)));
        Constraint key = deferrable(new TableKey(Meta.NONE, name, KeyKind.UNIQUE, columns));
        return new AlterTable(Meta.NONE, index.table(), List.of(new AddConstraint(Meta.NONE, key)));
    }

    /** A constraint covers all rows, so the index stays for those with a NULL in their key. */
    private static Statement split(PartialIndex partial, RuleContext context) {
        CreateIndex index = partial.index();
        if (!becomesKey(index, context)) {
            return partial;
        }
        Expr hasNull = requireNonNull(joined(Operator.OR, Lists.map(index.keys(), Exprs::isNull)));
        return Steps.sequence(List.of(
                asKey(index, besideIndex(index.name(), context), false),
                new PartialIndex(Meta.NONE, index, and(partial.condition(), hasNull))));
    }

    private static Statement dropped(Drop drop, RuleContext context) {
        String name = drop.name().name();
        List<TableKeys.Key> found =
                drop.kind() == ObjectKind.INDEX ? TableKeys.in(context).indexesCalled(name) : List.of();
        if (found.size() != 1 || !becomesKey(requireNonNull(found.get(0).index()), context)) {
            return drop;
        }
        List<Expr> keys = requireNonNull(found.get(0).index()).keys();
        boolean isSplit = keys.size() > 1 && Lists.all(keys, key -> key.type().nullable());
        Statement alter = new AlterTable(
                Meta.NONE,
                Table.named(found.get(0).table()),
                List.of(new DropConstraintIfPresent(Meta.NONE, isSplit ? besideIndex(name, context) : name)));
        return isSplit ? Steps.sequence(List.of(alter, drop)) : alter;
    }

    /** The name of a constraint that shares its work with an index. */
    private static String besideIndex(@Nullable String index, RuleContext context) {
        return context.project().names().unused(index + "_key");
    }

    private static Constraint deferrable(TableKey key) {
        return new QualifiedConstraint(key.meta(), key, OnDelete.REFUSE, Deferral.INITIALLY_IMMEDIATE, true, true);
    }

    private static boolean mustWait(TableKey key, RuleContext context) {
        Ddl owner = context.enclosing(Ddl.class);
        ObjectName table = owner instanceof CreateTable created
                ? created.name()
                : ((AlterTable) requireNonNull(owner)).table().name();
        return key.kind() != KeyKind.INDEX && mustWait(table, TableKeys.columnsOf(key), context);
    }

    private static boolean mustWait(ObjectName table, Set<String> columns, RuleContext context) {
        TableKeys keys = TableKeys.in(context);
        return keys.isShifted(table, columns) && !keys.isReferenced(table, columns);
    }

    private static boolean becomesKey(CreateIndex index, RuleContext context) {
        return index.unique()
                && Lists.all(index.keys(), Column.class::isInstance)
                && mustWait(index.table().name(), TableKeys.columnsOf(index), context);
    }

    private static boolean canWait(TableKeys.Key key, RuleContext context) {
        CreateIndex index = key.index();
        boolean isPlain = index == null || Lists.all(index.keys(), Column.class::isInstance);
        return isPlain && !TableKeys.in(context).isReferenced(key.table(), key.columns());
    }

    /** Whether one of the table's keys becomes deferrable. */
    public static boolean defersKey(ObjectName table, RuleContext context) {
        TableKeys keys = TableKeys.in(context);
        return Lists.any(keys.of(table), key -> canWait(key, context) && keys.isShifted(table, key.columns()));
    }

    /** Whether the input counts one of these columns up or down in several rows at once. */
    public static boolean isCounted(ObjectName table, List<String> columns, RuleContext context) {
        return Lists.any(TableKeys.in(context).shifts(table, Set.copyOf(columns)), ShiftedKeys::counts);
    }

    private static boolean counts(Assignment set) {
        SqlType type = set.column().type();
        return (type.isNumeric() || type.is(TypeKind.DATE))
                && TableKeys.columnsOf(set.value()).contains(set.column().name());
    }

    /** Only a key that is computed from itself is likely to pass through another row's. */
    private Update reported(Update update, RuleContext context) {
        TableKeys keys = TableKeys.in(context);
        TableKeys.Change change = TableKeys.Change.of(update);
        for (TableKeys.Key key : keys.of(update.table().name())) {
            if (change != null
                    && !canWait(key, context)
                    && Lists.any(keys.shifts(change, key.columns()), ShiftedKeys::counts)) {
                context.review(
                        doc(), update, "this fails if a row takes the key of another that has yet to be changed");
                break;
            }
        }
        return update;
    }
}
