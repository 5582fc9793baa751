package dev.sqlferry.rules.lowering.query;

import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Alteration.ChangeColumn;
import dev.sqlferry.grammar.ast.Ddl.Analyze;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Ddl.CommentOn;
import dev.sqlferry.grammar.ast.Ddl.CreateSchema;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.CreateView;
import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Ddl.Layout;
import dev.sqlferry.grammar.ast.Ddl.Parameter;
import dev.sqlferry.grammar.ast.Ddl.Rename;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Dml.Assignment;
import dev.sqlferry.grammar.ast.Dml.Delete;
import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Dml.Merge;
import dev.sqlferry.grammar.ast.Dml.MergeInsert;
import dev.sqlferry.grammar.ast.Dml.Read;
import dev.sqlferry.grammar.ast.Dml.Update;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Aggregation;
import dev.sqlferry.grammar.ast.Expr.Between;
import dev.sqlferry.grammar.ast.Expr.Binary;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Case;
import dev.sqlferry.grammar.ast.Expr.Cast;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.Exists;
import dev.sqlferry.grammar.ast.Expr.InList;
import dev.sqlferry.grammar.ast.Expr.Infix;
import dev.sqlferry.grammar.ast.Expr.IntervalLiteral;
import dev.sqlferry.grammar.ast.Expr.IsNull;
import dev.sqlferry.grammar.ast.Expr.Like;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.Negate;
import dev.sqlferry.grammar.ast.Expr.Not;
import dev.sqlferry.grammar.ast.Expr.OutputRef;
import dev.sqlferry.grammar.ast.Expr.PartitionRange;
import dev.sqlferry.grammar.ast.Expr.Quantified;
import dev.sqlferry.grammar.ast.Expr.RangeNumber;
import dev.sqlferry.grammar.ast.Expr.Row;
import dev.sqlferry.grammar.ast.Expr.Star;
import dev.sqlferry.grammar.ast.Expr.Subquery;
import dev.sqlferry.grammar.ast.Expr.Verbatim;
import dev.sqlferry.grammar.ast.Expr.When;
import dev.sqlferry.grammar.ast.Expr.Window;
import dev.sqlferry.grammar.ast.From.Derived;
import dev.sqlferry.grammar.ast.From.Join;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.Query.Cte;
import dev.sqlferry.grammar.ast.Query.Limit;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.ast.Query.SetOperation;
import dev.sqlferry.grammar.ast.Query.SortKey;
import dev.sqlferry.grammar.ast.Query.Values;
import dev.sqlferry.grammar.ast.Query.With;
import dev.sqlferry.grammar.ast.Script.Manual;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TextExpr.Splice;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.engine.SourceNames;
import dev.sqlferry.translator.finding.CoreDocs;
import dev.sqlferry.translator.ir.FunctionTranslations;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The last check: each remaining node, function and type must be one that the target has. */
public final class Gate extends Rule {
    /** What every target has. */
    private static final Set<Class<?>> PORTABLE = Set.of(
            Literal.class,
            Splice.class,
            Verbatim.class,
            IntervalLiteral.class,
            Column.class,
            OutputRef.class,
            Star.class,
            Not.class,
            Negate.class,
            Binary.class,
            Infix.class,
            IsNull.class,
            Between.class,
            InList.class,
            Quantified.class,
            Like.class,
            Exists.class,
            Subquery.class,
            Row.class,
            Case.class,
            When.class,
            Cast.class,
            Call.class,
            Aggregation.class,
            Window.class,
            Select.class,
            SelectItem.class,
            SortKey.class,
            Limit.class,
            SetOperation.class,
            With.class,
            Cte.class,
            Values.class,
            Table.class,
            Derived.class,
            Join.class,
            Read.class,
            Insert.class,
            Update.class,
            Assignment.class,
            Delete.class,
            Merge.class,
            MergeInsert.class,
            CreateTable.class,
            ColumnDefinition.class,
            Layout.class,
            CreateView.class,
            CreateSchema.class,
            Drop.class,
            Rename.class,
            CommentOn.class,
            Analyze.class,
            Sequence.class,
            Manual.class);

    private final FunctionTranslations functions;

    /** @param ownNodes the nodes that the target has beside the portable ones */
    public Gate(FunctionTranslations functions, Set<Class<?>> ownNodes, Predicate<SqlType> hasType) {
        super(CoreDocs.UNSUPPORTED);
        this.functions = functions;
        on(Node.class, (node, context) -> {
            if (!PORTABLE.contains(node.getClass()) && !ownNodes.contains(node.getClass())) {
                throw manual(node, describe(node) + " is not translated for " + context.targetTitle());
            }
            SqlType type = statedType(node, context);
            if (type != null && !hasType.test(type)) {
                throw manual(
                        node,
                        "the type " + requireNonNullElse(type.origin(), type.kind()) + " is not translated for "
                                + context.targetTitle());
            }
            return node instanceof Call call ? function(call, context) : node;
        });
    }

    private static @Nullable SqlType statedType(Node node, RuleContext context) {
        if (node instanceof Cast cast) {
            return cast.target();
        }
        if (node instanceof ColumnDefinition column) {
            return context.parent() instanceof ChangeColumn || column.type().isUnknown() ? null : column.type();
        }
        if (node instanceof Parameter parameter) {
            return parameter.variable().type();
        }
        if (node instanceof VariableDeclaration declared) {
            return declared.variable().type();
        }
        return node instanceof Routine routine ? routine.returns() : null;
    }

    private Expr function(Call call, RuleContext context) {
        String translation = functions.of(call);
        if (translation == null) {
            throw manual(call, SourceNames.of(call, context) + " is not translated for " + context.targetTitle());
        }
        return functions.catalog().translated(call, translation);
    }

    /** A node as a message names it. */
    public static String describe(Node node) {
        if (node instanceof Routine routine) {
            return "a " + routine.kind().name().toLowerCase(Locale.ROOT);
        }
        if (node instanceof RangeNumber || node instanceof PartitionRange) {
            return "RANGE_N outside a table's definition";
        }
        return "this construct ("
                + node.getClass()
                        .getSimpleName()
                        .replaceAll("(?<=.)(?=[A-Z])", " ")
                        .toLowerCase(Locale.ROOT) + ")";
    }
}
