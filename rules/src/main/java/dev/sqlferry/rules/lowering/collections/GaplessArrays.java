package dev.sqlferry.rules.lowering.collections;

import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.isCall;
import static dev.sqlferry.grammar.ast.Exprs.typed;
import static dev.sqlferry.grammar.ast.Exprs.variable;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Return;
import dev.sqlferry.grammar.ast.Procedural.SelectInto;
import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.ir.CollectionFunction;
import dev.sqlferry.translator.ir.CollectionValues;
import dev.sqlferry.translator.ir.Queries;
import dev.sqlferry.translator.ir.Records;
import dev.sqlferry.translator.ir.RuntimeFunction;
import org.jspecify.annotations.Nullable;

/** Holds a local associative array as a plain one, if the code only ever numbers it from 1 with no gaps. */
record GaplessArrays(Variable array, Variable plain, GaplessUse use) {
    /** Null if it has no such array. */
    static @Nullable Block in(Block block) {
        Block changed = null;
        for (VariableDeclaration declared : Lists.ofType(block.declarations(), VariableDeclaration.class)) {
            Block code = requireNonNullElse(changed, block);
            GaplessUse use = isCandidate(declared) ? new GaplessUse(declared.variable(), code) : null;
            if (use != null && use.isGapless()) {
                Variable array = declared.variable();
                SqlType list =
                        CollectionValues.listOf(CollectionValues.shape(array).element());
                changed = new GaplessArrays(array, variable(array.name(), list), use).retyped(code);
            }
        }
        return changed;
    }

    private static boolean isCandidate(VariableDeclaration declared) {
        SqlType.Elements shape = declared.variable().type().collection();
        if (shape == null || shape.key() == null || shape.key().isText() || declared.initial() == null) {
            return false;
        }
        SqlType element = shape.element();
        SqlType.Composite record = element.composite();
        return CollectionValues.isEmpty(declared.initial())
                && !element.isUnknown()
                && element.collection() == null
                && !element.is(TypeKind.CHAR)
                && (record == null || !record.isOpen())
                && Records.initial(element) == null;
    }

    private <N extends Node> N retyped(N code) {
        return Trees.replace(code, node -> {
            if (node instanceof VariableDeclaration declared
                    && declared.variable().equals(array)) {
                return new VariableDeclaration(
                        declared.meta(), retyped(declared.variable()), CollectionValues.empty(plain.type()));
            }
            if (node instanceof Assign assign && assign.target().equals(array)) {
                return new Assign(
                        assign.meta(), retyped(assign.target()), typed(retyped(assign.value()), plain.type()));
            }
            if (node instanceof Return result && array.equals(result.value())) {
                return new Return(result.meta(), call(CollectionFunction.CONVERT, array.type(), plain));
            }
            if (node instanceof SelectInto into && into.targets().contains(array)) {
                return collecting(Trees.mapChildren(into, this::retyped));
            }
            if (node instanceof Call element
                    && element.is(CollectionFunction.ELEMENT)
                    && element.argument(0).equals(array)) {
                return element(element);
            }
            return node.equals(array) ? typed((Variable) node, plain.type()) : null;
        });
    }

    private SelectInto collecting(SelectInto into) {
        int place = into.targets().indexOf(array);
        return into.withQuery(Queries.withFirstSelect(
                into.query(),
                select -> select.withItems(Lists.generate(select.items().size(), i -> {
                    SelectItem item = select.items().get(i);
                    return i == place ? item.withValue(typed(item.value(), plain.type())) : item;
                }))));
    }

    private Expr element(Call element) {
        Expr key = retyped(element.argument(1));
        if (!isCall(key, CollectionFunction.VALID_INDEX)) {
            Expr checked = use.isSafe(element) ? key : call(RuntimeFunction.PRESENT_INDEX, SqlType.INTEGER, plain, key);
            key = call(CollectionFunction.VALID_INDEX, SqlType.INTEGER, checked);
        }
        Expr read = CollectionValues.element(plain, key);
        return Trees.withMeta(read, element.meta().typed(read.type()));
    }
}
