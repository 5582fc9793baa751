package dev.sqlferry.rules.target.postgres.session;

import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.isCall;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static dev.sqlferry.grammar.ast.Exprs.variable;

import dev.sqlferry.grammar.ast.DataChange.Execute;
import dev.sqlferry.grammar.ast.Ddl;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Declaration;
import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Cast;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.Return;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Query.Cte;
import dev.sqlferry.grammar.ast.QueryExpr.SequenceValue;
import dev.sqlferry.grammar.ast.RoutineTraits;
import dev.sqlferry.grammar.ast.SchemaObject;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape.Persistence;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.ir.RoutineEffect;
import dev.sqlferry.translator.ir.RuntimeFunction;
import dev.sqlferry.translator.ir.RuntimeProcedure;
import dev.sqlferry.translator.ir.Steps;
import dev.sqlferry.translator.settings.SchemaRenames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a routine find the objects that it was installed with. */
public final class OwnSearchPath extends Rule {
    public static final String CLAUSE = "search_path FROM CURRENT";

    /** In a routine's path, "$user" would stand for each caller. */
    public static final String SETUP = """
            DO $$ BEGIN PERFORM set_config('search_path', replace(current_setting('search_path'), '"$user"', quote_ident(user)), false); END $$;
            """;

    public OwnSearchPath() {
        super(new RuleDoc(
                "own-search-path",
                "A routine or trigger that names an object without its schema keeps the search_path that it was installed with. A procedure that may commit sets the path on entry, and gives its caller's back.",
                "The target looks names up in the caller's search_path, which may find another schema's table first. A procedure with a SET clause cannot commit.",
                "",
                """
                CREATE MULTISET TABLE draft (id INTEGER);
                INSERT INTO draft VALUES (1);
                REPLACE PROCEDURE purge_drafts () BEGIN DELETE FROM draft; END;
                CALL purge_drafts();
                SELECT COUNT(*) FROM draft;
                -- expect:
                -- 0"""));
        on(Trigger.class, (trigger, context) -> usesPath(trigger) ? trigger.withSetting(CLAUSE) : trigger);
        on(Routine.class, (routine, context) -> {
            RoutineTraits traits = routine.traits();
            if (traits.callersNames() || !traits.definerPath().isEmpty() || !usesPath(routine)) {
                return routine;
            }
            return context.has(Capability.PROCEDURES) && TransactionEnds.mayHappenIn(routine, context.project())
                    ? withPathOnEntry(routine, context)
                    : routine.withSetting(CLAUSE);
        });
    }

    private static Routine withPathOnEntry(Routine routine, RuleContext context) {
        Variable callers = variable(context.freshName("callers_path"), SqlType.TEXT);
        Statement restore = Steps.helper("restore_search_path", callers);
        Block body = (Block) Trees.replace(routine.body(), node -> {
            if (node instanceof Return leave) {
                return Steps.inPlaceOf(leave, List.of(restore, Trees.withMeta(leave, Meta.NONE)));
            }
            return node instanceof Expr || node instanceof Query ? node : null;
        });
        ObjectName name = new SchemaRenames(context.options()).name(routine.name());
        Expr own = name.schema() == null
                ? call(RuntimeFunction.USE_OWN_SEARCH_PATH, SqlType.TEXT, text(name.name()))
                : call(RuntimeFunction.USE_OWN_SEARCH_PATH, SqlType.TEXT, text(name.name()), text(name.schema()));
        Declaration entry = new VariableDeclaration(Meta.NONE, callers, own);
        if (body.label() != null || !body.catches().isEmpty()) {
            return routine.withBody(Block.of(List.of(entry), List.of(body, restore)));
        }
        boolean returnsAtEnd = endsInReturn(body.body());
        return routine.withBody(body.withDeclarations(Lists.concat(List.of(entry), body.declarations()))
                .withBody(returnsAtEnd ? body.body() : Lists.append(body.body(), restore)));
    }

    private static boolean endsInReturn(List<Statement> steps) {
        Statement last = steps.isEmpty() ? null : Lists.last(steps);
        return last instanceof Return || (last instanceof Sequence inner && endsInReturn(inner.statements()));
    }

    private static boolean usesPath(Routine routine) {
        return usesPath(routine.body(), new HashSet<>());
    }

    private static boolean usesPath(Trigger trigger) {
        return usesPath(trigger.body(), new HashSet<>(Arrays.asList(trigger.oldName(), trigger.newName())));
    }

    /** {@code local} gathers the names that no schema holds. Each is defined before it is used. */
    private static boolean usesPath(Statement body, Set<@Nullable String> local) {
        return Trees.any(body, node -> {
            if (node instanceof Cte cte) {
                local.add(cte.name());
            } else if (node instanceof CreateTable table && table.options().persistence() == Persistence.TEMPORARY) {
                local.add(table.name().name());
            }
            ObjectName name = named(node);
            return node instanceof Execute || (name != null && name.schema() == null && !local.contains(name.name()));
        });
    }

    private static @Nullable ObjectName named(Node node) {
        if (node instanceof Table table) {
            boolean isTemporary = table.shape() != null && table.shape().persistence() == Persistence.TEMPORARY;
            return isTemporary || table.name().name().startsWith("pg_") ? null : table.name();
        }
        if (node instanceof RoutineCall call) {
            return call.name();
        }
        if (node instanceof SequenceValue value) {
            return value.sequence();
        }
        if (node instanceof Cast cast) {
            return named(cast.target());
        }
        if (node instanceof VariableDeclaration declared) {
            return named(declared.variable().type());
        }
        if (node instanceof Invoke call) {
            return takesName(call) ? ObjectName.of("") : call.name();
        }
        if (isCall(node, RuntimeFunction.NEXT_VALUE, RuntimeFunction.CURRENT_VALUE)) {
            return ObjectName.of("");
        }
        return node instanceof Ddl || node instanceof SchemaObject ? defined(node) : null;
    }

    /** The helpers that look an object up by a name in text. */
    private static boolean takesName(Invoke call) {
        return RoutineEffect.of(call).is(RoutineEffect.VIEW_REFRESH, RoutineEffect.STATISTICS)
                || RuntimeProcedure.of(call).movesViews();
    }

    private static @Nullable ObjectName defined(Node definition) {
        List<ObjectName> names = new ArrayList<>();
        Trees.mapValues(definition, value -> {
            if (value instanceof ObjectName name) {
                names.add(name);
            }
            return value;
        });
        return names.isEmpty() ? null : names.get(0);
    }

    private static @Nullable ObjectName named(SqlType type) {
        if (type.detail() instanceof SqlType.Elements list) {
            return list.undefinedName() != null ? list.undefinedName() : named(list.element());
        }
        if (type.detail() instanceof SqlType.Composite row && !row.name().name().isEmpty()) {
            return row.name();
        }
        return type.detail() instanceof SqlType.ColumnOf column ? column.table() : null;
    }
}
