package dev.sqlferry.rules.source.teradata.value;

import static dev.sqlferry.grammar.ast.Exprs.cast;
import static dev.sqlferry.grammar.ast.Exprs.number;
import static dev.sqlferry.grammar.ast.Exprs.typed;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Conversion;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.rules.source.teradata.function.TeradataFunction;
import dev.sqlferry.rules.source.teradata.type.Implicit;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.BuiltIn;

/** Makes, reads and changes the arrays of a user's type. */
public final class UserArrays extends Rule {
    public UserArrays() {
        super(new RuleDoc(
                "user-type",
                "A distinct type becomes the type that it is based on, and an ARRAY or VARRAY of one dimension becomes an array of the target. A subscript outside the array is an error.",
                "The target's own subscripts give NULL there. Its arrays have no greatest size.",
                "Write the methods of a type, and arrays of several dimensions, by hand.",
                """
                CREATE TYPE readings AS INTEGER ARRAY[3];
                CREATE MULTISET TABLE meter (id INTEGER, taken readings);
                INSERT INTO meter VALUES (1, NEW readings(5, 8));
                SELECT taken[2], CARDINALITY(taken) FROM meter;
                -- expect:
                -- 8|2"""));
        on(Conversion.class, this::made);
        on(Call.class, (call, context) -> {
            SqlType.Elements array =
                    call.arguments().isEmpty() ? null : call.argument(0).type().collection();
            if (array != null && call.is(BuiltIn.DOCUMENT_MEMBER)) {
                return call.withFunction(TeradataFunction.CHECKED_ELEMENT);
            }
            if (array == null || !call.is(TeradataFunction.WITH_ELEMENT)) {
                return call;
            }
            return call.withFunction(TeradataFunction.SET_ELEMENT)
                    .withArguments(
                            call.argument(0),
                            call.argument(1),
                            cast(Implicit.to(call.argument(2), array.element()), array.element()),
                            number(array.capacity()));
        });
    }

    private Expr made(Conversion conversion, RuleContext context) {
        SqlType.Elements array = conversion.type().collection();
        if (!(conversion.value() instanceof Call values) || !values.is(BuiltIn.NEW_ARRAY, BuiltIn.ARRAY_AGG)) {
            return conversion;
        }
        if (array == null) {
            throw manual(conversion, "there is no translation for a constructor of a user-defined type");
        }
        if (values.arguments().size() > array.capacity()) {
            throw manual(conversion, "this array holds at most " + array.capacity() + " values");
        }
        if (values.is(BuiltIn.ARRAY_AGG)) {
            context.review(doc(), values, "a group of more than " + array.capacity() + " values is no error here");
        }
        Expr elements = values.mapArguments(value -> Implicit.to(value, array.element()));
        return cast(typed(elements, conversion.type()), conversion.type());
    }
}
