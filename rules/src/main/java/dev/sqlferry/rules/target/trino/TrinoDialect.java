package dev.sqlferry.rules.target.trino;

import dev.sqlferry.api.Options;
import dev.sqlferry.grammar.ast.Alteration.AddColumn;
import dev.sqlferry.grammar.ast.Alteration.ChangeColumn;
import dev.sqlferry.grammar.ast.Alteration.DropColumn;
import dev.sqlferry.grammar.ast.Alteration.RenameColumn;
import dev.sqlferry.grammar.ast.DataChange.Truncate;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.Parameter;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Expr.Argument;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.From.PatternMatch;
import dev.sqlferry.grammar.ast.From.TableFunction;
import dev.sqlferry.grammar.ast.LakehouseStep.Caption;
import dev.sqlferry.grammar.ast.LakehouseStep.ConditionalMerge;
import dev.sqlferry.grammar.ast.LakehouseStep.MergeAction;
import dev.sqlferry.grammar.ast.LakehouseStep.PlacedSchema;
import dev.sqlferry.grammar.ast.LakehouseStep.ProcedureScript;
import dev.sqlferry.grammar.ast.LakehouseStep.RefreshView;
import dev.sqlferry.grammar.ast.LakehouseStep.RenameRelation;
import dev.sqlferry.grammar.ast.LakehouseStep.ScalarRoutine;
import dev.sqlferry.grammar.ast.LakehouseStep.SetProperty;
import dev.sqlferry.grammar.ast.LakehouseStep.StepList;
import dev.sqlferry.grammar.ast.LakehouseStep.StoredTable;
import dev.sqlferry.grammar.ast.Modifier.Offset;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Branch;
import dev.sqlferry.grammar.ast.Procedural.If;
import dev.sqlferry.grammar.ast.Procedural.Jump;
import dev.sqlferry.grammar.ast.Procedural.Loop;
import dev.sqlferry.grammar.ast.Procedural.Return;
import dev.sqlferry.grammar.ast.QueryExpr.ComputedFrame;
import dev.sqlferry.grammar.ast.QueryExpr.FrameBound;
import dev.sqlferry.grammar.ast.SchemaObject.CreateMaterializedView;
import dev.sqlferry.grammar.ast.SourceExpr.MemberOf;
import dev.sqlferry.rules.lowering.common.HostedEngine;
import dev.sqlferry.rules.lowering.common.Hosting;
import dev.sqlferry.rules.lowering.dbt.DbtProject;
import dev.sqlferry.rules.lowering.merge.NormalizeMerge;
import dev.sqlferry.rules.lowering.merge.RebuildMerge;
import dev.sqlferry.rules.lowering.merge.SplitMerge;
import dev.sqlferry.rules.lowering.optimize.ReplaceLoopWithStatement;
import dev.sqlferry.rules.lowering.procedure.AlignFunctionArguments;
import dev.sqlferry.rules.lowering.procedure.CompileScalarFunctions;
import dev.sqlferry.rules.lowering.procedure.InlineProcedures;
import dev.sqlferry.rules.lowering.procedure.ProcedureFiles;
import dev.sqlferry.rules.lowering.procedure.StoredFunctions;
import dev.sqlferry.rules.lowering.query.DecorrelateSubqueries;
import dev.sqlferry.rules.lowering.query.EmptyArguments;
import dev.sqlferry.rules.lowering.query.FullQuotients;
import dev.sqlferry.rules.lowering.query.Gate;
import dev.sqlferry.rules.lowering.query.KeepRowOrder;
import dev.sqlferry.rules.lowering.query.NameGroupingKeys;
import dev.sqlferry.rules.lowering.query.QualifyClause;
import dev.sqlferry.rules.lowering.query.RowLimits;
import dev.sqlferry.rules.lowering.runtime.RuntimeRepresentations;
import dev.sqlferry.rules.lowering.table.AdaptStatements;
import dev.sqlferry.rules.lowering.table.AdaptTables;
import dev.sqlferry.rules.lowering.table.DropRareGuards;
import dev.sqlferry.rules.lowering.table.EmulateSession;
import dev.sqlferry.rules.lowering.table.RemoveWriteAliases;
import dev.sqlferry.rules.lowering.table.SupplyColumnValues;
import dev.sqlferry.rules.lowering.table.WorkTables;
import dev.sqlferry.rules.lowering.transactions.Transactions;
import dev.sqlferry.rules.target.trino.engine.ReplaceSlices;
import dev.sqlferry.rules.target.trino.engine.TrinoFunction;
import dev.sqlferry.rules.target.trino.engine.TrinoSettings;
import dev.sqlferry.rules.target.trino.engine.TrinoSpelling;
import dev.sqlferry.rules.target.trino.engine.TrinoTypes;
import dev.sqlferry.rules.target.trino.sql.IcebergPartitions;
import dev.sqlferry.rules.target.trino.sql.PlaceSchemas;
import dev.sqlferry.rules.target.trino.sql.PlannerFaults;
import dev.sqlferry.rules.target.trino.sql.Recursion;
import dev.sqlferry.rules.target.trino.sql.ViewColumns;
import dev.sqlferry.rules.target.trino.value.ExactNumbers;
import dev.sqlferry.rules.target.trino.value.SessionNames;
import dev.sqlferry.rules.target.trino.value.TimeArithmetic;
import dev.sqlferry.rules.target.trino.value.TrinoFunctions;
import dev.sqlferry.translator.dialect.Installer;
import dev.sqlferry.translator.dialect.Nesting;
import dev.sqlferry.translator.dialect.OutputLayout;
import dev.sqlferry.translator.dialect.TargetDialect;
import dev.sqlferry.translator.engine.Pass;
import dev.sqlferry.translator.engine.Resources;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.ir.FunctionTranslations;
import dev.sqlferry.translator.ir.Representation;
import dev.sqlferry.translator.job.Client;
import dev.sqlferry.translator.print.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Trino with the Iceberg connector. */
public final class TrinoDialect implements HostedEngine {
    private static final Set<Class<?>> OWN_NODES = Set.of(
            Variable.class,
            MemberOf.class,
            RoutineCall.class,
            Argument.class,
            TableFunction.class,
            PatternMatch.class,
            Offset.class,
            ComputedFrame.class,
            FrameBound.class,
            AlterTable.class,
            AddColumn.class,
            ChangeColumn.class,
            DropColumn.class,
            RenameColumn.class,
            Truncate.class,
            CreateMaterializedView.class,
            StepList.class,
            PlacedSchema.class,
            ProcedureScript.class,
            Caption.class,
            ScalarRoutine.class,
            StoredTable.class,
            RenameRelation.class,
            RefreshView.class,
            SetProperty.class,
            ConditionalMerge.class,
            MergeAction.class,
            Routine.class,
            Parameter.class,
            Block.class,
            VariableDeclaration.class,
            Assign.class,
            If.class,
            Branch.class,
            Loop.class,
            Jump.class,
            Return.class);

