package dev.sqlferry.rules.source.greenplum.routine;

import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Declaration;
import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Fetch;
import dev.sqlferry.grammar.ast.Procedural.ForRows;
import dev.sqlferry.grammar.ast.Procedural.SelectInto;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.bind.Written;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.ir.Outputs;
import dev.sqlferry.translator.ir.Queries;
import dev.sqlferry.translator.ir.Records;
import dev.sqlferry.translator.ir.Steps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Replaces records by a variable for each field, and gives each loop a row of its own. */
public final class RecordVariables extends Rule {
    public RecordVariables() {
        super(new RuleDoc(
                "record-fields",
                "For a target that does not run Greenplum's functions as they are, a record whose fields are known becomes a variable for each field that is used. A loop reads each row into a record of its own, and then into its variables.",
                "A record takes the shape of whatever it is given, and a loop's variables keep their last values behind it.",
                "",
                """
                -- from: greenplum
                -- to: trino
                CREATE TABLE t (a int, b text);
                DO $$ DECLARE r record; BEGIN SELECT 1 AS a, 'x'::text AS b INTO r; INSERT INTO t VALUES (r.a, r.b); END $$;
                SELECT * FROM t;
                -- expect:
                -- 1|x"""));
        onlyWithout(Capability.IMPLICIT_CASTS);
        on(Block.class, (block, context) -> {
            Block result = block;
            for (Declaration declaration : block.declarations()) {
                Variable variable = declaration.declaredVariable();
                if (variable != null && variable.type().is(TypeKind.RECORD) && declaration.initialValue() == null) {
                    result = lowered(result, declaration, variable, context);
                }
            }
            return result;
        });
        on(
                ForRows.class,
                (loop, context) ->
                        loop.row().type().is(TypeKind.RECORD) ? loop : intoTargets(loop, List.of(loop.row()), context));
    }

    private static Statement intoTargets(ForRows loop, List<Expr> targets, RuleContext context) {
        Query query = requireNonNull(loop.query());
        Queries.requireColumns(query, "to loop over them");
        List<Field> given = Outputs.of(query);
        boolean isNamed = Set.copyOf(Lists.map(given, Field::name)).size() == given.size();
        Query named = isNamed
                ? Queries.withAllNamed(query)
                : Queries.named(query, Lists.generate(given.size(), i -> "column_" + (i + 1)));
        List<Field> fields = Outputs.of(named);
        Variable row = Exprs.variable(context.freshName("row"), SqlType.of(TypeKind.RECORD));
        List<Statement> reads = Lists.generate(
                Math.min(targets.size(), fields.size()),
                i -> Steps.assign(
                        targets.get(i),
                        Records.field(row, fields.get(i).name(), fields.get(i).type())));
        return new ForRows(loop.meta(), loop.label(), row, null, named, Lists.concat(reads, loop.body()));
    }

    private static Block lowered(Block block, Declaration declaration, Variable record, RuleContext context) {
        Block code = block.withDeclarations(Lists.filter(block.declarations(), other -> !other.equals(declaration)));
        Predicate<Node> isUse =
                node -> node instanceof Variable variable && variable.name().equals(record.name());
        Predicate<Node> isOwnLoop = node -> node instanceof ForRows loop && isUse.test(loop.row());
        if (!Trees.any(Trees.replace(code, node -> isOwnLoop.test(node) ? Steps.nothing() : null), isUse)
                && !Trees.any(code, node -> Lists.any(Written.targets(node), isUse))) {
            return code;
        }
        List<Variable> uses = Lists.filter(Trees.all(code, Variable.class), isUse);
        long filled = Trees.all(code, Statement.class).stream()
                .filter(step -> isOwnLoop.test(step) || fills(step, record))
                .count();
        Map<String, SqlType> fields = new LinkedHashMap<>();
        for (Variable use : uses) {
            SqlType.Composite row = use.type().composite();
            List<Field> own = row == null ? List.of() : row.fields();
            List<Field> shown = use.field() != null ? List.of(new Field(use.field(), use.type())) : own;
            if (shown.isEmpty()
                    || Lists.any(
                            shown,
                            field -> field.type().isUnknown()
                                    || !fields.computeIfAbsent(
                                                    field.name(),
                                                    name -> field.type().withNullable(true))
                                            .holdsSameAs(field.type()))) {
                return block;
            }
        }
        return filled == uses.stream().filter(use -> use.field() == null).count()
                ? apart(code, record, fields, context)
                : block;
    }

    private static boolean fills(Node step, Variable record) {
        return (step instanceof SelectInto || step instanceof Fetch)
                && Written.targets(step).equals(List.of(record));
    }

    private static Block apart(Block code, Variable record, Map<String, SqlType> fields, RuleContext context) {
        Map<String, Variable> variables = new LinkedHashMap<>();
        fields.forEach((name, type) ->
                variables.put(name, Exprs.variable(context.freshName(record.name() + "_" + name), type)));
        Block changed = (Block) spread(code, record, variables, context);
        return changed.withDeclarations(Lists.concat(
                Lists.map(
                        List.copyOf(variables.values()),
                        variable -> new VariableDeclaration(Meta.NONE, variable, null)),
                changed.declarations()));
    }

    private static Node spread(Node written, Variable record, Map<String, Variable> variables, RuleContext context) {
        Node node = Trees.mapChildren(written, child -> spread(child, record, variables, context));
        Function<Expr, List<Expr>> targets = whole -> Lists.map(
                requireNonNull(whole.type().composite()).fields(),
                field -> requireNonNull(variables.get(field.name())));
        if (node instanceof Variable use && use.name().equals(record.name()) && use.field() != null) {
            return Trees.withMeta(requireNonNull(variables.get(use.field())), use.meta());
        }
        if (node instanceof ForRows loop && loop.row().equals(record)) {
            return intoTargets(loop, targets.apply(loop.row()), context);
        }
        if (node instanceof Fetch fetch && fills(fetch, record)) {
            return new Fetch(
                    fetch.meta(),
                    fetch.cursor(),
                    false,
                    targets.apply(fetch.targets().get(0)),
                    fetch.fields());
        }
        return node instanceof SelectInto into && fills(into, record)
                ? new SelectInto(
                        into.meta(), into.query(), targets.apply(into.targets().get(0)), into.mode())
                : node;
    }
}
