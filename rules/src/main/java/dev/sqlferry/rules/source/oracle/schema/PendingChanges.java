package dev.sqlferry.rules.source.oracle.schema;

import static dev.sqlferry.translator.print.Docs.doc;

import dev.sqlferry.grammar.ast.DataChange.Truncate;
import dev.sqlferry.grammar.ast.Ddl;
import dev.sqlferry.grammar.ast.Directive.Savepoint;
import dev.sqlferry.grammar.ast.Dml.LockTable;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Modifier.ForUpdate;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.SchemaObject;
import dev.sqlferry.grammar.ast.Script.ClientCommand;
import dev.sqlferry.grammar.ast.Script.Transaction;
import dev.sqlferry.grammar.ast.Script.TransactionAction;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.CallGraph;
import dev.sqlferry.translator.analysis.Effects;
import dev.sqlferry.translator.analysis.Project;
import dev.sqlferry.translator.analysis.Summary;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Begins and ends a script's transactions. */
public final class PendingChanges extends Rule {
    private static final Summary<Plan> APART = new Summary<>(project -> new Plan(project, false));
    private static final Summary<Plan> JOINING = new Summary<>(project -> new Plan(project, true));

    /** What goes before and after the units of all files. */
    static final class Plan {

        final IdentityHashMap<Statement, Boolean> begins = new IdentityHashMap<>();
        final IdentityHashMap<Statement, Boolean> commits = new IdentityHashMap<>();
        final IdentityHashMap<Statement, Boolean> idle = new IdentityHashMap<>();

        final JoinedStatements joined = new JoinedStatements();

        /** Where {@code callsJoin} their transaction, one that commits needs no care. */
        Plan(Project project, boolean callsJoin) {
            Set<ObjectName> committing = CallGraph.of(project).procedures().reaching(Plan::commits);
            for (List<Statement> file : project.files()) {
                Statement open = null;
                boolean commitsEach = false;
                if (!callsJoin) {
                    joined.addFile(file, committing, project);
                }
                for (Statement unit : Lists.filter(
                        file, statement -> !project.isHoisted(statement) && !joined.needsNoTransaction(statement))) {
                    if (unit instanceof ClientCommand command && command.name().equals("SET")) {
                        commitsEach = commitsEach(command.words(), commitsEach);
                    }
                    boolean commitsItself = commitsEach
                            || isDefinition(unit)
                            || (!callsJoin
                                    && Trees.any(
                                            unit,
                                            node -> (commits(node) && !(unit instanceof Transaction))
                                                    || (node instanceof Invoke call
                                                            && (committing.contains(call.name())
                                                                    || Effects.isUnknown(call, project)))));
                    if (callsJoin && commitsEach && !isDefinition(unit) && !(unit instanceof ClientCommand)) {
                        commits.put(unit, false);
                    }
                    if (commitsItself
                            || (unit instanceof ClientCommand command
                                    && command.name().matches("EXIT|QUIT|@@?|START|CONNECT|DISCONNECT"))) {
                        if (open != null) {
                            commits.put(open, !callsJoin && unit instanceof Procedural && !(unit instanceof Sequence));
                        }
                        open = null;
                    } else if (unit instanceof Transaction) {
                        if (open == null) {
                            idle.put(unit, true);
                        }
                        open = null;
                    } else if (open != null
                            || joined.runOf(unit) != null
                            || Trees.any(
                                    unit,
                                    node -> Effects.mayWrite(node)
                                            || (callsJoin && node instanceof Invoke)
                                            || node instanceof Savepoint
                                            || node instanceof LockTable
                                            || ConstraintChanges.setsTiming(node)
                                            || node instanceof ForUpdate)) {
                        if (open == null) {
                            begins.put(unit, true);
                        }
                        open = unit;
                    }
                }
                if (open != null) {
                    commits.put(open, false);
                }
            }
        }

        static boolean isDefinition(Statement unit) {
            return unit instanceof Ddl
                    || unit instanceof SchemaObject
                    || (unit instanceof Sequence parts && Lists.all(parts.statements(), Plan::isDefinition));
        }

        static boolean commits(Node node) {
            return node instanceof Transaction || node instanceof Truncate;
        }
    }

    public PendingChanges() {
        super(
                new RuleDoc(
                        "pending-changes",
                        "BEGIN precedes a script's first change after each COMMIT or ROLLBACK. COMMIT precedes DDL and the script's end. Changes and calls that may commit become one block with the ROLLBACK behind them.",
                        "SQL*Plus has no autocommit. A routine that commits cannot be called inside a transaction on the target.",
                        "Check that nothing before the call has to be rolled back later.",
                        "-- from: oracle\nCREATE TABLE t (a NUMBER);\nINSERT INTO t VALUES (1);\nROLLBACK;\nSELECT COUNT(*) FROM t;\n-- expect:\n-- 0"));
        on(
                Statement.class,
                (statement, context) -> context.parent() != null ? statement : bracketed(statement, context));
    }

    private Statement bracketed(Statement statement, RuleContext context) {
        Plan plan = (context.has(Capability.CALLS_JOIN_TRANSACTIONS) ? JOINING : APART).of(context);
        Statement unit = context.boundUnit();
        List<Statement> run = plan.joined.runOf(unit);
        if (run != null && run.isEmpty()) {
            return Steps.nothing();
        }
        String difference = plan.joined.differenceAt(unit);
        if (difference != null && context.has(Capability.TRANSACTIONS)) {
            context.review(doc(), statement, difference);
        }
        List<Statement> steps = new ArrayList<>();
        if (plan.begins.containsKey(unit)) {
            steps.add(Steps.transaction(TransactionAction.BEGIN));
        }
        if (!plan.idle.containsKey(unit)) {
            steps.add(run == null ? statement : Trees.detached(context.afterSourceRules(Block.of(List.of(), run))));
        }
        if (plan.commits.containsKey(unit)) {
            steps.add(Steps.transaction(TransactionAction.COMMIT));
        }
        if (plan.commits.getOrDefault(unit, false) && context.has(Capability.TRANSACTIONS)) {
            context.review(
                    doc(),
                    statement,
                    "the changes so far are committed here, since the next call may end the transaction");
        }
        return Steps.sequence(steps);
    }

    /** Whether each statement is committed behind a SET command with these words. */
    private static boolean commitsEach(List<String> words, boolean before) {
        List<String> upper = Lists.map(words, word -> word.toUpperCase(Locale.ROOT));
        int name = Math.max(upper.lastIndexOf("AUTO"), upper.lastIndexOf("AUTOCOMMIT"));
        String value = name >= 0 && name + 1 < upper.size() ? upper.get(name + 1) : "";
        return value.equals("ON") || value.startsWith("IMM") || (before && !value.equals("OFF"));
    }
}