    /** Syntax that is held as a call. */
    private static final List<String> NOTATIONS = List.of(
            "rollup",
            "cube",
            "grouping sets",
            "subscript",
            "array_of",
            "row",
            "unnest",
            "table",
            "listed rows",
            "with ordinality");

    private final TrinoSpelling spelling;
    private final boolean writesDbt;

    public TrinoDialect() {
        this(Map.of(), false);
    }

    private TrinoDialect(Map<String, String> catalogs, boolean writesDbt) {
        this.spelling = new TrinoSpelling(catalogs);
        this.writesDbt = writesDbt;
    }

    @Override
    public TargetDialect with(Options options) {
        // A bad value is refused before any file is read.
        TrinoSettings.numberScale(options);
        TrinoSettings.recursionDepth(options);
        if (TrinoSettings.LAYOUT.value(options).equals("flyway")) {
            throw new IllegalArgumentException("the layout flyway is for PostgreSQL and Greenplum");
        }
        return new TrinoDialect(
                TrinoSettings.CATALOGS.entries(options),
                TrinoSettings.LAYOUT.value(options).equals("dbt"));
    }

    @Override
    public String name() {
        return "trino";
    }

    @Override
    public Spelling spelling() {
        return spelling;
    }

    @Override
    public String schema(String database) {
        return spelling.schema(database);
    }

