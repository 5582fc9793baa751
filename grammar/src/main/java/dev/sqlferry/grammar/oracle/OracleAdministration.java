package dev.sqlferry.grammar.oracle;

import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.SchemaObject.Maintenance;
import dev.sqlferry.grammar.ast.Script.SessionSetting;
import dev.sqlferry.grammar.ast.Script.UnsupportedStatement;
import dev.sqlferry.grammar.ast.Script.UseSchema;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.parse.Names;
import dev.sqlferry.grammar.parse.Syntax;
import java.util.ArrayList;
import java.util.List;

/** Builds the statements that manage a session or the server. */
final class OracleAdministration {
    private OracleAdministration() {}

    /** Only the leading keywords go into the description, since what follows may be a password. */
    static Statement statement(Syntax syntax) {
        List<String> words = new ArrayList<>(syntax.words().subList(0, syntax.getChildCount() - 1));
        if (syntax.has("create")) {
            words.set(0, "CREATE");
        }
        List<String> rest = syntax.get("rest").words();
        if (!rest.isEmpty() && rest.get(0).equals("LINK")) {
            if (words.get(0).equals("CREATE")) {
                return DatabaseLinks.creation(syntax.meta(), rest.subList(1, rest.size()));
            }
            words.add("LINK");
        }
        words.remove("ON");
        String what = String.join(" ", words);
        // A materialized view's log only makes a refresh faster, and a context needs no definition on the target.
        return syntax.has("LOG") || what.equals("CREATE CONTEXT")
                ? new Maintenance(syntax.meta(), what)
                : new UnsupportedStatement(syntax.meta(), what);
    }

    static Statement alterSession(Syntax syntax) {
        if (syntax.has("rest")) {
            return new SessionSetting(
                    syntax.meta(), syntax.words().get(2), syntax.get("rest").words());
        }
        List<Statement> settings = syntax.map("sessionParameter", OracleAdministration::setting);
        return settings.size() == 1
                ? Trees.withMeta(settings.get(0), syntax.meta())
                : new Sequence(syntax.meta(), settings);
    }

    private static Statement setting(Syntax syntax) {
        List<String> names = Names.nameList(syntax);
        if (names.size() == 2 && names.get(0).equals("current_schema")) {
            return new UseSchema(syntax.meta(), names.get(1));
        }
        List<String> words = Lists.filter(syntax.words(), word -> !word.equals("=") && !word.equals(","));
        String value = syntax.has("TEXT_LITERAL")
                ? Names.textOf(syntax)
                : String.join("", words.subList(1, words.size())).replace("\"", "");
        return new SessionSetting(syntax.meta(), words.get(0), List.of(value));
    }
}
