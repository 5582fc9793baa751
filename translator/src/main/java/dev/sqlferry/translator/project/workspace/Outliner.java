package dev.sqlferry.translator.project.workspace;

import dev.sqlferry.grammar.ParsedUnit;
import dev.sqlferry.grammar.ast.Constraint.ForeignKey;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.CreateIndex;
import dev.sqlferry.grammar.ast.Ddl.CreateSchema;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Rename;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Declaration;
import dev.sqlferry.grammar.ast.Dml;
import dev.sqlferry.grammar.ast.Dml.Write;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.LiteralKind;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.SchemaObject.ChangeTrigger;
import dev.sqlferry.grammar.ast.SchemaObject.CreateSynonym;
import dev.sqlferry.grammar.ast.SchemaObject.CreateType;
import dev.sqlferry.grammar.ast.SchemaObject.ForeignTable;
import dev.sqlferry.grammar.ast.SchemaObject.PackageBody;
import dev.sqlferry.grammar.ast.SchemaObject.PackageSpecification;
import dev.sqlferry.grammar.ast.SchemaObject.TypeBody;
import dev.sqlferry.grammar.ast.Script;
import dev.sqlferry.grammar.ast.Script.ClientCommand;
import dev.sqlferry.grammar.ast.Script.UseSchema;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.catalog.FilePaths;
import dev.sqlferry.translator.ir.NodeTable;
import dev.sqlferry.translator.project.parse.ParsedFile;
import dev.sqlferry.translator.project.parse.Words;
import dev.sqlferry.translator.project.workspace.Part.Offer;
import dev.sqlferry.translator.project.workspace.Part.Role;
import dev.sqlferry.translator.unit.Subjects;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes the outline of a parsed file. */
final class Outliner {

    private static final Pattern DYNAMIC_DEFINITION = Pattern.compile(
            "(?i)\\s*(?:create|replace)\\s+(?:\\w+\\s+){0,3}?(?:table|view|sequence)\\s+(?:[\\w$#]+\\.)?([\\w$#]+)");

    private static final NodeTable<ObjectName> CREATED = new NodeTable<ObjectName>()
            .on(CreateSynonym.class, CreateSynonym::name)
            .on(ChangeTrigger.class, ChangeTrigger::name)
            .on(ForeignTable.class, ForeignTable::name)
            .on(TypeBody.class, TypeBody::name)
            .on(Rename.class, Rename::newName)
            .on(CreateSchema.class, schema -> ObjectName.of(schema.name()))
            .on(Statement.class, Subjects::created);

    /** A type is among them, since its complete definition has the same name and kind as its announcement. */
    private static final NodeTable<ObjectName> EXTENDED = new NodeTable<ObjectName>()
            .on(AlterTable.class, Subjects::altered)
            .on(CreateIndex.class, index -> index.unique() ? index.table().name() : null)
            .on(Trigger.class, trigger -> trigger.table().name())
            .on(ChangeTrigger.class, trigger -> trigger.table().name())
            .on(CreateType.class, CreateType::name);

    private final String text;

    /** The text, with comments and whatever has been outlined blanked out. */
    private final char[] rest;

    private final List<Part> parts = new ArrayList<>();
    private String schema = "";

    private Outliner(String text) {
        this.text = text;
        this.rest = text.toCharArray();
    }

    static Outline of(ParsedFile file) {
        Outliner outliner = new Outliner(file.text().text());
        file.units()
                .forEach(unit ->
                        outliner.add(unit, file.variablesSet().get(unit.span().start())));
        outliner.addFile(file.name(), file.scriptsRun().values());
        return Outline.of(outliner.parts);
    }

    /** A script may include the file by its name. What is left of the text is commands, which use files and variables. */
    private void addFile(String path, Collection<String> scriptsRun) {
        String name = FilePaths.lastName(path);
        Span nowhere = new Span(text.length(), text.length());
        int[] none = {};
        if (!schema.isEmpty() || !scriptsRun.isEmpty()) {
            List<Offer> offers = new ArrayList<>(List.of(new Offer(Words.ofSceneSetter(path), 0)));
            scriptsRun.forEach(script -> offers.add(new Offer(Words.ofCallerOf(script), 0)));
            int[] scripts = scriptsRun.stream().mapToInt(Words::ofSceneSetter).toArray();
            parts.add(new Part(nowhere, Role.SCENE, 0, 0, offers, scripts, none));
        }
        parts.add(new Part(nowhere, Role.OTHER, 0, 0, List.of(offer(name, text)), none, none));
        parts.add(new Part(nowhere, Role.OTHER, 0, 0, List.of(), none, Words.in(rest, new Span(0, text.length()))));
    }

