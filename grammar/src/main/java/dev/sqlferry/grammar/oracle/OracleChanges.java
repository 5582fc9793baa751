package dev.sqlferry.grammar.oracle;

import static dev.sqlferry.grammar.ast.Exprs.and;
import static dev.sqlferry.grammar.ast.Exprs.exists;
import static dev.sqlferry.grammar.ast.Exprs.item;
import static dev.sqlferry.grammar.ast.Exprs.number;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.DataChange.FilteredMerge;
import dev.sqlferry.grammar.ast.DataChange.InsertBranch;
import dev.sqlferry.grammar.ast.DataChange.InsertTarget;
import dev.sqlferry.grammar.ast.DataChange.IntoPartition;
import dev.sqlferry.grammar.ast.DataChange.LoggedChange;
import dev.sqlferry.grammar.ast.DataChange.MultiInsert;
import dev.sqlferry.grammar.ast.DataChange.Returning;
import dev.sqlferry.grammar.ast.DataChange.UpdateFromRecord;
import dev.sqlferry.grammar.ast.DataChange.ViewChange;
import dev.sqlferry.grammar.ast.Dml.Assignment;
import dev.sqlferry.grammar.ast.Dml.Delete;
import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Dml.Merge;
import dev.sqlferry.grammar.ast.Dml.MergeInsert;
import dev.sqlferry.grammar.ast.Dml.Update;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Expr.Subquery;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.From;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.Values;
import dev.sqlferry.grammar.ast.QueryExpr.RowItem;
import dev.sqlferry.grammar.ast.Script.UnsupportedStatement;
import dev.sqlferry.grammar.ast.SourceExpr.Association;
import dev.sqlferry.grammar.ast.SourceExpr.RecordFields;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.parse.InvalidSyntax;
import dev.sqlferry.grammar.parse.Names;
import dev.sqlferry.grammar.parse.Syntax;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds Oracle's INSERT, UPDATE, DELETE and MERGE. */
final class OracleChanges {
    private static final String UNNAMED_VIEW = "(subquery)";

    private final OracleExpressions expressions;

    OracleChanges(OracleExpressions expressions) {
        this.expressions = expressions;
    }

    /** Builds a {@code dataChange}. */
    Statement change(Syntax wrapper) {
        Syntax syntax = wrapper.ruleAt(0);
        Statement change = unlogged(syntax);
        Syntax logging = (syntax.has("changeTail") ? syntax.get("changeTail") : syntax).find("errorLogging");
        if (logging == null || change instanceof UnsupportedStatement) {
            return change;
        }

        List<String> limit = logging.texts("NUMBER_LITERAL");
        return new LoggedChange(
                syntax.meta(),
                change,
                logging.has("qualifiedName")
                        ? Names.objectName(logging.get("qualifiedName"))
                        : LoggedChange.standardLog(table(syntax).name()),
                logging.has("expression") ? expressions.expressionIn(logging) : Exprs.NULL,
                logging.has("WORD")
                        ? null
                        : new BigDecimal(Lists.last(Lists.prepend("0", limit)))
                                .min(BigDecimal.valueOf(Integer.MAX_VALUE))
                                .intValue());
    }

    private Statement unlogged(Syntax syntax) {
        String refusal = refusal(syntax);
        if (refusal != null) {
            return new UnsupportedStatement(syntax.meta(), refusal);
        }
        Statement change =
                switch (syntax.ruleName()) {
                    case "insert" -> insert(syntax);
                    case "multiInsert" -> multiInsert(syntax);
                    case "update" -> update(syntax);
                    case "delete" -> delete(syntax);
                    default -> merge(syntax);
                };
        Syntax returning = syntax.has("changeTail") ? syntax.get("changeTail").find("returning") : null;
        Syntax view = syntax.has("changedTable") ? syntax.get("changedTable").find("bareQuery") : null;
        if (view != null) {
            return returning != null
                            || cursor(syntax) != null
                            || change instanceof UpdateFromRecord
                            || syntax.has("joinedTables")
                    ? new UnsupportedStatement(syntax.meta(), "this form of changing rows through a subquery")
                    : new ViewChange(syntax.meta(), expressions.queries().query(view), table(syntax), change);
        }
        if (returning != null && change instanceof IntoPartition) {
            return new UnsupportedStatement(syntax.meta(), "RETURNING from an insert into one partition");
        }
        return returning == null
                ? change
                : new Returning(
                        syntax.meta(),
                        change,
                        expressions.listed(returning),
                        expressions.access().receivers(returning.get("into")));
    }

