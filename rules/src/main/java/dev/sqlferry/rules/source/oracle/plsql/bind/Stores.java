package dev.sqlferry.rules.source.oracle.plsql.bind;

import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.cast;
import static dev.sqlferry.grammar.ast.Exprs.isNullLiteral;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static dev.sqlferry.grammar.ast.Exprs.textValue;
import static java.util.Objects.requireNonNullElseGet;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Cast;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Expr.SessionVariable;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.SourceExpr.MemberOf;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.ir.CollectionFunction;
import dev.sqlferry.translator.ir.CollectionValues;
import dev.sqlferry.translator.ir.Constraints;
import dev.sqlferry.translator.ir.Conversions;
import dev.sqlferry.translator.ir.ObjectFunction;
import dev.sqlferry.translator.ir.Records;
import dev.sqlferry.translator.ir.Steps;
import java.util.List;

/** Assigns to anything that PL/SQL can assign to, with the checks that PL/SQL makes. */
record Stores(Plsql plsql) {
    private static final int FINEST_FRACTION = 6;

    /** Whether it is a variable, a field of one, or an element of one that has no gaps. */
    static boolean isPartOfVariable(Expr target) {
        if (target instanceof MemberOf member) {
            return isPartOfVariable(member.owner());
        }
        return target instanceof Variable
                || (target instanceof Call call
                        && call.is(CollectionFunction.ELEMENT)
                        && call.argument(0) instanceof Variable list
                        && !CollectionValues.shape(list).isSparse());
    }

    /** Whether the target's own assignment to it checks too little. */
    boolean needsCheck(Expr target) {
        return Constraints.has(target.type())
                || hasLostSize(target)
                || !Constraints.fields(target.type()).isEmpty();
    }

    private boolean hasLostSize(Expr target) {
        if (!(target instanceof Variable variable
                && plsql.activation != null
                && plsql.activation.isReceived(variable))) {
            return false;
        }
        SqlType type = target.type();
        if (type.kind().isTimestamp()) {
            return type.detail() != SqlType.Variant.DATE_WITH_TIME
                    && type.scale() >= 0
                    && type.scale() < FINEST_FRACTION;
        }
        return (type.isText() || type.isNumeric()) && type.length() != SqlType.ANY;
    }

    Statement store(Expr target, Expr given, Node at) {
        if (target instanceof Cast attribute
                && attribute.value().type().isText()
                && UndefinedTypes.is(attribute.target())) {
            return store(attribute.value(), cast(Conversions.as(given, target.type()), SqlType.TEXT), at);
        }
        Expr value = Constraints.checked(asAssigned(given, target.type()), target.type());
        // A member of a package that is not in the input shows to be a variable only here.
        if (target instanceof RoutineCall member && member.arguments().isEmpty()) {
            return requireNonNullElseGet(
                    plsql.mapped.assignment(member, value, at),
                    () -> Steps.assign(new SessionVariable(member.meta(), member.name(), true), value));
        }
        guard(target, at);
        if (target instanceof Variable variable
                && variable.field() == null
                && plsql.objects.nameOf(target.type()) != null) {
            plsql.running(at)
                    .noteAssignment(variable, !(value instanceof Variable) && Conversions.hasDeclaredType(value));
        }
        return Steps.assign(target, hasLostSize(target) ? Conversions.as(value, target.type()) : value);
    }

    /** Checks the objects that a target is a part of. */
    private void guard(Expr target, Node at) {
        plsql.objects.guardAttribute(target instanceof MemberOf ? CollectionValues.orNew(target) : target, at);
        if (isPartOfVariable(target) || target instanceof SessionVariable) {
            return;
        }
        if (target instanceof MemberOf member) {
            guard(member.owner(), at);
        } else if (target instanceof Call part && part.is(CollectionFunction.ELEMENT, ObjectFunction.UNPACK)) {
            guard(part.argument(0), at);
        } else {
            throw Code.unresolved(at, "this cannot be assigned to");
        }
    }

    /** Empty text fills a CHAR with blanks, and NULL leaves a record's associative arrays empty. */
    private Expr asAssigned(Expr value, SqlType type) {
        if (type.is(TypeKind.CHAR) && "".equals(textValue(value))) {
            return text(" ");
        }
        return isNullLiteral(value) && plsql.objects.nameOf(type) == null ? emptied(type) : value;
    }

    private static Expr emptied(SqlType type) {
        SqlType.Composite record = type.composite();
        if (record == null) {
            return Records.initialOrNull(type);
        }
        List<Expr> values = Lists.map(record.fields(), field -> emptied(field.type()));
        return Lists.all(values, Exprs::isNullLiteral) ? Exprs.NULL : Records.of(values, type);
    }

    /** Something that INTO can name in the place of a target. If it is a stand-in, {@code afterwards} gets its storing. */
    Expr receiver(Expr target, List<Statement> afterwards, Node at) {
        if (target instanceof Variable && !needsCheck(target)) {
            return target;
        }
        Variable standIn = plsql.running(at).temporary("received", Constraints.without(target.type()));
        for (Field field : Constraints.fields(target.type())) {
            Expr part = Records.field(standIn, field.name(), Constraints.without(field.type()));
            afterwards.add(Steps.assign(part, Constraints.checked(part, field.type())));
        }
        afterwards.add(store(target, standIn, at));
        return standIn;
    }

    /** Takes one column that holds an object. The object's own variable would take a column for each attribute. */
    Expr objectReceiver(Expr target, List<Statement> afterwards, Node at) {
        Variable text = plsql.running(at).temporary("received", SqlType.TEXT);
        afterwards.add(store(target, Exprs.cast(text, target.type()), at));
        return text;
    }
}
