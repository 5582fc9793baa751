package dev.sqlferry.rules.source.oracle.plsql.bind;

import static dev.sqlferry.grammar.ast.Exprs.call;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.DataChange.LoggedChange;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.LinkedName;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.SchemaObject.ChangeTrigger;
import dev.sqlferry.grammar.ast.SourceStep.InvokeMember;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.docs.RoutineDocs;
import dev.sqlferry.rules.source.oracle.function.OracleFunction;
import dev.sqlferry.rules.source.oracle.plsql.catalog.Library;
import dev.sqlferry.rules.source.oracle.plsql.catalog.PackageCatalog;
import dev.sqlferry.rules.source.oracle.plsql.scope.SymbolTable;
import dev.sqlferry.translator.bind.Binder;
import dev.sqlferry.translator.bind.Extension;
import dev.sqlferry.translator.bind.Semantics;
import dev.sqlferry.translator.catalog.Session;
import dev.sqlferry.translator.finding.Untranslatable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Binds the PL/SQL of one unit. This class holds what its parts share. */
public final class Plsql implements Extension {
    final Binder binder;
    final Semantics semantics;
    final Library library;
    final PackageCatalog catalog;
    final Globals globals = new Globals(this);
    final Declarations declarations = new Declarations(this);
    final LiftedNames names = new LiftedNames(this);
    final StaticValues constants = new StaticValues(this);
    final TypeResolver types = new TypeResolver(this);
    final Paths paths = new Paths(this);
    final Members parts = new Members(this);
    final RoutineCalls calls = new RoutineCalls(this);
    final CollectionMethods collections = new CollectionMethods(this);
    final Stores stores = new Stores(this);
    final StepBinder steps = new StepBinder(this);
    final CursorBinder cursors = new CursorBinder(this);
    final CursorLoops cursorLoops = new CursorLoops(this);
    final CursorFetches fetches = new CursorFetches(this);
    final CursorAttributes attributes = new CursorAttributes(this);
    final RowTransfers transfers = new RowTransfers(this);
    final Exceptions exceptions = new Exceptions(this);
    final Subprograms subprograms = new Subprograms(this);
    final PackageMembers members = new PackageMembers(this);
    final PackageState state = new PackageState(this);
    final ObjectTypes objects = new ObjectTypes(this);
    final MappedPackages mapped = new MappedPackages(this);
    final SuppliedMembers supplied = new SuppliedMembers(this);
    final ImplementedFunctions implemented = new ImplementedFunctions(this);
    final JsonObjects json = new JsonObjects(this);
    final Methods methods = new Methods(this);
    final UndefinedTypes undefinedTypes = new UndefinedTypes(this);
    final ForallBinder bulk = new ForallBinder(this);
    private final SpecialValues specialValues = new SpecialValues(this);
    SymbolTable symbols = SymbolTable.of(ObjectName.of("block"));

    @Nullable
    Activation activation;
    /** Statements that have to run before the one being bound. Null inside SQL, where nothing can. */
    private @Nullable List<Statement> before;

    private UnaryOperator<Expr> inScope;

    /** Whether the expression being bound is part of an SQL statement, and not of PL/SQL's own. */
    private boolean inQuery = true;

    public Plsql(Binder binder, Library library, PackageCatalog catalog) {
        this.binder = binder;
        this.semantics = binder.semantics();
        this.library = library;
        this.catalog = catalog;
        this.inScope = binder::value;
    }

    @Override
    public boolean knows(Identifier name) {
        try {
            return specialValues.knows(name) || paths.knows(name);
        } catch (Untranslatable e) {
            return true;
        }
    }

    @Override
    public @Nullable Expr expression(Expr written, UnaryOperator<Expr> scope) {
        return inColumnsOf(scope, written, () -> {
            Expr special = specialValues.bind(written);
            Expr bound = special != null ? special : paths.value(written);
            return bound == null ? null : Trees.withMeta(bound, written.meta().typed(bound.type()));
        });
    }

    @Override
    public @Nullable Rows rows(Expr written, UnaryOperator<Expr> scope) {
        return this.<Rows>inColumnsOf(scope, null, () -> collections.rows(value(written)));
    }