    /** What, if anything, about the tables that a statement names has no translation. */
    static @Nullable String refusal(Syntax syntax) {
        for (int i = 0; i < syntax.getChildCount(); i++) {
            String found =
                    switch (syntax.nameAt(i)) {
                        case "changedTable", "changeTail", "insertBranch", "insertInto" -> refusal(syntax.ruleAt(i));
                        case "errorLogging" ->
                            syntax.ruleName().equals("insertInto")
                                    ? "LOG ERRORS in an insert into several tables"
                                    : null;
                        case "partitionName" ->
                            syntax.ruleAt(i).has("PARTITION")
                                            && ((Syntax) syntax.getParent())
                                                    .ruleName()
                                                    .matches("update|delete|insert|merge")
                                    ? null
                                    : "this change of a subpartition or partition by its name";
                        case "skipped" -> "changing a nested table";
                        case "queryRestriction" -> "changing rows through a subquery with a restriction";
                        case "fromItem" -> "changing a table in parentheses";
                        case "bareQuery" ->
                            ((Syntax) syntax.getParent()).ruleName().equals("insertInto")
                                    ? "inserting into a subquery"
                                    : null;
                        default -> null;
                    };
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private static Table table(Syntax owner) {
        Syntax target = owner.get("changedTable");
        String alias = target.mapIfPresent("plainName", Names::name);
        return target.has("bareQuery")
                ? new Table(target.meta(), ObjectName.of(requireNonNullElse(alias, UNNAMED_VIEW)), null, null)
                : DatabaseLinks.table(target).withAlias(alias);
    }

    /** A condition, narrowed to the partition that a change names. */
    private @Nullable Expr inPartition(Syntax change, @Nullable Expr condition) {
        Syntax partition = change.get("changedTable").find("partitionName");
        return partition == null ? condition : and(condition, new OraclePartitions(expressions).chosen(partition));
    }

    private static List<Column> columns(Syntax owner) {
        return owner.listIfPresent("columnList", list -> list.map("qualifiedName", OracleChanges::columnNamed));
    }

    private static Column columnNamed(Syntax qualifiedName) {
        return Names.unboundColumn(qualifiedName, Lists.last(Names.parts(qualifiedName)));
    }

    private List<Expr> values(Syntax owner) {
        Syntax source = owner.find("target");
        return source == null
                ? owner.listIfPresent("valueList", expressions::listed)
                : List.of(new RecordFields(source.meta(), expressions.access().target(source)));
    }

    private static @Nullable String cursor(Syntax syntax) {
        return syntax.mapIfPresent("currentOf", current -> String.join(".", Names.parts(current.get("qualifiedName"))));
    }

    private Statement insert(Syntax syntax) {

        Query source = syntax.has("query") ? expressions.queries().query(syntax.get("query")) : rows(syntax);
        Statement insert = new Insert(syntax.meta(), table(syntax), columns(syntax), syntax.has("columnList"), source);
        Syntax partition = syntax.get("changedTable").find("partitionName");
        return partition == null
                ? insert
                : new IntoPartition(syntax.meta(), insert, new OraclePartitions(expressions).chosen(partition));
    }

    private Query rows(Syntax insert) {
        return insert.all("valueList").size() > 1
                ? expressions.queries().rows(insert)
                : new Values(requireNonNull(insert.after("VALUES")).meta(), values(insert));
    }

    private Statement delete(Syntax syntax) {
        List<From> others = syntax.listIfPresent("joinedTables", expressions.queries()::fromItems);
        Expr where = others.isEmpty()
                ? expressions.where(syntax)
                : exists(Select.of(List.of(item(number(1))), others, expressions.where(syntax)));
        return new Delete(syntax.meta(), table(syntax), List.of(), inPartition(syntax, where), cursor(syntax));
    }

    private Statement multiInsert(Syntax syntax) {
        List<InsertBranch> branches = syntax.map(
                "insertBranch",
                branch -> new InsertBranch(branch.meta(), expressions.expressionIn(branch), targets(branch)));
        return new MultiInsert(
                syntax.meta(),
                syntax.has("FIRST"),
                branches.isEmpty() ? List.of(new InsertBranch(Meta.NONE, null, targets(syntax))) : branches,
                branches.isEmpty() ? List.of() : targets(syntax),
                expressions.queries().query(syntax.get("bareQuery")));
    }

    private List<InsertTarget> targets(Syntax owner) {
        return owner.map("insertInto", into -> new InsertTarget(into.meta(), table(into), columns(into), values(into)));
    }

    private Statement update(Syntax syntax) {
        Expr where = inPartition(syntax, expressions.where(syntax));
        if (syntax.has("ROW")) {
            return new UpdateFromRecord(
                    syntax.meta(), table(syntax), expressions.expressionIn(syntax), where, cursor(syntax));
        }
        return new Update(
                syntax.meta(),
                table(syntax),
                assignments(syntax),
                syntax.listIfPresent("joinedTables", expressions.queries()::fromItems),
                where,
                cursor(syntax));
    }

    private List<Assignment> assignments(Syntax owner) {
        String label = table(owner.has("changedTable") ? owner : (Syntax) owner.getParent())
                .label();
        List<Assignment> assignments = new ArrayList<>();
        for (Syntax syntax : owner.get("assignments").all("assignment")) {
            Expr value = expressions.expressionIn(syntax);
            if (syntax.has("qualifiedName")) {
                List<String> parts = Names.parts(syntax.ruleAt(0));
                boolean isAttribute =
                        parts.size() > 2 && !parts.get(parts.size() - 2).equals(label);
                assignments.add(
                        isAttribute
                                ? new Assignment(
                                        syntax.meta(),
                                        Names.unboundColumn(syntax, parts.get(1)),
                                        new Association(
                                                syntax.meta(),
                                                List.of(new Identifier(
                                                        syntax.meta(), parts.subList(2, parts.size()), false)),
                                                false,
                                                value))
                                : new Assignment(syntax.meta(), columnNamed(syntax.ruleAt(0)), value));
            } else {
                assignments.addAll(rowAssignments(syntax, columns(syntax), value));
            }
        }
        return List.copyOf(assignments);
    }

    private static List<Assignment> rowAssignments(Syntax syntax, List<Column> columns, Expr value) {
        if (columns.size() == 1) {
            return List.of(new Assignment(syntax.meta(), columns.get(0), value));
        }
        if (!(value instanceof Subquery row)) {
            throw new InvalidSyntax(value.span(), "several columns can only be set from a query");
        }
        return Lists.generate(
                columns.size(),
                i -> new Assignment(syntax.meta(), columns.get(i), new RowItem(row.meta(), row.query(), i + 1)));
    }

    private Statement merge(Syntax syntax) {
        if (syntax.all("mergeUpdate").size() > 1 || syntax.all("mergeInsert").size() > 1) {
            throw new InvalidSyntax(syntax.span(), "a MERGE has at most one action of each kind");
        }
        From source = expressions.queries().fromPrimary(syntax.get("fromPrimary"));
        Expr on = requireNonNull(inPartition(syntax, expressions.expressionIn(syntax)));
        List<Assignment> updates = syntax.listIfPresent("mergeUpdate", this::assignments);
        MergeInsert insert = syntax.mapIfPresent(
                "mergeInsert",
                action -> new MergeInsert(action.meta(), columns(action), action.has("columnList"), values(action)));
        Expr updateWhere = conditionAfter(syntax.find("mergeUpdate"), "assignments");
        Expr deleteWhere = conditionAfter(syntax.find("mergeUpdate"), "DELETE");
        Expr insertWhere = insert == null ? null : expressions.where(syntax.get("mergeInsert"));
        return updateWhere == null && deleteWhere == null && insertWhere == null
                ? new Merge(syntax.meta(), table(syntax), source, on, updates, false, insert)
                : new FilteredMerge(
                        syntax.meta(),
                        table(syntax),
                        source,
                        on,
                        updates,
                        updateWhere,
                        deleteWhere,
                        insert,
                        insertWhere);
    }

    private @Nullable Expr conditionAfter(@Nullable Syntax action, String part) {
        Syntax where = action == null ? null : action.after(part);
        return where == null ? null : expressions.expressionIn(where);
    }
}
