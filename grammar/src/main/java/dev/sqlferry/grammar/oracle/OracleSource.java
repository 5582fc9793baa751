package dev.sqlferry.grammar.oracle;

import dev.sqlferry.grammar.Excerpt;
import dev.sqlferry.grammar.ParsedUnit;
import dev.sqlferry.grammar.Placeholders;
import dev.sqlferry.grammar.SourceParser;
import dev.sqlferry.grammar.SourceParser.ScriptFinder;
import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.parse.ExactName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Token;

/** Reads Oracle scripts. A statement that does not parse costs that statement only; in a package, that routine. */
public final class OracleSource implements SourceParser {
    /** A variable, a script that it runs, or a quoted name that may clash with a bare one. */
    private static final Pattern BOUND_TO_OTHERS =
            Pattern.compile("(?im)&|^[ \\t]*(@|sta(rt?)?[ \\t](?!with))|(?-i:\"[a-z]\\w*\")");

    private final OracleStatements templates = new OracleStatements(new OracleExpressions(new CompileFlags()));

    private final ScriptSessions sessions;
    private final Set<String> clashingInTables;

    public OracleSource() {
        this(ScriptSessions.NONE, Set.of());
    }

    private OracleSource(ScriptSessions sessions, Set<String> clashingInTables) {
        this.clashingInTables = clashingInTables;
        this.sessions = sessions;
    }

    @Override
    public SourceParser within(List<SourceText> project, ScriptFinder scripts) {
        return new OracleSource(
                new ScriptSessions(project, scripts),
                project.parallelStream()
                        .flatMap(file -> ClashingNames.ofTablesIn(file, text -> parse(text, Set.of())).stream())
                        .collect(Collectors.toSet()));
    }

    @Override
    public List<ParsedUnit> parse(SourceText source) {
        List<ParsedUnit> units = parse(source, clashingInTables);
        Set<String> clashing = new HashSet<>(ClashingNames.in(units, source));
        clashing.addAll(clashingInTables);
        return clashing.size() == clashingInTables.size() ? units : parse(source, clashing);
    }

    @Override
    public boolean dependsOnOthers(String text) {
        return BOUND_TO_OTHERS.matcher(text).find();
    }

    @Override
    public List<ParsedUnit> parseScript(Excerpt script, SourceText file, Placeholders placeholders) {
        Excerpt marked = placeholders.marked(SpoolText.asScript(script), false);
        return LoaderControl.isControlFile(marked.text())
                ? new LoaderControl(marked, this, file).units()
                : Substitutions.applied(marked, file, placeholders, sessions).parse(this, file);
    }

    /** Bare names are held in lower case, so a quoted lower-case name that is {@code clashing} with one is held in upper case. */
    private List<ParsedUnit> parse(SourceText source, Set<String> clashing) {
        OracleParser parser = newParser();
        List<ParsedUnit> units = new ArrayList<>();
        CompileFlags flags = new CompileFlags();
        OracleStatements statements = new OracleStatements(new OracleExpressions(flags));
        NestedStorage storage = new NestedStorage();
        new SqlPlusSplitter(source).split(piece -> {
            for (Token token : piece.tokens()) {
                if (token instanceof ExactName name && clashing.contains(name.getText())) {
                    name.setText(name.getText().toUpperCase(Locale.ROOT));
                }
            }
            units.add(storage.withoutIndex(new UnitReader(parser, source, statements).read(piece, flags)));
            storage.note(piece.tokens());
            flags.note(Lists.last(units).statement());
        });
        return units;
    }

    @Override
    public Expr parseExpression(String text) {
        OracleTokens input = new OracleTokens(text);
        List<Token> tokens = new ArrayList<>();
        for (Token token = input.next(); token.getType() != Token.EOF; token = input.next()) {
            if (!OracleTokens.isComment(token)) {
                tokens.add(token);
            }
        }
        return new UnitReader(newParser(), new SourceText("template", text), templates).expression(tokens);
    }

    private static OracleParser newParser() {
        return new OracleParser(new CommonTokenStream(new ListTokenSource(List.of())));
    }
}
