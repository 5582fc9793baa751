package dev.sqlferry.translator.project.graph;

import dev.sqlferry.grammar.ast.Alteration;
import dev.sqlferry.grammar.ast.Alteration.ClearPartition;
import dev.sqlferry.grammar.ast.Alteration.DiscardRows;
import dev.sqlferry.grammar.ast.Alteration.ExchangePartition;
import dev.sqlferry.grammar.ast.Constraint.ForeignKey;
import dev.sqlferry.grammar.ast.DataChange.FilteredMerge;
import dev.sqlferry.grammar.ast.DataChange.InsertTarget;
import dev.sqlferry.grammar.ast.DataChange.Truncate;
import dev.sqlferry.grammar.ast.DataChange.UpdateFromRecord;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.Analyze;
import dev.sqlferry.grammar.ast.Ddl.CreateIndex;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Rename;
import dev.sqlferry.grammar.ast.Dml.LockTable;
import dev.sqlferry.grammar.ast.Dml.Write;
import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.QueryExpr.SequenceValue;
import dev.sqlferry.grammar.ast.Script.Manual;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.bind.Reference;
import dev.sqlferry.translator.ir.NodeTable;
import dev.sqlferry.translator.ir.RuntimeFunction;
import dev.sqlferry.translator.ir.RuntimeProcedure;
import dev.sqlferry.translator.job.JobStep;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The objects that one unit reads, writes, calls and needs. */
public final class Accesses {
    /** {@code kind} is TABLE for a view too. */
    public record Access(Edge.Use use, ObjectName name, ObjectKind kind) {}

    /** The table whose rows a node changes. */
    static final NodeTable<Table> WRITTEN = new NodeTable<Table>()
            .on(Write.class, Write::table)
            .on(FilteredMerge.class, FilteredMerge::table)
            .on(InsertTarget.class, InsertTarget::table)
            .on(UpdateFromRecord.class, UpdateFromRecord::table)
            .on(DiscardRows.class, DiscardRows::saved)
            .on(Truncate.class, Truncate::table)
            .on(AlterTable.class, alter -> Lists.any(alter.actions(), Accesses::changesRows) ? alter.table() : null);

    /** The table that a node names without touching its rows. */
    private static final NodeTable<Table> NAMED = new NodeTable<Table>()
            .on(ForeignKey.class, ForeignKey::parent)
            .on(CreateTable.class, copy -> copy.options().withData() ? null : copy.model())
            .on(AlterTable.class, AlterTable::table)
            .on(CreateIndex.class, CreateIndex::table)
            .on(Analyze.class, Analyze::table)
            .on(LockTable.class, LockTable::table);

    private final Set<Access> found = new LinkedHashSet<>();
    private final Set<Node> targets = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Span> untranslated = new ArrayList<>();

    private final PassedTables passedTables;

    private Accesses(PassedTables passedTables) {
        this.passedTables = passedTables;
    }

    /** Where the binder gave up, its {@code references} tell the names, and the {@code parsed} statement tells which are written. */
    public static Set<Access> of(
            List<Statement> bound, @Nullable Statement parsed, Set<Reference> references, PassedTables passedTables) {
        Accesses accesses = new Accesses(passedTables);
        Set<ObjectName> referred = references.stream().map(Reference::name).collect(Collectors.toSet());
        bound.forEach(statement -> accesses.scan(statement, referred::contains));
        Set<ObjectName> seen = accesses.found.stream().map(Access::name).collect(Collectors.toSet());
        Set<String> written = parsed == null ? Set.of() : accesses.writtenByUntranslated(parsed);
        for (Reference reference : references) {
            boolean isTable = reference.kind() == ObjectKind.TABLE;
            if (isTable && written.contains(reference.name().name())) {
                accesses.add(Edge.Use.WRITES, reference.name(), ObjectKind.TABLE);
            } else if (!seen.contains(reference.name())) {
                boolean isRoutine = reference.kind() == ObjectKind.PROCEDURE || reference.kind() == ObjectKind.FUNCTION;
                Edge.Use use = isTable && !accesses.untranslated.isEmpty() ? Edge.Use.READS : Edge.Use.NEEDS;
                accesses.add(isRoutine ? Edge.Use.CALLS : use, reference.name(), reference.kind());
            }
        }
        return accesses.found;
    }

    private Set<String> writtenByUntranslated(Statement parsed) {
        Set<String> names = new HashSet<>();
        Trees.walk(parsed, node -> {
            Table table = WRITTEN.of(node);
            if (table != null && Lists.any(untranslated, span -> span.contains(node.span()))) {
                names.add(table.name().name());
            }
            return !untranslated.isEmpty();
        });
        return names;
    }

    /** A named subquery looks like a table, but the binder has no reference to it. */
    private void scan(Statement statement, Predicate<ObjectName> isStored) {
        Trees.walk(statement, node -> {
            target(Edge.Use.WRITES, WRITTEN.of(node));
            target(Edge.Use.NEEDS, NAMED.of(node));
            if (node instanceof Table table && !targets.contains(table) && isStored.test(table.name())) {
                add(Edge.Use.READS, table.name(), ObjectKind.TABLE);
            } else if (node instanceof CreateTable table) {
                add(Edge.Use.WRITES, table.name(), ObjectKind.TABLE);
            } else if (node instanceof Drop drop && drop.kind() == ObjectKind.TABLE) {
                add(Edge.Use.WRITES, drop.name(), ObjectKind.TABLE);
            } else if (node instanceof Rename rename && rename.kind() == ObjectKind.TABLE) {
                add(Edge.Use.READS, rename.name(), ObjectKind.TABLE);
                add(Edge.Use.WRITES, rename.newName(), ObjectKind.TABLE);
            } else if (node instanceof Invoke call) {
                call(call.name(), ObjectKind.PROCEDURE, call.arguments());
            } else if (node instanceof RoutineCall call) {
                call(call.name(), ObjectKind.FUNCTION, call.arguments());
            } else if (node instanceof SequenceValue next) {
                add(Edge.Use.NEEDS, next.sequence(), ObjectKind.SEQUENCE);
            } else if (node instanceof Manual) {
                untranslated.add(node.span());
            }
            return true;
        });
    }

    private void call(ObjectName name, ObjectKind kind, List<Argument> arguments) {
        String views = name.equals(RuntimeProcedure.DBMS_MVIEW_REFRESH.objectName())
                ? Exprs.textValue(arguments.get(0).value())
                : null;
        if (views != null) {
            for (String view : views.split(",", -1)) {
                add(Edge.Use.WRITES, ObjectName.written(view), ObjectKind.MATERIALIZED_VIEW);
            }
        } else if (!RuntimeFunction.includes(name)) {
            add(Edge.Use.CALLS, name, kind);
            found.addAll(passedTables.of(name, arguments));
        }
    }

    private void target(Edge.Use use, @Nullable Table table) {
        if (table != null && targets.add(table)) {
            add(use, table.name(), ObjectKind.TABLE);
        }
    }

    private void add(Edge.Use use, ObjectName name, ObjectKind kind) {
        // What a hole stands for shows at the calls, and a load's rows are staged for one statement.
        if (!Marks.in(name.schema() + name.name(), Marks.Kind.HOLE)
                && !name.equals(ObjectName.of(JobStep.StageRows.TABLE))) {
            found.add(new Access(use, name, kind));
        }
    }

    private static boolean changesRows(Alteration action) {
        return action instanceof ClearPartition
                || action instanceof ExchangePartition
                || (action instanceof DiscardRows discard && discard.deleted());
    }
}
