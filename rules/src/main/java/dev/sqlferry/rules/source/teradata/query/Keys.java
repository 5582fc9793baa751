package dev.sqlferry.rules.source.teradata.query;

import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Alteration;
import dev.sqlferry.grammar.ast.Alteration.AddConstraint;
import dev.sqlferry.grammar.ast.Alteration.DropColumn;
import dev.sqlferry.grammar.ast.Constraint;
import dev.sqlferry.grammar.ast.Constraint.ForeignKey;
import dev.sqlferry.grammar.ast.Constraint.KeyKind;
import dev.sqlferry.grammar.ast.Constraint.TableKey;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Ddl.CreateIndex;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Rename;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.source.teradata.value.TextKeys;
import dev.sqlferry.translator.analysis.Summary;
import dev.sqlferry.translator.catalog.DefinedNames;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes indexes and unique keys compare text as Teradata does. */
public final class Keys extends Rule {
    public Keys() {
        super(new RuleDoc(
                "keys",
                "Unique keys stay, and those on text get a unique index on its comparison key. Secondary indexes stay. A primary index that is not unique, and a foreign key that is not checked, are left out.",
                "A Teradata key ignores letter case and trailing blanks, and takes two NULLs for duplicates. A foreign key on the target compares text exactly.",
                "Make sure that the child rows spell the key as their parents do.",
                """
                CREATE MULTISET TABLE currency (code VARCHAR(3) NOT NULL) UNIQUE PRIMARY INDEX (code);
                REPLACE PROCEDURE add_euro ()
                BEGIN
                  DECLARE CONTINUE HANDLER FOR SQLSTATE '23505' BEGIN END;
                  INSERT INTO currency VALUES ('EUR');
                  INSERT INTO currency VALUES ('eur');
                END;
                CALL add_euro();
                SELECT code FROM currency;
                -- expect:
                -- EUR"""));
        on(CreateTable.class, (stated, context) -> {
            CreateTable table = DefinedTables.in(context).withKeysNamed(stated, stated.name());
            List<Statement> indexes = new ArrayList<>();
            List<Constraint> kept = Lists.map(
                    Lists.filter(table.constraints(), constraint -> stays(constraint, table.name(), indexes, context)),
                    constraint -> withParentKey(constraint, context));
            return Steps.sequence(Lists.concat(List.of(table.withElements(table.columns(), kept)), indexes));
        });
        on(AlterTable.class, (stated, context) -> {
            AlterTable alter = DefinedTables.in(context)
                    .withKeysNamed(stated, stated.table().name());
            List<Statement> indexes = new ArrayList<>();
            List<Alteration> kept = Lists.filter(
                    alter.actions(),
                    action -> action instanceof AddConstraint add
                            ? stays(add.constraint(), alter.table().name(), indexes, context)
                            : dropStays(action, alter, indexes, context));
            kept = Lists.map(
                    kept,
                    action -> action instanceof AddConstraint add
                            ? new AddConstraint(add.meta(), withParentKey(add.constraint(), context))
                            : action);
            return Steps.sequence(Lists.concat(
                    kept.isEmpty() ? List.of() : List.of(new AlterTable(alter.meta(), alter.table(), kept)), indexes));
        });
        on(
                Rename.class,
                (rename, context) -> rename.kind() == ObjectKind.TABLE
                        ? Steps.sequence(Lists.concat(List.of(rename), partsRenamed(rename, context)))
                        : rename);
    }

    /** The tables that a checked foreign key refers to, which need a key on their plain columns. */
    private static final Summary<Set<ObjectName>> PARENTS = new Summary<>(project -> project.units().stream()
            .flatMap(unit -> Trees.all(unit, ForeignKey.class).stream())
            .filter(ForeignKey::enforced)
            .map(key -> key.parent().name())
            .collect(Collectors.toSet()));