    private <T> @Nullable T inColumnsOf(UnaryOperator<Expr> scope, @Nullable T onProblem, Supplier<@Nullable T> work) {
        UnaryOperator<Expr> outer = inScope;
        inScope = scope;
        try {
            return work.get();
        } catch (Untranslatable e) {
            binder.problem(e.diagnostic());
            return onProblem;
        } finally {
            inScope = outer;
        }
    }

    @Override
    public @Nullable Statement forgetting(ObjectName owner) {
        PackageCatalog.Owner known = catalog.owner(owner.name());
        return known == null || known.definition() != null
                ? null
                : state.forgetting(known, globals.members(owner.name()));
    }

    @Override
    public List<Field> columnsOf(SqlType object, Node at) {
        return objects.columns(object, at);
    }

    @Override
    public SqlType type(SqlType written) {
        return types.stored(written);
    }

    @Override
    public @Nullable Statement statement(Statement written) {
        try {
            return activation == null ? topLevel(written) : withPreparation(written, () -> steps.bind(written));
        } catch (Untranslatable e) {
            binder.problem(e.diagnostic());
            return written;
        }
    }

    private @Nullable Statement topLevel(Statement written) {
        if (written instanceof Routine routine) {
            return subprograms.standalone(routine);
        }
        if (written instanceof ChangeTrigger trigger) {
            return new TriggerBinder(this).bind(trigger);
        }
        return written instanceof Block
                        || written instanceof LoggedChange
                        || written instanceof Invoke
                        || written instanceof InvokeMember
                ? subprograms.anonymous(written)
                : members.bind(written);
    }

    @Override
    public void reportLink(LinkedName table, Span at) {
        binder.once(
                RoutineDocs.DATABASE_LINK,
                at,
                "this needs IMPORT FOREIGN SCHEMA " + requireNonNullElse(table.owner(), "REMOTE_SCHEMA")
                        + " FROM SERVER " + table.link() + " INTO " + table.schema()
                        + "; a change there is committed apart from those here");
    }

    Statement withPreparation(Node at, Supplier<Statement> work) {
        List<Statement> steps = new ArrayList<>();
        Statement bound = preparedIn(steps, work);
        if (!(bound instanceof Sequence sequence && sequence.statements().isEmpty())) {
            steps.add(bound);
        }
        return steps.size() == 1 ? Trees.withMeta(steps.get(0), at.meta()) : new Sequence(at.meta(), steps);
    }

    /** Does some binding, and collects what has to run before its result. */
    <T> T preparedIn(@Nullable List<Statement> steps, Supplier<T> work) {
        return binding(steps, false, work);
    }

    private <T> T binding(@Nullable List<Statement> steps, boolean isQuery, Supplier<T> work) {
        List<Statement> outer = before;
        boolean wasQuery = inQuery;
        before = steps;
        inQuery = isQuery;
        try {
            return work.get();
        } finally {
            before = outer;
            inQuery = wasQuery;
        }
    }

    <T> T inSql(Supplier<T> work) {
        return binding(null, true, work);
    }

    boolean isInQuery() {
        return inQuery;
    }

    /** A call of one of the vendor's functions, whose arguments are bound. */
    Expr builtIn(String name, List<Expr> arguments) {
        Call call = call(OracleFunction.CATALOG.named(name), SqlType.UNKNOWN, arguments);
        return Exprs.typed(call, semantics.typeOf(call));
    }

    boolean isInSql() {
        return before == null;
    }

    void emit(Node at, Statement step) {
        if (before == null) {
            throw new Untranslatable(
                    RoutineDocs.SUBPROGRAM, at.span(), "this needs a statement of its own, which cannot stand here");
        }
        before.add(step);
    }

    <T> T in(SymbolTable table, Supplier<T> work) {
        SymbolTable outer = symbols;
        symbols = table;
        try {
            return work.get();
        } finally {
            symbols = outer;
        }
    }

    @Override
    public <T> T hidingVariables(Supplier<T> work) {
        return in(SymbolTable.of(symbols.owner), work);
    }

    Session session() {
        return binder.session();
    }

    /** The values of some arguments, whatever their names. */
    List<Expr> values(List<Argument> written) {
        return Lists.map(written, argument -> value(argument.value()));
    }

    Expr value(Expr written) {
        return inScope.apply(written);
    }

    Query query(Query written) {
        return inSql(() -> binder.query(written));
    }

    Activation running(Node at) {
        if (activation == null) {
            throw Code.unsupported(at, "this outside PL/SQL");
        }
        return activation;
    }
}
