package dev.sqlferry.rules.source.greenplum.dynamic;

import dev.sqlferry.grammar.ast.DataChange.Execute;
import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.ForRows;
import dev.sqlferry.grammar.ast.Procedural.Log;
import dev.sqlferry.grammar.ast.Procedural.Raise;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.bind.Written;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capability;

/** Reports the texts that may reach EXECUTE with a cluster's clauses in them. */
public final class UnreadTexts extends Rule {
    public UnreadTexts() {
        super(new RuleDoc(
                "cluster-text",
                "On a target with Greenplum's SQL, a text of EXECUTE runs as it is written, and is translated only if it has a clause that only a cluster knows. Such a clause in a text that could not be followed is reported, and so is a text that comes whole from outside its function.",
                "DISTRIBUTED BY, append-optimized storage, external tables and changes of partitions fail elsewhere.",
                "Take those clauses out of the text, or out of the table that it comes from.",
                """
                -- from: greenplum
                DO $$ BEGIN EXECUTE 'CREATE TABLE t (n int) DISTRIBUTED BY (n)'; END $$;
                SELECT count(*) FROM t;
                -- expect:
                -- 0"""));
        onlyWith(Capability.IMPLICIT_CASTS);
        onlyWithout(Capability.DISTRIBUTED_TABLES);
        on(Literal.class, (text, context) -> {
            if (context.enclosing(Block.class) != null
                    && context.enclosing(Log.class) == null
                    && context.enclosing(Raise.class) == null
                    && TextBuilders.hasClusterWords(text.value())) {
                context.review(doc(), text, "if this text is run as SQL, it fails on " + context.targetTitle());
            }
            return text;
        });
        on(Execute.class, (execute, context) -> {
            if (execute.text() instanceof Variable source
                    && !Trees.any(context.boundUnit(), node -> buildsFromText(node, source))) {
                context.review(
                        doc(),
                        execute,
                        "this text comes from outside the function, and must have no clause that only a cluster knows");
            }
            return execute;
        });
    }

    private static boolean buildsFromText(Node node, Variable variable) {
        boolean sets = (node instanceof VariableDeclaration declared
                        && declared.variable().equals(variable))
                || (node instanceof ForRows loop
                        && loop.row().name().equals(variable.name())
                        && Trees.any(loop.query() == null ? loop : loop.query(), UnreadTexts::isSql))
                || Written.targets(node).contains(variable);
        return sets && Trees.any(node, UnreadTexts::isSql);
    }

    private static boolean isSql(Node node) {
        return node instanceof Literal text && text.value().strip().contains(" ");
    }
}
