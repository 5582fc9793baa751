package dev.sqlferry.rules.target.postgres.client;

import static java.util.stream.Collectors.joining;

import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.FreshNames;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Procedural;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.Compound;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.Perform;
import dev.sqlferry.grammar.ast.Procedural.ReadRowCount;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.Script.DataFile;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TextExpr.Splice;
import dev.sqlferry.translator.finding.CoreDocs;
import dev.sqlferry.translator.finding.Untranslatable;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.job.Framing;
import dev.sqlferry.translator.job.JobClient;
import dev.sqlferry.translator.job.JobStep;
import dev.sqlferry.translator.job.ScriptVariables;
import dev.sqlferry.translator.print.Printer;
import dev.sqlferry.translator.print.Spelling;
import dev.sqlferry.translator.unit.Subjects;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The client psql, of version 11 or later. */
public final class Psql implements JobClient {
    private static final String COUNT_SETTING = "'sqlferry.row_count'";

    private final PsqlFiles files;

    /** {@code fileServer} is the address under which a cluster reads a job's data files itself, if it does. */
    public Psql(Spelling spelling, @Nullable String fileServer) {

        this.files = new PsqlFiles(spelling, fileServer);
    }

    @Override
    public String program() {
        return "psql";
    }

    @Override
    public List<String> argumentsForFile() {
        return List.of("--no-psqlrc", "--set", "ON_ERROR_STOP=on", "--file");
    }

    @Override
    public int failureStatus() {
        return 3;
    }

    @Override
    public String connectionNote() {
        return "psql connects as the PG* variables say.";
    }

    @Override
    public String shellOptions(boolean printsHeadings, Map<String, String> variables) {
        return (printsHeadings ? " -X -q" : " -X -q -A -t")
                + variables.entrySet().stream()
                        .map(variable -> " -v " + variable.getKey() + "=" + variable.getValue())
                        .collect(joining());
    }

    @Override
    public String scriptHeader() {
        return "\\set ON_ERROR_STOP on\n\\encoding UTF8\n";
    }

    @Override
    public String steps(List<JobStep> steps, Printer printer, ScriptVariables variables) {
        return PsqlVariables.inArguments(variables.settled(new PsqlCommands(printer, files).steps(steps)));
    }

    @Override
    public String withVariables(String statement) {
        return PsqlVariables.interpolated(statement);
    }

    @Override
    public String redirected(Query query, Framing framing, Printer printer, ScriptVariables variables) {
        PsqlCommands commands = new PsqlCommands(printer, files);
        DataFile file = framing.export();
        String text = PsqlVariables.direct(variables.settled(
                file != null ? commands.export(query, file) : commands.readInto(query, framing.variables())));
        if (text == null) {
            throw new Untranslatable(
                    CoreDocs.PLACEHOLDER,
                    Span.NONE,
                    "psql cannot fill in a part of a literal or a name in a query that sets a variable");
        }
        return text;
    }

    /** psql sees no count from a block, so the block leaves it in the session. */
    @Override
    public @Nullable Statement countingRows(Statement statement, Statement translated) {
        if (!isBlock(translated)) {
            return null;
        }
        Variable count = Exprs.variable(FreshNames.unusedIn(statement, "statement_rows"), SqlType.BIGINT);
        Expr kept = new Splice(
                Meta.of(SqlType.TEXT), "set_config(" + COUNT_SETTING + ", " + count.name() + "::text, false)");
        return new Block(
                statement.meta(),
                null,
                List.of(new VariableDeclaration(Meta.NONE, count, null)),
                List.of(
                        new Compound(Meta.NONE, List.of(statement, new ReadRowCount(Meta.NONE, count))),
                        new Perform(Meta.NONE, Select.of(List.of(Exprs.item(kept)), List.of(), null))),
                List.of(),
                List.of());
    }

    @Override
    public String keepRowCount(String variable, Statement translated) {
        return isBlock(translated)
                ? "\\if :ERROR\n\\set " + variable + " 0\n\\else\nSELECT current_setting(" + COUNT_SETTING + ") AS "
                        + variable + " \\gset\n\\endif\n"
                : "\\set " + variable + " :ROW_COUNT\n";
    }

    private static boolean isBlock(Statement statement) {
        Statement last = Subjects.lastOf(statement);
        return last instanceof Procedural && !(last instanceof Invoke || last instanceof Sequence);
    }

    /** A cluster has no large objects. */
    @Override
    public boolean readsBinaryFiles() {
        return !files.spelling().has(Capability.DISTRIBUTED_TABLES);
    }
}
