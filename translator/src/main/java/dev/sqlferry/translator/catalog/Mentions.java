package dev.sqlferry.translator.catalog;

import dev.sqlferry.grammar.ParsedUnit;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.CreateView;
import dev.sqlferry.grammar.ast.Dml;
import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Dml.Merge;
import dev.sqlferry.grammar.ast.Dynamic;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.QueryExpr.SequenceValue;
import dev.sqlferry.grammar.ast.SchemaObject.CreateMaterializedView;
import dev.sqlferry.grammar.ast.SchemaObject.CreateSynonym;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a file's code shows about the objects that it names.
 *
 * @param owned the tables that it names with an owner
 * @param copied those whose rows one statement copies to or from the table of that name with no owner
 * @param compiledAgainst the tables and sequences that its stored code names outside dynamic SQL, and so cannot lack
 */
public record Mentions(Set<ObjectName> owned, Set<ObjectName> copied, Set<String> compiledAgainst) {
    public static Mentions in(List<ParsedUnit> units) {
        Mentions mentions = new Mentions(new HashSet<>(), new HashSet<>(), new HashSet<>());
        for (ParsedUnit unit : units) {
            Statement statement = unit.statement();
            if (statement != null) {
                mentions.addAll(statement, !(statement instanceof Dml || statement instanceof Block));
            }
        }
        return mentions;
    }

    private void addAll(Node code, boolean isCompiled) {
        Trees.walk(code, node -> {
            if (isCompiled && node instanceof Dynamic) {
                addAll(node, false);
                return false;
            }
            addOwned(node);
            if (isCompiled) {
                addCompiled(node);
            }
            return true;
        });
    }

    private void addCompiled(Node node) {
        if (node instanceof Table table) {
            compiledAgainst.add(table.name().name());
        } else if (node instanceof SequenceValue value) {
            compiledAgainst.add(value.sequence().name());
        } else if (node instanceof Variable variable && variable.type().detail() instanceof SqlType.Anchored anchor) {
            compiledAgainst.addAll(anchor.parts());
        }
    }

    private void addOwned(Node node) {
        if (node instanceof Table table && table.name().schema() != null) {
            owned.add(table.name());
        } else if (node instanceof CreateSynonym synonym && synonym.target().schema() != null) {
            owned.add(synonym.target());
        } else if (node instanceof Insert insert) {
            addCopy(insert.table().name(), insert.source());
        } else if (node instanceof Merge merge) {
            addCopy(merge.table().name(), merge.source());
        } else if (node instanceof CreateTable table && table.query() != null) {
            addCopy(table.name(), table.query());
        } else if (node instanceof CreateView view) {
            addCopy(view.name(), view.query());
        } else if (node instanceof CreateMaterializedView view) {
            addCopy(view.name(), view.query());
        }
    }

    private void addCopy(ObjectName target, Node source) {
        for (Table table : Trees.all(source, Table.class)) {
            ObjectName read = table.name();
            if (read.name().equals(target.name()) && (read.schema() == null) != (target.schema() == null)) {
                copied.add(read.schema() == null ? target : read);
            }
        }
    }
}
