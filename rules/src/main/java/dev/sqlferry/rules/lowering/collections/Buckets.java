package dev.sqlferry.rules.lowering.collections;

import static dev.sqlferry.grammar.ast.Exprs.intValue;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static dev.sqlferry.grammar.ast.Exprs.typed;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Declaration;
import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.SourceStep.ForRange;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.CollectionValues;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Splits an associative array that a loop changes into buckets. */
public final class Buckets extends Rule {

    /** A loop of fewer passes gains nothing. */
    private static final int FEW = 200;

    public Buckets() {
        super(new RuleDoc(
                "collection-buckets",
                "An associative array whose elements a loop sets or deletes is kept in an array of buckets: always, or during that loop if other code needs it whole.",
                "Each change to a jsonb value copies it, so filling a large one would take quadratic time.",
                "",
                """
                -- from: oracle
                CREATE FUNCTION squares(p_last NUMBER) RETURN NUMBER IS
                    TYPE by_root IS TABLE OF NUMBER INDEX BY PLS_INTEGER;
                    known by_root;
                BEGIN
                    FOR i IN 1 .. p_last LOOP
                        known(i) := i * i;
                    END LOOP;
                    RETURN known(p_last);
                END;
                /
                SELECT squares(900) FROM dual;
                -- expect:
                -- 810000"""));
        on(Statement.class, (step, context) -> isLong(step) ? split(step, context) : step);
        on(Block.class, Buckets::split);
    }

    private static Statement split(Statement loop, RuleContext context) {
        List<Statement> before = new ArrayList<>();
        List<Statement> after = new ArrayList<>();
        Statement changed = loop;
        for (Variable list : changedIn(loop)) {
            Block home = LocalVariables.homeOf(list, context);
            if ((home == null || !staysInBuckets(list, home))
                    && LocalVariables.isOutermostLoop(list, context)
                    && BucketedArray.usesOnlyElements(loop, list)
                    && LocalVariables.isUnseenIfLeft(loop, list, context)) {
                BucketedArray array = new BucketedArray(
                        list, context.declare(list.name() + "_buckets", bucketsOf(list), null), loop, context);
                before.addAll(array.split());
                after.add(array.joined());
                changed = array.rewritten(changed);
            }
        }
        return before.isEmpty() ? loop : Steps.sequence(Lists.concat(Lists.append(before, changed), after));
    }

    /** An array that is never needed as a whole has no other form. */
    private static Block split(Block home, RuleContext context) {
        Block changed = home;
        for (VariableDeclaration declared : Lists.ofType(home.declarations(), VariableDeclaration.class)) {
            Variable list = declared.variable();
            if (list.type().collection() != null && staysInBuckets(list, changed)) {
                Variable buckets = typed(list, bucketsOf(list));
                BucketedArray array = new BucketedArray(list, Trees.detached(buckets), changed, context);
                List<Declaration> own = Lists.map(
                        changed.declarations(),
                        other -> list.equals(other.declaredVariable())
                                ? new VariableDeclaration(other.meta(), buckets, text("{}"))
                                : other);
                changed = array.rewritten(changed.withDeclarations(List.of())).withDeclarations(own);
                changed = changed.withBody(Lists.concat(array.start(), changed.body()));
            }
        }
        return changed;
    }

    private static boolean staysInBuckets(Variable list, Block home) {
        return Lists.any(
                        Trees.steps(home, Statement.class),
                        step -> isLong(step) && changedIn(step).contains(list))
                && Lists.all(
                        home.declarations(),
                        declaration -> list.equals(declaration.declaredVariable())
                                ? BucketedArray.isEmpty(declaration.initialValue())
                                : !Trees.any(declaration, list::equals))
                && BucketedArray.usesOnlyElements(home.withDeclarations(List.of()), list);
    }

    private static boolean isLong(Statement step) {
        boolean isShort = step instanceof ForRange loop
                && requireNonNullElse(intValue(loop.high()), FEW) < FEW
                && Lists.filter(Trees.steps(loop, Statement.class), Steps::isLoop)
                                .size()
                        == 1;
        return Steps.isLoop(step) && !isShort;
    }

    private static List<Variable> changedIn(Statement loop) {
        return Trees.steps(loop, Assign.class).stream()
                .map(BucketedArray::changedBy)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private static SqlType bucketsOf(Variable list) {
        return CollectionValues.listOf(list.type());
    }
}
