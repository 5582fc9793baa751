package dev.sqlferry.rules.source.teradata.query;

import dev.sqlferry.grammar.ast.Ddl.CreateSchema;
import dev.sqlferry.grammar.ast.Ddl.Grant;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Privilege;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.rules.source.teradata.type.TeradataSemantics;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Steps;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Translates privileges. */
public final class Grants extends Rule {
    private static final Set<String> ON_TABLES = Set.of("SELECT", "INSERT", "UPDATE", "DELETE", "REFERENCES");

    /** Each needs a statement of its own. */
    private enum On {
        SCHEMA,
        TABLES,
        ROUTINES
    }

    public Grants() {
        super(new RuleDoc(
                "grant",
                "Privileges on tables and routines keep their names. One on a database becomes USAGE on the schema, and the privilege on all that is in it.",
                "A Teradata privilege on a database also covers the objects that are created later. Privileges to drop or alter objects belong to their owners on the target.",
                "Add ALTER DEFAULT PRIVILEGES for later objects, or grant membership of the owner's role.",
                """
                CREATE MULTISET TABLE rate (percentage INTEGER);
                GRANT SELECT ON rate TO PUBLIC;"""));
        on(Grant.class, this::grant);
        on(CreateSchema.class, (schema, context) -> {
            if (schema.isUser()) {
                context.review(
                        doc(),
                        schema,
                        schema.name()
                                + " becomes a schema; its role is created where it is granted something, with no login and no password");
                return schema;
            }
            context.note(doc(), schema, schema.name() + " becomes a schema, with no space limit and no login");
            return schema;
        });
    }

    private Statement grant(Grant grant, RuleContext context) {
        if (grant.object() == null) {
            return grant;
        }
        ObjectName object = grant.object();
        if (TeradataSemantics.isSystemDatabase(
                Objects.requireNonNullElse(object.schema(), grant.kind() == ObjectKind.SCHEMA ? object.name() : ""))) {
            throw manual(grant, object + " belongs to the source system");
        }
        boolean onSchema = grant.kind() == ObjectKind.SCHEMA;
        Map<On, Set<Privilege>> groups = new EnumMap<>(On.class);
        for (Privilege privilege : grant.privileges()) {
            String name = privilege.name().toUpperCase(Locale.ROOT);
            String word = name.split(" ", -1)[0];
            boolean creates =
                    onSchema && word.equals("CREATE") && name.matches("CREATE (TABLE|VIEW|MACRO|PROCEDURE|FUNCTION)");
            if (!creates && !ON_TABLES.contains(name) && !word.equals("EXECUTE") && !word.equals("ALL")) {
                throw manual(grant, "there is no translation for the privilege " + name);
            }
            On objects = word.equals("EXECUTE") ? On.ROUTINES : On.TABLES;
            groups.computeIfAbsent(creates ? On.SCHEMA : objects, group -> new LinkedHashSet<>())
                    .add(new Privilege(word, privilege.columns()));
        }
        if (onSchema) {
            context.review(doc(), grant, "this covers only the objects that " + grant.object() + " has when it runs");
            if (!grant.revoke()) {
                groups.computeIfAbsent(On.SCHEMA, group -> new LinkedHashSet<>())
                        .add(new Privilege("USAGE", List.of()));
            }
        }
        return Steps.sequence(groups.values().stream()
                .<Statement>map(group -> new Grant(
                        Meta.NONE,
                        grant.revoke(),
                        List.copyOf(group),
                        grant.kind(),
                        grant.object(),
                        grant.grantees(),
                        grant.grantOption()))
                .toList());
    }
}
