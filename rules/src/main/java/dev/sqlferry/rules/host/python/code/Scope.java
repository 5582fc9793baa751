package dev.sqlferry.rules.host.python.code;

import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.FreshNames;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.host.python.tree.Py;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The local names of one Python function. */
final class Scope {
    private final Predicate<String> isGlobal;
    private final Set<String> taken = new HashSet<>();
    private final Set<String> ofSource = new HashSet<>();
    private final Map<String, Py.Name> shared = new HashMap<>();
    private Map<String, Py.Name> visible = new LinkedHashMap<>();

    Scope(Predicate<String> isGlobal, Statement unit) {
        this.isGlobal = isGlobal;
        Trees.all(unit, Variable.class).forEach(variable -> ofSource.add(Names.plain(variable.name())));
    }

    Py.Name declare(String variable) {
        String plain = Names.plain(
                Marks.in(variable)
                        ? Marks.shown(variable).replaceAll("\\W+", " ").strip() + "_text"
                        : variable);
        Py.Name name = claim(isGlobal.test(plain) || plain.equals("l") ? plain + "_" : plain, false);
        visible.put(variable, name);
        return name;
    }

    /** Declares the variable of a loop, whose name a later loop of the same kind may have again. */
    Py.Name declareAgain(String variable, String kind) {
        Py.Name earlier = shared.get(kind + " " + variable);
        Py.Name name = earlier == null || visible.containsValue(earlier) ? declare(variable) : earlier;
        shared.putIfAbsent(kind + " " + variable, name);
        visible.put(variable, name);
        return name;
    }

    /** A name that no variable has. */
    Py.Name fresh(String wanted) {
        return claim(Names.plain(wanted), true);
    }

    /** The same name each time, for a value that is used at once. */
    Py.Name temporary(String wanted) {
        return shared.computeIfAbsent(wanted, this::fresh);
    }

    private Py.Name claim(String wanted, boolean isMadeUp) {
        String name = FreshNames.unlike(
                wanted,
                other -> taken.contains(other)
                        || isGlobal.test(other)
                        || ((isMadeUp || !other.equals(wanted)) && ofSource.contains(other)));
        taken.add(name);
        return new Py.Name(name);
    }

    void bind(String variable, Py.Name name) {
        visible.put(variable, name);
    }

    Py.@Nullable Name find(String variable) {
        return visible.get(variable);
    }

    Collection<Py.Name> visible() {
        return List.copyOf(visible.values());
    }

    /** What the work declares is gone behind it. */
    <T> T inside(Supplier<T> work) {
        Map<String, Py.Name> outer = visible;
        visible = new LinkedHashMap<>(outer);
        try {
            return work.get();
        } finally {
            visible = outer;
        }
    }
}
