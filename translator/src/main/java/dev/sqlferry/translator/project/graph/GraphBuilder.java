package dev.sqlferry.translator.project.graph;

import dev.sqlferry.grammar.ast.Ddl.Analyze;
import dev.sqlferry.grammar.ast.Ddl.CommentOn;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Ddl.Grant;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Ddl.Trigger;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.SchemaObject.CreateMaterializedView;
import dev.sqlferry.grammar.ast.Script.ClientCommand;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape.Persistence;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.analysis.Walks;
import dev.sqlferry.translator.bind.Reference;
import dev.sqlferry.translator.ir.NodeTable;
import dev.sqlferry.translator.job.ScriptFiles;
import dev.sqlferry.translator.job.SourceClient;
import dev.sqlferry.translator.project.graph.Accesses.Access;
import dev.sqlferry.translator.project.graph.DependencyGraph.Place;
import dev.sqlferry.translator.project.graph.Vertex.Kind;
import dev.sqlferry.translator.project.parse.Wrapper;
import dev.sqlferry.translator.unit.Subjects;
import dev.sqlferry.translator.unit.UnitGroup;
import dev.sqlferry.translator.unit.UnitOutput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the dependency graph of bound units. A table that lasts for one session is no part of it. */
public final class GraphBuilder {
    /** Routines and tables may share a name. */
    private record Key(ObjectName name, boolean isRoutine) {}

    private static final NodeTable<ObjectName> CHANGED = new NodeTable<ObjectName>()
            .on(CommentOn.class, CommentOn::name)
            .on(Grant.class, Grant::object)
            .on(Analyze.class, analyze -> analyze.table().name())
            .on(Drop.class, Drop::name)
            .on(Statement.class, Subjects::altered);

    private final Map<Key, Vertex> providers = new HashMap<>();
    private final Set<ObjectName> sessionTables = new HashSet<>();
    private final Set<ObjectName> undefined = new HashSet<>();
    private final Map<Vertex, Place> places = new HashMap<>();
    private final Map<String, Vertex> jobs = new LinkedHashMap<>();
    private final IdentityHashMap<UnitGroup, Contribution> contributions = new IdentityHashMap<>();
    private final PassedTables passedTables = new PassedTables();
    private final SourceClient client;
    private final ScriptFiles scripts;
    private final DependencyGraph graph;

    public GraphBuilder(List<List<UnitGroup>> files, SourceClient client, ScriptFiles scripts) {
        this.client = client;
        this.scripts = scripts;
        List<List<UnitGroup>> filled = Lists.filter(files, file -> !file.isEmpty());
        filled.forEach(file -> file.forEach(this::declare));
        int common = commonFolder(filled.stream()
                        .map(file -> path(file.get(0).file()))
                        .filter(name -> !name.startsWith("<"))
                        .toList())
                .length();
        Function<String, Vertex> jobOf =
                file -> new Vertex(file.startsWith("<") ? file : path(file).substring(common), Kind.JOB);
        // A file is a job if it does work, or runs a job.
        int known;
        do {
            known = jobs.size();
            boolean isFirst = known == 0;
            for (List<UnitGroup> file : filled) {
                if (Lists.any(file, group -> isFirst ? isWork(group) : included(group) != null)) {
                    jobs.put(file.get(0).file(), jobOf.apply(file.get(0).file()));
                }
            }
        } while (jobs.size() > known);
        jobs.forEach((file, job) -> places.put(job, new Place(file, 1, false)));
        List<Edge> edges = new ArrayList<>();
        for (List<UnitGroup> file : filled) {
            UnitGroup outer = null;
            for (UnitGroup group : file) {
                boolean isMember = outer != null && holds(outer, group);
                outer = isMember ? outer : group;
                contributions.put(group, contribute(group, isMember ? outer : null));
                edges.addAll(contribution(group).edges());
            }
        }
        this.graph = new DependencyGraph(
                places, Lists.concat(edges, writesThroughViews(new DependencyGraph(places, edges))));
    }

    public DependencyGraph graph() {
        return graph;
    }

    public Contribution contribution(UnitGroup group) {
        return Objects.requireNonNull(contributions.get(group));
    }

    @Nullable
    Vertex job(String file) {
        return jobs.get(file);
    }

    private void declare(UnitGroup group) {
        Vertex defined = defined(group);
        for (UnitOutput output : group.outputs()) {
            Statement statement = output.unit().isHoisted() ? output.unit().statement() : group.subject();
            ObjectName name = Subjects.created(statement);
            if (defined != null && name != null) {
                providers.put(new Key(name, statement instanceof Routine || statement instanceof Trigger), defined);
            }
            if (output.unit().statement() instanceof Routine routine) {
                passedTables.add(routine);
            }
            Trees.walk(output.unit().statement(), node -> {
                if (node instanceof CreateTable table && table.options().persistence() == Persistence.TEMPORARY) {
                    sessionTables.add(table.name());
                }
                return !(node instanceof Expr || node instanceof Query);
            });
        }
        if (defined != null) {
            places.putIfAbsent(defined, new Place(group.file(), group.line(), false));
        }
        group.unit().references().stream()
                .filter(use -> !use.defined())
                .map(Reference::name)
                .forEach(undefined::add);
    }