    private void add(ParsedUnit unit, @Nullable Map<String, String> variables) {
        unit.comments().forEach(comment -> blank(comment.span()));
        Statement statement = Subjects.of(unit);
        if (statement instanceof UseSchema use) {
            schema = use.name();
        }
        if (statement instanceof ClientCommand command && variables != null) {
            List<Offer> offers = Lists.map(
                    List.copyOf(variables.keySet()),
                    name -> offer(name, command.words().toString()));
            parts.add(part(unit.span(), null, Role.OTHER, "", offers));
            return;
        }
        // Other commands and transactions set the scene for what follows them. Being no part, they are never cut out.
        if (statement instanceof Script || unit.span().start() >= unit.span().end()) {
            return;
        }
        if (statement instanceof PackageBody body) {
            addBody(unit.span(), body);
        } else if (statement instanceof PackageSpecification specification) {
            String name = specification.name().name();
            parts.add(part(
                    unit.span(), statement, Role.PACKAGE_SPECIFICATION, name, List.of(offer(name, "package " + name))));
        } else {
            parts.add(part(
                    unit.span(),
                    statement,
                    role(statement),
                    "",
                    statement == null ? List.of() : offers(statement, unit.span())));
        }
    }

    private void addBody(Span span, PackageBody body) {
        String owner = body.name().name();
        int place = parts.size();
        for (Declaration member : Lists.filter(body.members(), Declaration::hasCode)) {
            String name = member.declaredName();
            parts.add(part(
                    member.span(), member, Role.MEMBER, owner, List.of(offer(name, "member " + owner + "." + name))));
        }
        parts.add(
                place,
                part(span, body.initialisation(), Role.PACKAGE_BODY, owner, List.of(offer(owner, "body " + owner))));
    }

    private static Role role(@Nullable Statement statement) {
        if (statement instanceof CreateTable table) {
            return table.options().persistence() == TableShape.Persistence.TEMPORARY ? Role.OTHER : Role.TABLE;
        }
        if (statement instanceof Routine) {
            return Role.ROUTINE;
        }
        return statement instanceof CreateSynonym ? Role.SYNONYM : Role.OTHER;
    }

    /** What it creates, itself first, and the objects that it adds something to. */
    private List<Offer> offers(Statement statement, Span span) {
        List<Offer> offers = new ArrayList<>();
        Trees.walk(statement, node -> {
            ObjectName created = CREATED.of(node);
            if (created != null) {
                offers.add(offer(created.name(), node.getClass().getSimpleName() + " " + created.orIn(schema)));
            }
            ObjectName extended = EXTENDED.of(node);
            if (extended != null) {
                offers.add(offer(extended.name(), schema + " " + text.substring(span.start(), span.end())));
            }
            return !(node instanceof Declaration
                    || node instanceof Dml
                    || node instanceof Expr
                    || node instanceof Query);
        });
        return offers;
    }

    private Part part(Span span, @Nullable Node code, Role role, String owner, List<Offer> named) {
        int textHash = Objects.hash(schema, owner, text.substring(span.start(), span.end()));
        List<Offer> offers = new ArrayList<>(named);
        IntStream.Builder changed = IntStream.builder();
        if (code != null) {
            Trees.walk(code, node -> {
                if (node instanceof Write write) {
                    changed.add(word(write.table().name().name()));
                } else if (node instanceof ForeignKey key) {
                    changed.add(Words.of(key.parent().name().name()));
                } else if (node instanceof Literal literal && literal.kind() == LiteralKind.TEXT) {
                    Matcher definition = DYNAMIC_DEFINITION.matcher(literal.value());
                    if (definition.lookingAt()) {
                        offers.add(new Offer(Words.of(definition.group(1)), textHash));
                    }
                }
                return !(node instanceof Query);
            });
        }
        Part part = new Part(
                span, role, Words.of(owner), textHash, offers, changed.build().toArray(), Words.in(rest, span));
        blank(span);
        return part;
    }

    private static Offer offer(String name, String identity) {
        return new Offer(word(name), identity.hashCode());
    }

    /** A name goes by its text in the source, also where that is a placeholder. */
    private static int word(String name) {
        return Words.of(ObjectName.of(name).toString().replace("${", ""));
    }

    private void blank(Span span) {
        Arrays.fill(rest, span.start(), span.end(), ' ');
    }
}
