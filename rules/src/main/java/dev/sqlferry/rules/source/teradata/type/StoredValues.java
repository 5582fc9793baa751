package dev.sqlferry.rules.source.teradata.type;

import static dev.sqlferry.grammar.ast.Exprs.variable;

import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Ddl.Parameter;
import dev.sqlferry.grammar.ast.Ddl.ParameterMode;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Dml.Assignment;
import dev.sqlferry.grammar.ast.Dml.Insert;
import dev.sqlferry.grammar.ast.Dml.MergeInsert;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.Return;
import dev.sqlferry.grammar.ast.Procedural.SelectInto;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TextExpr.SqlText;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Queries;
import dev.sqlferry.translator.ir.Steps;
import java.util.ArrayList;
import java.util.List;

/** Converts each value to the type of the column, variable or parameter that receives it. */
public final class StoredValues extends Rule {
    public StoredValues() {
        super(new RuleDoc(
                "stored-value",
                "A value is cut, rounded or converted as Teradata does before it is stored.",
                "In Teradata mode, text that is too long is cut silently. Fractions are dropped for integers, and rounded half to even for decimals. The targets refuse the text, and round half away from zero.",
                "",
                """
                CREATE MULTISET TABLE memo (code VARCHAR(3), quantity INTEGER, price DECIMAL(6,2));
                INSERT INTO memo VALUES ('Overdraft', 2.9, 0.125);
                SELECT * FROM memo;
                -- expect:
                -- Ove|2|0.12"""));
        on(Insert.class, (insert, context) -> {
            if (insert.table().shape() == null) {
                context.assumed(
                        insert.table(),
                        SqlType.missing(insert.table().name()),
                        "values are stored as they are, and duplicate rows are kept");
            }
            return insert.columns().isEmpty()
                    ? insert
                    : insert.withSource(Queries.changeColumns(
                            insert.source(),
                            (i, value) -> stored(value, insert.columns().get(i).type(), context),
                            context));
        });
        on(
                MergeInsert.class,
                (insert, context) -> insert.columns().isEmpty()
                        ? insert
                        : insert.withValues(Lists.generate(
                                insert.values().size(),
                                i -> stored(
                                        insert.values().get(i),
                                        insert.columns().get(i).type(),
                                        context))));
        on(
                Assignment.class,
                (set, context) -> set.withValue(stored(set.value(), set.column().type(), context)));
        on(Assign.class, (set, context) -> set.fitted((value, type) -> stored(value, type, context)));
        on(
                SelectInto.class,
                (into, context) -> into.withQuery(Queries.changeColumns(
                        into.query(),
                        (i, value) -> stored(value, into.targets().get(i).type(), context),
                        context)));
        on(
                VariableDeclaration.class,
                (variable, context) -> variable.fitted((value, type) -> stored(value, type, context)));
        on(
                Parameter.class,
                (parameter, context) -> new Parameter(parameter.meta(), parameter.variable(), parameter.mode(), null));
        on(
                ColumnDefinition.class,
                (column, context) -> column.defaultValue() == null
                        ? column
                        : column.withDefault(stored(column.defaultValue(), column.type(), context)));
        on(
                Argument.class,
                (argument, context) -> // A text that fitted its parameter must not be cut to that length once it is
                        // translated.
                        !(argument.value() instanceof SqlText)
                                        && (argument.mode() == ParameterMode.IN || !context.inRoutine())
                                ? argument.withValue(Implicit.to(
                                        argument.value(), argument.meta().type()))
                                : argument);
        on(Invoke.class, StoredValues::throughTemporaries);
        on(
                Return.class,
                (result, context) -> result.value() != null
                                && context.boundUnit() instanceof Routine routine
                                && routine.returns() != null
                        ? new Return(result.meta(), Implicit.to(result.value(), routine.returns()))
                        : result);
    }

    private static Expr stored(Expr value, SqlType target, RuleContext context) {
        context.assumed(value, target, "this value is stored as it is");
        if (!target.isText()) {
            context.assumed(value, value.type(), "this value is taken to need no rounding or conversion");
        }
        // ANSI mode refuses text that is too long, as the targets do.
        return Implicit.to(
                value,
                target.isText() && value.type().isText() && TeradataSemantics.isAnsi(context)
                        ? target.withSize(SqlType.ANY, SqlType.ANY)
                        : target);
    }

    /** A variable of another type than its OUT parameter gets its value by way of one that has that type. */
    private static Statement throughTemporaries(Invoke call, RuleContext context) {
        List<Statement> before = new ArrayList<>();
        List<Statement> after = new ArrayList<>();
        List<Argument> arguments = Lists.map(call.arguments(), argument -> {
            SqlType type = argument.meta().type();
            if (argument.mode() == ParameterMode.IN
                    || type.isUnknown()
                    || !(argument.value() instanceof Variable variable)) {
                return argument;
            }
            Expr standIn = variable(variable.name(), type);
            if (variable.type().kind() == type.kind()
                    && Implicit.to(standIn, variable.type()).equals(standIn)
                    && (argument.mode() == ParameterMode.OUT
                            || Implicit.to(variable, type).equals(variable))) {
                return argument;
            }
            Variable temporary = context.declare(variable.name() + "_out", type, null);
            if (argument.mode() == ParameterMode.INOUT) {
                before.add(Steps.assign(temporary, Implicit.to(variable, type)));
            }
            after.add(Steps.assign(variable, Implicit.to(temporary, variable.type())));
            return argument.withValue(temporary);
        });
        return after.isEmpty()
                ? call
                : new Sequence(
                        call.meta(),
                        Lists.concat(Lists.append(before, new Invoke(call.meta(), call.name(), arguments)), after));
    }
}
