package dev.sqlferry.rules.target.greenplum;

import dev.sqlferry.api.Options;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.rules.lowering.optimize.ReplaceLoopWithStatement;
import dev.sqlferry.rules.lowering.query.LimitSortedSubqueries;
import dev.sqlferry.rules.lowering.table.RoundNegativeScales;
import dev.sqlferry.rules.lowering.transactions.Transactions;
import dev.sqlferry.rules.lowering.transactions.TransactionsInFunctions;
import dev.sqlferry.rules.target.greenplum.query.AggregateRangeFrames;
import dev.sqlferry.rules.target.greenplum.query.FitRecursiveQueries;
import dev.sqlferry.rules.target.greenplum.query.KeepCorrelatedAggregates;
import dev.sqlferry.rules.target.greenplum.query.QualifyRowAddresses;
import dev.sqlferry.rules.target.greenplum.query.ReportJoinMotion;
import dev.sqlferry.rules.target.greenplum.query.SortLimitedChanges;
import dev.sqlferry.rules.target.greenplum.query.WriteOlderSql;
import dev.sqlferry.rules.target.greenplum.routine.Assignments;
import dev.sqlferry.rules.target.greenplum.routine.AvoidPlannerFaults;
import dev.sqlferry.rules.target.greenplum.routine.CurrentValues;
import dev.sqlferry.rules.target.greenplum.routine.InlinedFunctions;
import dev.sqlferry.rules.target.greenplum.routine.PositionedChanges;
import dev.sqlferry.rules.target.greenplum.routine.ProceduresAsFunctions;
import dev.sqlferry.rules.target.greenplum.routine.ReportArrayCopies;
import dev.sqlferry.rules.target.greenplum.routine.RoutineNames;
import dev.sqlferry.rules.target.greenplum.routine.SegmentCalls;
import dev.sqlferry.rules.target.greenplum.routine.SegmentMessages;
import dev.sqlferry.rules.target.greenplum.routine.SeparateCatchingCalls;
import dev.sqlferry.rules.target.greenplum.table.ExchangeMergedPartitions;
import dev.sqlferry.rules.target.greenplum.table.FillGeneratedColumns;
import dev.sqlferry.rules.target.greenplum.table.FitUniqueKeys;
import dev.sqlferry.rules.target.greenplum.table.FollowRangeChanges;
import dev.sqlferry.rules.target.greenplum.table.PlaceJoinedWorkTables;
import dev.sqlferry.rules.target.greenplum.table.PlaceTables;
import dev.sqlferry.rules.target.greenplum.table.PlaceWorkTables;
import dev.sqlferry.rules.target.greenplum.table.PruneInserts;
import dev.sqlferry.rules.target.greenplum.table.ReplaceForeignKeys;
import dev.sqlferry.rules.target.greenplum.table.RetypeColumns;
import dev.sqlferry.rules.target.greenplum.table.SplitRowMoves;
import dev.sqlferry.rules.target.greenplum.table.UpdateTableBehindView;
import dev.sqlferry.rules.target.postgres.Engine;
import dev.sqlferry.rules.target.postgres.PlainPasses;
import dev.sqlferry.rules.target.postgres.PlpgsqlDialect;
import dev.sqlferry.rules.target.postgres.PostgresDialect;
import dev.sqlferry.rules.target.postgres.PostgresSpelling;
import dev.sqlferry.rules.target.postgres.RuntimeHelpers;
import dev.sqlferry.rules.target.postgres.function.HelperSchema;
import dev.sqlferry.rules.target.postgres.install.PostgresInstaller;
import dev.sqlferry.translator.dialect.Installer;
import dev.sqlferry.translator.dialect.TargetDialect;
import dev.sqlferry.translator.engine.Pass;
import dev.sqlferry.translator.ir.SourceTrait;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Greenplum, with scripts for a current psql. It runs PostgreSQL's rules, with its own before, between and after them. */
public sealed class GreenplumDialect extends PlpgsqlDialect {
    /** Greenplum 6, which is built on PostgreSQL 9.4. */
    public static final class Six extends GreenplumDialect {
        public Six() {
            super("greenplum6", Engine.GREENPLUM_6, null, HelperSchema.UNNAMED);
        }
    }

