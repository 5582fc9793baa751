package dev.sqlferry.rules.source.oracle.plsql.bind;

import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.SourceDeclaration.Subprogram;
import dev.sqlferry.rules.source.oracle.plsql.catalog.PackageCatalog;
import dev.sqlferry.rules.source.oracle.plsql.catalog.WrittenCalls;
import dev.sqlferry.translator.catalog.Definition;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Tells whether a routine ends its caller's transaction, itself or in what it calls. It goes by names, as nothing is bound yet. */
record Commits(Plsql plsql) {
    /** {@code owner} is its package or type, if it has one. */
    private record Member(Routine routine, String owner) {}

    boolean in(Routine routine, String owner) {
        Set<Routine> passed = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Member> waiting = new ArrayDeque<>(List.of(new Member(routine, owner)));
        while (!waiting.isEmpty()) {
            Member next = waiting.pop();
            if (passed.add(next.routine())) {
                WrittenCalls calls = plsql.catalog.callsOf(
                        next.routine(), written -> WrittenCalls.in(written, Declarations::isAutonomous));
                if (calls.endsTransaction()) {
                    return true;
                }
                // SQL needs a function, and the source lets none of its callees commit there.
                if (plsql.catalog.mayBeCalledInSql(routine.name().name())) {
                    return false;
                }
                calls.names().forEach(name -> waiting.addAll(called(name, next.owner())));
            }
        }
        return false;
    }

    private List<Member> called(ObjectName name, String caller) {
        String owner = requireNonNullElse(name.schema(), caller);
        PackageCatalog.Owner known = plsql.catalog.owner(owner);
        List<Subprogram> members =
                known == null ? List.of() : Lists.ofType(known.members(name.name()), Subprogram.class);
        if (!members.isEmpty()) {
            return Lists.map(members, member -> new Member(member.routine(), owner));
        }
        List<Definition> found = plsql.session().routines(name);
        return found.isEmpty()
                ? List.of()
                : List.of(new Member((Routine) Lists.last(found).statement(), ""));
    }
}