    @Override
    public Nesting nesting() {
        return new Nesting(200, 500);
    }

    @Override
    public Client client() {
        return new TrinoClient();
    }

    @Override
    public Installer installer() {
        return new TrinoInstaller(spelling);
    }

    @Override
    public List<OutputLayout> layouts() {
        OutputLayout procedures = new ProcedureFiles(spelling);
        return writesDbt ? List.of(procedures, DbtProject.layout(spelling)) : List.of(procedures);
    }

    @Override
    public List<Representation> representations() {
        return RuntimeRepresentations.ALL;
    }

    @Override
    public List<Pass> singleStatementPasses() {
        return passes(new WorkTables(TrinoDocs.SESSION));
    }

    @Override
    public Hosting hosting() {
        return new TrinoHosting(spelling);
    }

    @Override
    public List<Pass> passes() {
        return passes(new EmulateSession(TrinoDocs.SESSION, TrinoTypes.ALL));
    }

    /** Code becomes statements, statements become Trino's, and then their values are spelled out. */
    private List<Pass> passes(Rule session) {
        Set<String> reserved = Resources.words(TrinoDialect.class, "built-in-names.txt");
        StoredFunctions functions =
                new StoredFunctions(name -> reserved.contains(name) || TrinoSpelling.BUILT_INS.contains(name));
        return List.of(
                Transactions.pass(),
                new Pass(new ReplaceLoopWithStatement()),
                new Pass(new DropRareGuards()),
                new Pass(new EmptyArguments(), new InlineProcedures(TrinoDocs.PROCEDURE, TrinoTypes.ALL)),
                new Pass(
                        new NormalizeMerge(TrinoDocs.MERGE),
                        new CompileScalarFunctions(TrinoDocs.ROUTINE, TrinoTypes.ALL, functions)),
                new Pass(
                        new RebuildMerge(TrinoDocs.MERGE_STRATEGY),
                        new SplitMerge(TrinoDocs.MERGE_STRATEGY),
                        new AlignFunctionArguments(TrinoDocs.ROUTINE, functions)),
                new Pass(
                        new SupplyColumnValues(TrinoDocs.COLUMN_VALUE),
                        new AdaptTables(
                                TrinoDocs.TABLES,
                                TrinoTypes.ALL,
                                level -> IcebergPartitions.transform(level, spelling)),
                        new AdaptStatements(TrinoDocs.STATEMENT),
                        new RowLimits()),
                new Pass(new KeepRowOrder(TrinoDocs.ROW_ORDER)),
                new Pass(new QualifyClause()),
                new Pass(
                        new DecorrelateSubqueries(TrinoDocs.SUBQUERY),
                        new Recursion(),
                        new TimeArithmetic(),
                        new SessionNames(TrinoDocs.SESSION)),
                new Pass(new NameGroupingKeys(TrinoDocs.GROUPING)),
                new Pass(new FullQuotients()),
                new Pass(new ExactNumbers()),
                new Pass(new ViewColumns()),
                new Pass(new TrinoFunctions()),
                new Pass(new PlannerFaults(), session),
                new Pass(new PlaceSchemas(TrinoDocs.NAME, spelling), new RemoveWriteAliases(TrinoDocs.NAME)),
                new Pass(new ReplaceSlices(TrinoDocs.MERGE)),
                new Pass(new Gate(
                        new FunctionTranslations(
                                Stream.concat(TrinoSpelling.BUILT_INS.stream(), NOTATIONS.stream())
                                        .map(name -> List.of(name, "="))
                                        .toList(),
                                TrinoFunction.CATALOG),
                        OWN_NODES,
                        TrinoTypes::exists)));
    }
}
