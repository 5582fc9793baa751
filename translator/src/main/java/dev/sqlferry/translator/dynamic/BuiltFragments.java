package dev.sqlferry.translator.dynamic;

import dev.sqlferry.grammar.Excerpt;
import dev.sqlferry.grammar.ast.Dynamic.Fill;
import dev.sqlferry.grammar.ast.Dynamic.HoleRole;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Binary;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.From;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.TextExpr.SqlText;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.dynamic.Piece.Hole;
import dev.sqlferry.translator.dynamic.Piece.Known;
import dev.sqlferry.translator.dynamic.TextFlow.Store;
import dev.sqlferry.translator.dynamic.TextParser.Parsed;
import dev.sqlferry.translator.ir.BuiltIn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Translates, where it is assigned, the text of a variable that cannot be followed to its dynamic SQL: one that a loop
 * builds, for example. The variable then holds the target's SQL.
 */
final class BuiltFragments {
    private static final Pattern LEAD = Pattern.compile("(?i)\\s*([,+*-]|and\\b|or\\b|where\\b|order\\s+by\\b|$)\\s*");
    private static final Pattern TRAIL = Pattern.compile("(?i)\\s*([,+*-]|\\band|\\bor)\\s*$");

    private final TextFlow flow;
    private final Edits edits;
    private final Deque<Pasted> waiting = new ArrayDeque<>();
    private final Set<String> seen = new HashSet<>();

    /** A variable that stands as code in a statement. */
    private record Pasted(String variable, HoleRole role, List<From> tables, TextParser parser) {}

    BuiltFragments(TextFlow flow, Edits edits) {
        this.flow = flow;
        this.edits = edits;
    }

    void note(Parsed parsed, TextParser parser) {
        for (Fill fill : parsed.fills()) {
            note(
                    fill.value(),
                    fill.role(),
                    List.copyOf(parsed.roles().of(fill.label()).tables()),
                    parser);
        }
    }

    private void note(Expr value, HoleRole role, List<From> tables, TextParser parser) {
        BuiltIn function = parser.state().library.builtIn(value);
        if (value instanceof Call call && (TextState.TRIMS.contains(function) || function == BuiltIn.SUBSTR)) {
            note(call.argument(0), role, tables, parser);
        } else if (role != HoleRole.WORD
                && value instanceof Identifier name
                && name.parts().size() == 1
                && seen.add(name.last())) {
            waiting.add(new Pasted(name.last(), role == HoleRole.CLAUSE ? HoleRole.CONDITION : role, tables, parser));
        }
    }

    /** To be called once all assignments have been seen. */
    void translate() {
        while (!waiting.isEmpty()) {
            Pasted pasted = waiting.pop();
            flow.storesOf(pasted.variable()).forEach(store -> translate(store, pasted));
        }
    }

    private void translate(Store store, Pasted pasted) {
        try {
            Expr translated = translated(store.value(), pasted);
            if (Trees.any(translated, SqlText.class::isInstance)) {
                edits.replace(store.value(), translated);
                edits.widen(store.variable());
            }
        } catch (Refusal e) {
            edits.diagnostic(
                    pasted.parser().site(),
                    pasted.variable()
                            + " is built from pieces that are no whole expressions, so they are run as they are and must be the target's SQL");
        }
    }

    /** The text built so far, and the separators around what is added to it, stay as they are. */
    private Expr translated(Expr value, Pasted pasted) {
        List<Piece> text =
                new ArrayList<>(TextState.joined(new TextState(pasted.parser().state().library)
                        .evaluate(value, pasted.parser().site(), variable -> {})));
        List<Expr> before = new ArrayList<>();
        List<Expr> behind = new ArrayList<>();
        if (!text.isEmpty()
                && text.get(0) instanceof Hole hole
                && hole.reading().value() instanceof Identifier name
                && name.last().equals(pasted.variable())) {
            before.add(name);
            text.remove(0);
        }
        if (text.size() > 1
                && text.get(0) instanceof Hole hole
                && text.get(1) instanceof Known next
                && Character.isLetter(next.text().charAt(0))) {
            // Nothing but a separator can stand right before a word.
            before.add(hole.reading().value());
            text.remove(0);
        }
        if (!text.isEmpty() && text.get(0) instanceof Known first) {
            Matcher lead = LEAD.matcher(first.text());
            if (lead.lookingAt()) {
                before.add(Exprs.text(lead.group()));
                text.set(0, first.from(lead.end()));
            }
        }
        if (!text.isEmpty() && Lists.last(text) instanceof Known last) {
            Matcher trail = TRAIL.matcher(last.text());
            if (trail.find()) {
                behind.add(Exprs.text(trail.group()));
                text.set(text.size() - 1, last.slice(0, trail.start()));
            }
        }
        List<Expr> parts = Lists.concat(Lists.append(before, core(value, text, pasted)), behind);
        return parts.stream()
                .reduce((left, right) -> new Binary(Meta.NONE, Operator.CONCAT, left, right))
                .orElseThrow();
    }

    /** The value itself where nothing in the text needs a translation. */
    private Expr core(Expr value, List<Piece> text, Pasted pasted) {
        List<Piece> written = Lists.filter(text, piece -> !(piece instanceof Hole));
        if (Fragments.needsNoTranslation(pasted.parser(), pasted.role(), written)) {
            Lists.ofType(text, Hole.class)
                    .forEach(hole -> note(hole.reading().value(), pasted.role(), pasted.tables(), pasted.parser()));
            return value;
        }
        Piece nothing = new Known(new Excerpt.Builder().build());
        SqlText parsed =
                Fragments.parsed(pasted.parser(), pasted.role(), pasted.tables(), value, Lists.prepend(nothing, text));
        if (parsed == null) {
            throw new Refusal(value.span(), "this text is no whole expression");
        }
        parsed.fills().forEach(fill -> note(fill.value(), fill.role(), pasted.tables(), pasted.parser()));
        return parsed;
    }
}
