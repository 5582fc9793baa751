package dev.sqlferry.grammar.oracle;

import static dev.sqlferry.grammar.ast.Exprs.item;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.From;
import dev.sqlferry.grammar.ast.From.PatternMatch;
import dev.sqlferry.grammar.ast.From.UnsupportedFrom;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Query.SelectItem;
import dev.sqlferry.grammar.parse.Names;
import dev.sqlferry.grammar.parse.Syntax;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/** Builds MATCH_RECOGNIZE. The words of its pattern are a language of their own, so they are marked before the parser runs. */
final class PatternClauses {
    private static final Pattern START = Pattern.compile("one row|all rows|after match|pattern [(]");
    private static final Pattern SIGN = Pattern.compile("[-(){}|*+?^$,=]|\\d+");
    private static final Pattern NAME = Pattern.compile("[a-z]\\w*");

    private PatternClauses() {}

    /** Takes the place of the first token inside the clause's parentheses. */
    static void settle(List<Token> tokens, int start) {
        boolean inPattern = false;
        int depth = 0;
        for (int i = start; i + 1 < tokens.size() && depth >= 0; i++) {
            CommonToken token = (CommonToken) tokens.get(i);
            String word = ContextualKeywords.lowerCase(token);
            boolean isOutside = depth == 0 && tokens.get(i - 1).getType() != OracleParser.DOT;
            depth += word.equals("(") ? 1 : 0;
            depth -= word.equals(")") ? 1 : 0;
            if (inPattern && isOutside && word.equals("define")) {
                token.setType(OracleParser.MARKUP_PASSING);
                return;
            }
            String next = ContextualKeywords.lowerCase(tokens.get(i + 1));
            inPattern |= isOutside && START.matcher(word + " " + next).matches();
            if (inPattern) {
                token.setType(OracleParser.MARKUP_WORD);
            } else if (isOutside && word.equals("measures")) {
                token.setType(OracleParser.MARKUP_COLUMNS);
            } else if (isOutside
                    && word.matches("final|running")
                    && OracleTokens.typeAt(tokens, i + 2) == OracleParser.LPAREN
                    && NAME.matcher(next).matches()) {
                token.setType(OracleParser.MARKUP_VALUE);
            }
        }
    }

    static From built(Meta meta, From source, Syntax syntax, OracleExpressions expressions) {
        List<String> words = Lists.map(syntax.texts("MARKUP_WORD"), word -> word.toLowerCase(Locale.ROOT));
        int pattern = words.indexOf("pattern");
        if (pattern < 0
                || !Lists.all(
                        words,
                        word -> SIGN.matcher(word).matches()
                                || NAME.matcher(word).matches())) {
            return new UnsupportedFrom(meta, "this pattern of MATCH_RECOGNIZE");
        }
        List<String> variables = words.stream()
                .skip(pattern + 1)
                .filter(word -> NAME.matcher(word).matches() && !word.matches("permute|subset"))
                .distinct()
                .toList();
        return new PatternMatch(
                meta,
                source,
                syntax.listIfPresent("partitionBy", expressions::listed),
                syntax.listIfPresent("orderBy", expressions::sortKeys),
                syntax.map("measure", measure -> measure(measure, expressions)),
                Lists.generate(
                        words.size(),
                        i -> variables.contains(words.get(i)) && i >= pattern - 1
                                ? words.get(i)
                                : words.get(i).toUpperCase(Locale.ROOT)),
                variables,
                syntax.map(
                        "patternDefinition",
                        definition -> item(expressions.expressionIn(definition), Names.name(definition.get("name")))),
                "");
    }

    private static SelectItem measure(Syntax syntax, OracleExpressions expressions) {
        Expr value = expressions.expressionIn(syntax);
        boolean isFinal = Lists.any(syntax.texts("MARKUP_VALUE"), "final"::equalsIgnoreCase);
        return new SelectItem(
                syntax.meta(),
                isFinal ? new Call(syntax.meta(), PatternMatch.FINAL, List.of(value), null, null) : value,
                Names.alias(syntax));
    }
}