    /** Greenplum 7, which is built on PostgreSQL 12. */
    public static final class Seven extends GreenplumDialect {
        public Seven() {
            super("greenplum7", Engine.GREENPLUM_7, null, HelperSchema.UNNAMED);
        }
    }

    private final String name;
    private final @Nullable String fileServer;
    private final Engine engine;

    private GreenplumDialect(String name, Engine engine, @Nullable String fileServer, HelperSchema schema) {

        super(
                new PostgresSpelling(engine, schema, GreenplumPrinter::new),
                fileServer,
                new RuntimeHelpers(schema, new GreenplumRuntime(engine)::definition));
        this.name = name;
        this.fileServer = fileServer;
        this.engine = engine;
    }

    @Override
    public TargetDialect with(Options options) {
        String server = PlaceTables.GPFDIST.value(options);
        String address = (server.contains("://") ? "" : "gpfdist://") + server.replaceFirst("/*$", "/");
        return new GreenplumDialect(name, engine, server.isEmpty() ? null : address, HelperSchema.of(options));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Installer installer() {
        return new PostgresInstaller(spelling, client(), runtime(), false);
    }

    @Override
    public List<Pass> passes() {

        List<Pass> passes = new ArrayList<>(List.of(Transactions.pass(), new Pass(new ReplaceLoopWithStatement())));
        passes.add(new Pass(new UpdateTableBehindView(), new ServedTables(fileServer)));
        passes.add(new Pass(new PlaceTables(), new InlinedFunctions()));
        passes.add(new Pass(new RoundNegativeScales(), new FollowRangeChanges(), new ReportJoinMotion()));
        passes.add(new Pass(new PositionedChanges(), new ExchangeMergedPartitions()));
        passes.add(new Pass(new ReplaceForeignKeys(), new CurrentValues()));
        passes.add(new Pass(new FitUniqueKeys()));
        passes.add(new Pass(new FillGeneratedColumns()));
        passes.add(new Pass(new PruneInserts()));
        passes.add(new Pass(new TransactionsInFunctions()));
        passes.addAll(PostgresDialect.statementPasses());
        passes.add(new Pass(
                new SplitRowMoves(),
                new RetypeColumns(),
                new SortLimitedChanges(),
                new FitRecursiveQueries(),
                new LimitSortedSubqueries()));
        passes.add(new Pass(new AggregateRangeFrames()));
        passes.add(new Pass(new SegmentCalls(), new QualifyRowAddresses(), new PlaceJoinedWorkTables()));
        passes.add(new Pass(new SeparateCatchingCalls(), new AvoidPlannerFaults(), new ReportArrayCopies()));
        passes.addAll(PostgresDialect.routinePasses());
        passes.add(new Pass(new RoutineNames(spelling)));
        passes.add(new Pass(new ProceduresAsFunctions(spelling), new PlaceWorkTables()));
        passes.addAll(PostgresDialect.lastPasses());
        passes.add(PostgresDialect.gate());
        passes.add(new Pass(new Assignments(engine)));
        passes.add(new Pass(new WriteOlderSql(engine)));
        passes.add(new Pass(new KeepCorrelatedAggregates(), new SegmentMessages(), new GreenplumGate(engine)));
        return List.copyOf(passes);
    }

    @Override
    public List<Pass> passes(Set<SourceTrait> source) {
        if (!source.contains(SourceTrait.NEEDS_NO_EMULATION)) {
            return passes();
        }
        return Lists.concat(PlainPasses.beforeGate(), List.of(PlainPasses.gate(), new Pass(new GreenplumGate(engine))));
    }

    @Override
    public boolean reservesSchema(String name) {
        return name.startsWith("pg_") || name.startsWith("gp_");
    }
}
