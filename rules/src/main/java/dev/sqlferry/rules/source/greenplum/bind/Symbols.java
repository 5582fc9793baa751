package dev.sqlferry.rules.source.greenplum.bind;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Expr.Status;
import dev.sqlferry.grammar.ast.Expr.StatusItem;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.FreshNames;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.ir.Records;
import dev.sqlferry.translator.ir.Steps;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The variables that a routine has in view. Each gets a name that no other in the routine has. */
final class Symbols {
    private static final Map<String, Expr> PREDEFINED = Map.of(
            "found", Steps.FOUND,
            "sqlstate", new Status(Meta.of(SqlType.TEXT), StatusItem.SQLSTATE),
            "sqlerrm", new Status(Meta.of(SqlType.TEXT), StatusItem.MESSAGE));

    /** A record has the fields of the row that it was last given, so its {@code variable} changes its type. */
    static final class Symbol {
        Variable variable;

        @Nullable
        Cursor cursor;

        Symbol(Variable variable) {
            this.variable = variable;
        }
    }

    /** A cursor's query is bound where it is opened, in the scope of its declaration. */
    record Cursor(Query query, List<String> names, List<Variable> parameters, List<Frame> scope) {}

    record Frame(@Nullable String label, Map<String, Symbol> symbols) {}

    private final Predicate<String> isReserved;
    private final Set<String> taken = new HashSet<>();
    private final Set<String> qualified = new HashSet<>();
    private List<Frame> frames = List.of();
    private boolean isProcedural;
    private int handlers;

    Symbols(Predicate<String> isReserved) {
        this.isReserved = isReserved;
    }

    <T> T within(@Nullable String label, Supplier<T> work) {
        return seeing(Lists.prepend(new Frame(label, new HashMap<>()), frames), work);
    }

    <T> T hidden(Supplier<T> work) {
        return seeing(List.of(), work);
    }

    <T> T seeing(List<Frame> scope, Supplier<T> work) {
        List<Frame> outside = frames;
        frames = scope;
        try {
            return work.get();
        } finally {
            frames = outside;
        }
    }

    /** Does some binding that sees the state and the message of an error. */
    <T> T inHandler(Supplier<T> work) {
        handlers++;
        try {
            return work.get();
        } finally {
            handlers--;
        }
    }

    List<Frame> scope() {
        return frames;
    }

    /** From here on, FOUND is in view. */
    void enterProceduralCode() {
        isProcedural = true;
    }

    /** The variables that the source has named in a way that no column could be meant. */
    Set<String> qualified() {
        return qualified;
    }

    Symbol declare(String name, SqlType type) {
        return add(name, Exprs.variable(fresh(name), type));
    }

    /** Declares a variable under the name that it has. */
    Symbol add(String name, Variable variable) {
        taken.add(variable.name());
        Symbol symbol = new Symbol(variable);
        alias(name, symbol);
        return symbol;
    }

    void alias(String name, Symbol symbol) {
        frames.get(0).symbols().put(name, symbol);
    }

    String fresh(String wanted) {
        String name = FreshNames.unlike(wanted, other -> taken.contains(other) || isReserved.test(other));
        taken.add(name);
        return name;
    }

    /** Lets the counter of a later loop have this name again. */
    void release(String name) {
        taken.remove(name);
    }

    @Nullable
    Symbol find(String name) {
        Frame frame = Lists.find(frames, one -> one.symbols().containsKey(name));
        return frame == null ? null : frame.symbols().get(name);
    }

    private @Nullable Symbol labelled(List<String> parts) {
        Frame frame = parts.size() < 2
                ? null
                : Lists.find(
                        frames,
                        one -> parts.get(0).equals(one.label()) && one.symbols().containsKey(parts.get(1)));
        return frame == null ? null : frame.symbols().get(parts.get(1));
    }

    boolean knows(Identifier name) {
        return resolve(name) != null;
    }

    @Nullable
    Expr resolve(Identifier name) {
        List<String> parts = name.parts();
        Symbol labelled = labelled(parts);
        Symbol symbol = labelled != null ? labelled : find(parts.get(0));
        if (symbol == null) {
            Expr known = isProcedural && !frames.isEmpty() && parts.size() == 1 ? PREDEFINED.get(name.last()) : null;
            known = known instanceof Status && handlers == 0 ? null : known;
            return known == null ? null : Trees.withMeta(known, name.meta().typed(known.type()));
        }
        if (labelled != null || !symbol.variable.name().equals(parts.get(0))) {
            qualified.add(symbol.variable.name());
        }
        Expr value = symbol.variable;
        for (String field : parts.subList(labelled != null ? 2 : 1, parts.size())) {
            SqlType type = fieldType(value.type(), field);
            if (type == null) {
                return null;
            }
            value = Records.field(value, field, type);
        }
        return Trees.withMeta(value, name.meta().typed(value.type().withNullable(true)));
    }

    /** Null if the type cannot have such a field. */
    private static @Nullable SqlType fieldType(SqlType owner, String name) {
        SqlType.Composite row = owner.composite();
        Field field = row == null ? null : row.field(name);
        if (field != null) {
            return field.type();
        }
        boolean isFixed = row != null && !row.isOpen() && !row.name().name().isEmpty();
        boolean mayHaveFields = owner.is(TypeKind.RECORD) || owner.is(TypeKind.OPAQUE) || owner.isUnknown();
        return mayHaveFields && !isFixed ? SqlType.UNKNOWN : null;
    }
}
