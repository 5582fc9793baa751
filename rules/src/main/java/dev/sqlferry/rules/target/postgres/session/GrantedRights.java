package dev.sqlferry.rules.target.postgres.session;

import static dev.sqlferry.grammar.ast.Exprs.text;

import dev.sqlferry.grammar.ast.Ddl.Grant;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Privilege;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.target.postgres.plpgsql.DefinerRights;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.RuntimeFunction;
import dev.sqlferry.translator.ir.Steps;
import dev.sqlferry.translator.print.MarkedNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a grant mean what it did: it is enough for its grantees, and others have no such right. */
public final class GrantedRights extends Rule {
    /** A call takes at most 100 arguments. */
    private static final int MOST_NAMES = 90;

    private static final Set<String> WRITES = Set.of("INSERT", "UPDATE", "DELETE");

    /** What a file has granted and revoked already. */
    private static final class Done {
        final Set<List<String>> usages = new HashSet<>();
        final Map<String, Set<ObjectName>> needs = new HashMap<>();
        final Set<ObjectName> closed = new HashSet<>();
    }

    public GrantedRights() {
        super(new RuleDoc(
                "granted-rights",
                "A grant comes with the use of the object's schema, and of the sequences and functions that the object needs. A routine or package that is granted to some roles is revoked from PUBLIC.",
                "The target asks for these rights separately, and lets everyone run a new routine.",
                "Grant the role the privileges on those tables, or turn on the setting security.definer.",
                """
                -- from: oracle
                CREATE TABLE desk.ticket (id NUMBER GENERATED ALWAYS AS IDENTITY);
                GRANT INSERT ON desk.ticket TO desk_clerk;"""));

        on(
                Grant.class,
                (grant, context) ->
                        grant.revoke() || grant.object() == null ? grant : completed(grant, grant.object(), context));
    }

    private Statement completed(Grant grant, ObjectName object, RuleContext context) {
        Done done = context.fileState(Done.class, Done::new);
        GrantedObjects objects = context.project().summary(GrantedObjects.class, GrantedObjects::new);
        boolean isOnSchema = grant.kind() == ObjectKind.SCHEMA;
        boolean runs = isRoutine(grant.kind()) || givesOnSchema(grant, "EXECUTE");
        boolean writes = Lists.any(
                grant.privileges(),
                given -> WRITES.contains(given.name()) || given.name().startsWith("ALL"));
        List<ObjectName> covered = isOnSchema ? objects.membersOf(object.name(), runs) : List.of(object);
        List<Statement> steps =
                new ArrayList<>(schemaUsage(grant, isOnSchema ? object.name() : schemaOf(object), done));
        boolean isPublic =
                Lists.any(Lists.append(covered, object), one -> objects.isGranted(one, List.of(GrantedObjects.PUBLIC)));
        if (runs && !isPublic && done.closed.add(object)) {
            steps.add(new Grant(
                    Meta.NONE,
                    true,
                    privilege("EXECUTE"),
                    grant.kind(),
                    object,
                    List.of(GrantedObjects.PUBLIC),
                    false));
        }
        steps.add(Trees.withMeta(grant, Meta.NONE));
        if (!givesOnSchema(grant, "USAGE") && !givesOnSchema(grant, "CREATE")) {
            GrantedObjects.Needs needs = objects.needsOf(covered, writes);
            grant.grantees().forEach(role -> steps.addAll(granting(needs.objects(), role, context)));
            report(grant, needs, runs && DefinerRights.areKept(context), context);
        }
        return steps.size() == 1 ? grant : Steps.inPlaceOf(grant, steps);
    }

    private static List<Statement> schemaUsage(Grant grant, @Nullable String schema, Done done) {
        if (schema == null) {
            return List.of();
        }
        List<String> newcomers = Lists.filter(grant.grantees(), role -> done.usages.add(List.of(schema, role)));
        return newcomers.isEmpty() || givesOnSchema(grant, "USAGE")
                ? List.of()
                : List.of(new Grant(
                        Meta.NONE,
                        false,
                        privilege("USAGE"),
                        ObjectKind.SCHEMA,
                        ObjectName.of(schema),
                        newcomers,
                        false));
    }

    private List<Statement> granting(Set<ObjectName> needed, String role, RuleContext context) {
        Set<ObjectName> given =
                context.fileState(Done.class, Done::new).needs.computeIfAbsent(role, key -> new HashSet<>());
        List<Expr> names = Lists.map(
                Lists.filter(List.copyOf(needed), given::add), name -> Helpers.name(name, context.spelling(), context));
        Expr grantee = text(role.equals(GrantedObjects.PUBLIC) ? "PUBLIC" : MarkedNames.name(context.spelling(), role));
        List<Statement> calls = new ArrayList<>();
        for (int i = 0; i < names.size(); i += MOST_NAMES) {
            calls.add(Steps.helper(
                    "grant_needs",
                    Lists.concat(List.of(grantee), names.subList(i, Math.min(names.size(), i + MOST_NAMES)))));
        }
        return calls;
    }

    private void report(Grant grant, GrantedObjects.Needs needs, boolean hasOwnersRights, RuleContext context) {
        GrantedObjects objects = context.project().summary(GrantedObjects.class, GrantedObjects::new);
        String start = "the code behind " + grant.object() + " runs with the grantee's rights, ";
        needs.tables().stream()
                .filter(table -> !hasOwnersRights && !objects.isGranted(table, grant.grantees()))
                .findFirst()
                .ifPresent(table -> context.review(doc(), grant, start + "and the input gives it none on " + table));
        needs.objects().stream()
                .filter(routine -> objects.isKeptFrom(routine, grant.grantees()))
                .findFirst()
                .ifPresent(routine ->
                        context.review(doc(), grant, start + "so the grantee may now call " + routine + " too"));
    }

    /** Every role may use the helpers' schema. */
    private static @Nullable String schemaOf(ObjectName object) {
        return RuntimeFunction.includes(object) ? null : object.schema();
    }

    private static boolean givesOnSchema(Grant grant, String privilege) {
        return grant.kind() == ObjectKind.SCHEMA
                && Lists.any(grant.privileges(), given -> privilege.equals(given.name()));
    }

    private static boolean isRoutine(@Nullable ObjectKind kind) {
        return kind == ObjectKind.PROCEDURE || kind == ObjectKind.FUNCTION || kind == ObjectKind.MACRO;
    }

    private static List<Privilege> privilege(String name) {
        return List.of(new Privilege(name, List.of()));
    }
}
