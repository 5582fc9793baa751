package dev.sqlferry.rules.source.teradata.routine;

import static dev.sqlferry.grammar.ast.Exprs.text;

import dev.sqlferry.api.Severity;
import dev.sqlferry.grammar.ast.Ddl.CreateView;
import dev.sqlferry.grammar.ast.Ddl.Drop;
import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.Script.SessionSetting;
import dev.sqlferry.grammar.ast.Script.UseSchema;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.rules.source.teradata.function.TeradataFunction;
import dev.sqlferry.rules.source.teradata.job.BteqJobs;
import dev.sqlferry.rules.source.teradata.type.DateForm;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Steps;
import dev.sqlferry.translator.settings.SchemaRenames;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Translates or reports the statements that steer a session. */
public final class SessionCommands extends Rule {
    public SessionCommands() {
        super(new RuleDoc(
                "session-setting",
                "Names are qualified in place of DATABASE, and DATEFORM sets the format of the dates that follow it. A query band is left out, and so is what only tunes the optimizer: DIAGNOSTIC, HELP STATISTICS, and join and hash indexes. ECHO of a text becomes a notice. DELETE DATABASE drops the tables, views and routines of the schema. Other settings of a session are reported.",
                "They change what later statements mean.",
                "Set the target's counterpart by hand.",
                """
SET QUERY_BAND = 'job=load;' FOR SESSION;
SELECT 1;
-- expect:
-- 1"""));
        on(UseSchema.class, (use, context) -> {
            context.fileState(DefaultDatabase.class, DefaultDatabase::new).name = use.name();
            return Steps.nothing();
        });
        on(Call.class, (call, context) -> call.is(TeradataFunction.DATABASE) ? database(call, context) : call);
        on(Drop.class, (drop, context) -> {
            if (drop.kind() != ObjectKind.SCHEMA_CONTENTS) {
                return drop;
            }
            String schema =
                    new SchemaRenames(context.options()).schema(drop.name().name());
            return Steps.helper("empty_schema", text(context.spelling().name(schema)));
        });
        on(SessionSetting.class, (setting, context) -> {
            if (setting.name().equals("ECHO")) {
                return echo(setting, context);
            }
            String words = String.join(" ", setting.words()).toUpperCase(Locale.ROOT);
            if (words.startsWith("DATEFORM = ")) {
                DateForm.of(context).set(words.endsWith("ANSIDATE"));
                return Steps.nothing();
            }
            if (words.equals("COLLATION ASCII")) {
                return Steps.nothing();
            }
            if (setting.name().equals("TUNING") || words.startsWith("ACCOUNT ")) {
                context.note(doc(), setting, words + " is left out, since it changes no result");
                return Steps.nothing();
            }
            if (!setting.name().equals("QUERY_BAND")) {
                throw manual(setting, "there is no translation for this session setting");
            }
            context.once(doc(), Severity.NOTE, setting, "query bands are left out");
            return Steps.nothing();
        });
    }

    /** BTEQ runs a command that a macro sends it, and shows any other text. */
    private Statement echo(SessionSetting echo, RuleContext context) {
        String sent = echo.words().get(0);
        if (!sent.stripLeading().startsWith(".")) {
            return Steps.helper("show_message", text(sent));
        }
        if (!BteqJobs.onlyLaysOut(sent)) {
            throw manual(echo, "there is no translation for a command that is sent to BTEQ");
        }
        context.note(doc(), echo, "this command only lays out BTEQ's report, and is left out");
        return Steps.nothing();
    }

    private static final class DefaultDatabase {
        @Nullable
        String name;
    }

    private Expr database(Call call, RuleContext context) {
        String stated = context.fileState(DefaultDatabase.class, DefaultDatabase::new).name;
        String name = stated == null ? context.options().defaultSchema() : stated;
        if (name == null || context.inRoutine() || context.boundUnit() instanceof CreateView) {
            throw manual(call, "the default database of the session that runs this is not known");
        }
        return text(Marks.in(name) ? name : name.toUpperCase(Locale.ROOT));
    }
}