    private static @Nullable Vertex defined(UnitGroup group) {
        Statement subject = group.subject();
        if (subject == null || !group.isDefinition()) {
            return null;
        }
        Statement statement = Subjects.unwrapped(subject);
        if (statement instanceof CreateMaterializedView) {
            return new Vertex(group.name(), Kind.MATERIALIZED_VIEW);
        }
        Persistence persistence =
                statement instanceof CreateTable table ? table.options().persistence() : Persistence.PERMANENT;
        Kind kind = persistence == Persistence.GLOBAL_TEMPORARY
                ? Kind.TEMPORARY_TABLE
                : Kind.valueOf(group.kind().toUpperCase(Locale.ROOT));
        return persistence == Persistence.TEMPORARY ? null : new Vertex(group.name(), kind);
    }

    /** Whether the unit reads or changes rows when its file is run. */
    private boolean isWork(UnitGroup group) {
        return group.subject() instanceof CreateTable table
                ? Subjects.isFilled(table)
                : Set.of("dml", "call", "block", "query").contains(group.kind())
                        && Lists.any(List.copyOf(accesses(group)), access -> access.use() != Edge.Use.NEEDS);
    }

    /** The job that a client command runs. */
    private @Nullable Vertex included(UnitGroup group) {
        if (!(group.unit().parsed().statement() instanceof ClientCommand command)) {
            return null;
        }
        Stream<String> paths = command.name().equals(Wrapper.COMMAND)
                ? command.words().stream()
                : Stream.ofNullable(client.scriptRunBy(command));
        return paths.map(path -> jobs.get(scripts.find(path, group.file())))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Whether a package or type has this routine in it. */
    private static boolean holds(UnitGroup outer, UnitGroup group) {
        return outer.isDefinition()
                && group.isDefinition()
                && outer.unit().span().contains(group.unit().span());
    }

    private Contribution contribute(UnitGroup group, @Nullable UnitGroup holder) {
        Vertex job = jobs.get(group.file());
        Vertex object = group.isDefinition() ? defined(group) : changed(group.subject(), job != null);
        Vertex owner = object != null && !(group.subject() instanceof CreateTable && isWork(group)) ? object : job;
        if (owner == null) {
            return new Contribution(null, List.of());
        }
        List<Edge> edges = new ArrayList<>();
        for (Access access : accesses(group)) {
            Vertex used = vertex(access);
            boolean isDeclared = owner.kind() == Kind.TABLE || owner.kind() == Kind.TEMPORARY_TABLE;
            if (used != null && !used.equals(owner)) {
                edges.add(new Edge(
                        owner, isDeclared || used.kind() == Kind.PACKAGE ? Edge.Use.NEEDS : access.use(), used));
            }
        }
        Vertex whole = holder == null ? null : defined(holder);
        if (whole != null) {
            edges.add(new Edge(owner, Edge.Use.NEEDS, whole));
        }
        Vertex other = included(group);
        if (other != null) {
            edges.add(new Edge(owner, Edge.Use.CALLS, other));
        }
        if (job != null && !job.equals(owner)) {
            edges.add(new Edge(job, Edge.Use.NEEDS, owner));
        }
        Vertex firing = group.subject() instanceof Trigger trigger
                ? vertex(new Access(Edge.Use.READS, trigger.table().name(), ObjectKind.TABLE))
                : null;
        if (firing != null) {
            edges.add(new Edge(firing, Edge.Use.CALLS, owner));
        }
        return new Contribution(owner, edges);
    }

    private Set<Access> accesses(UnitGroup group) {
        List<Statement> statements =
                Lists.map(group.outputs(), output -> output.unit().statement());
        Set<Access> accesses = Accesses.of(
                statements, group.unit().parsed().statement(), group.unit().references(), passedTables);
        statements.forEach(statement -> Subjects.typesUsed(statement)
                .forEach(type -> accesses.add(new Access(Edge.Use.NEEDS, type, ObjectKind.TYPE))));
        return accesses;
    }

    /** The object whose definition a statement adds to. Outside a job, a DROP only makes way for the definition. */
    private @Nullable Vertex changed(@Nullable Statement written, boolean inJob) {
        Statement statement = written == null ? null : Subjects.unwrapped(written);
        ObjectName name =
                inJob && (statement instanceof Analyze || statement instanceof Drop) ? null : CHANGED.of(statement);
        return name == null ? null : providers.getOrDefault(new Key(name, false), providers.get(new Key(name, true)));
    }

    private @Nullable Vertex vertex(Access access) {
        ObjectName name = access.name();
        Vertex provider = providers.get(
                new Key(name, access.kind() == ObjectKind.PROCEDURE || access.kind() == ObjectKind.FUNCTION));
        if (provider != null || sessionTables.contains(name) || access.kind() == ObjectKind.TYPE) {
            return provider;
        }
        Vertex vertex = new Vertex(name.toString(), Kind.valueOf(access.kind().name()));
        places.putIfAbsent(vertex, new Place(null, 0, undefined.contains(name)));
        return vertex;
    }

    /** A view of one table passes writes on to it. */
    private static List<Edge> writesThroughViews(DependencyGraph graph) {
        return List.copyOf(Walks.reached(Lists.filter(graph.edges(), edge -> edge.use() == Edge.Use.WRITES), write -> {
            List<Vertex> below = DependencyGraph.ends(graph.from(write.to()), Edge.Use.READS, Edge::to);
            return write.to().kind() == Kind.VIEW && below.size() == 1
                    ? List.of(new Edge(write.from(), Edge.Use.WRITES, below.get(0)))
                    : List.of();
        }));
    }

    private static String commonFolder(List<String> files) {
        String folder = files.isEmpty() ? "" : files.get(0).replaceFirst("[^/]*$", "");
        for (String file : files) {
            while (!file.startsWith(folder)) {
                folder = folder.replaceFirst("[^/]*/$", "");
            }
        }
        return folder;
    }

    private static String path(String file) {
        return file.replace('\\', '/');
    }
}