    private boolean stays(Constraint constraint, ObjectName table, List<Statement> indexes, RuleContext context) {
        if (constraint instanceof ForeignKey key) {
            if (!key.enforced()) {
                context.note(doc(), key, "this foreign key is not checked in the source, and is left out");
            } else if (Lists.any(key.columns(), TextKeys::differs)) {
                context.review(
                        doc(),
                        key,
                        "this foreign key refuses text that differs from the parent's in letter case or trailing blanks");
            }
            return key.enforced();
        }
        if (!(constraint instanceof TableKey key)) {
            return true;
        }
        if (!needsIndex(key, table)) {
            return true;
        }
        boolean isUnique = key.kind() != KeyKind.INDEX;
        indexes.add(new CreateIndex(
                Meta.NONE,
                indexName(key, table, context),
                Table.named(table),
                isUnique,
                Lists.map(key.columns(), TextKeys::of),
                isUnique && Lists.any(key.columns(), column -> column.type().nullable())));
        return staysBesideIndex(key, table, context);
    }

    static boolean isNamedIndex(TableKey key, ObjectName table) {
        return key.name() != null && key.name().startsWith(table.name() + "_");
    }

    private static boolean needsIndex(TableKey key, ObjectName table) {
        return key.kind() == KeyKind.INDEX || Lists.any(key.columns(), TextKeys::differs) || isNamedIndex(key, table);
    }

    private static boolean staysBesideIndex(TableKey key, ObjectName table, RuleContext context) {
        return key.kind() == KeyKind.PRIMARY
                || (key.kind() == KeyKind.UNIQUE && PARENTS.of(context).contains(table));
    }

    /** An index beside its key needs a name only if the key is dropped. */
    private static @Nullable String indexName(TableKey key, ObjectName table, RuleContext context) {
        if (key.name() == null || !staysBesideIndex(key, table, context)) {
            return key.name();
        }
        return DefinedTables.in(context).dropsConstraint(key.name())
                ? context.project().names().unused(key.name() + "_index")
                : null;
    }

    /** Dropping a key drops the index that stands for it. */
    private static boolean dropStays(
            Alteration action, AlterTable alter, List<Statement> indexes, RuleContext context) {
        ObjectName table = alter.table().name();
        CreateTable definition =
                action instanceof DropColumn ? null : DefinedTables.definition(alter.table(), alter, context);
        for (TableKey key :
                definition == null ? List.<TableKey>of() : Lists.ofType(definition.constraints(), TableKey.class)) {
            String index = TableHistory.isDroppedBy(action, key) && needsIndex(key, table)
                    ? indexName(key, table, context)
                    : null;
            if (index != null) {
                indexes.add(new Drop(Meta.NONE, ObjectKind.INDEX, table.withName(index), false));
                return staysBesideIndex(key, table, context);
            }
        }
        return true;
    }

    /** With no columns named, a foreign key may refer to a unique primary index, which on the target is no primary key. */
    private static Constraint withParentKey(Constraint constraint, RuleContext context) {
        if (!(constraint instanceof ForeignKey key) || !key.parentColumns().isEmpty()) {
            return constraint;
        }
        CreateTable parent = DefinedTables.definition(key.parent(), key, context);
        TableShape shape = key.parent().shape();
        return parent == null
                        || shape == null
                        || shape.uniqueKeys().isEmpty()
                        || Lists.any(
                                parent.constraints(),
                                own -> own instanceof TableKey unique && unique.kind() == KeyKind.PRIMARY)
                ? key
                : new ForeignKey(
                        key.meta(),
                        key.name(),
                        key.columns(),
                        key.parent(),
                        shape.uniqueKeys().get(0),
                        true);
    }

    /** Named indexes and the sequences of identities have their table's name in theirs, which a new table may need. */
    private static List<Statement> partsRenamed(Rename rename, RuleContext context) {
        DefinedNames names = context.project().names();
        ObjectName from = rename.name();
        ObjectName to = rename.newName();
        Set<Statement> renames = new LinkedHashSet<>();
        for (CreateTable definition : DefinedTables.in(context).everyVersion(from)) {
            for (TableKey key : Lists.filter(
                    Lists.ofType(definition.constraints(), TableKey.class), key -> isNamedIndex(key, from))) {
                renames.add(new Rename(
                        Meta.NONE,
                        ObjectKind.INDEX,
                        from.withName(requireNonNull(key.name())),
                        to.withName(TableHistory.indexName(key, from, to)),
                        true));
            }
            for (ColumnDefinition column : definition.columns()) {
                if (column.identity() != null) {
                    renames.add(new Rename(
                            Meta.NONE,
                            ObjectKind.SEQUENCE,
                            names.identitySequence(from, column.name()),
                            names.identitySequence(to, column.name()),
                            true));
                }
            }
        }
        return List.copyOf(renames);
    }
}
