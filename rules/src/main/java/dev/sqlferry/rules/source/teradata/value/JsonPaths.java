package dev.sqlferry.rules.source.teradata.value;

import static dev.sqlferry.grammar.ast.Exprs.intValue;
import static dev.sqlferry.grammar.ast.Exprs.isCall;
import static dev.sqlferry.grammar.ast.Exprs.number;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static dev.sqlferry.grammar.ast.Exprs.textOrEmpty;
import static dev.sqlferry.grammar.ast.Exprs.textValue;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.FunctionSymbol;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.rules.source.teradata.function.TeradataFunction;
import dev.sqlferry.rules.source.teradata.type.FunctionTable;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.BuiltIn;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the parts of JSON documents. */
public final class JsonPaths extends Rule {
    private static final Set<FunctionSymbol> METHODS = Set.of(
            TeradataFunction.JSONEXTRACT,
            TeradataFunction.JSONEXTRACTVALUE,
            TeradataFunction.JSONEXTRACTLARGEVALUE,
            TeradataFunction.EXISTVALUE);
    private static final Pattern STEP =
            Pattern.compile("\\G(?:\\.(\\w+)|\\.\"([^\"]+)\"|\\[\"([^\"]+)\"]|\\[(\\d{1,9})])");

    public JsonPaths() {
        super(new RuleDoc(
                "json-path",
                "Dot notation, JSONExtractValue, JSONExtract and ExistValue read a document by a path of members and subscripts.",
                "The targets have no methods, and their paths have neither wildcards nor filters in every release.",
                "Rewrite a path that finds several parts with the target's own functions.",
                """
                CREATE MULTISET TABLE cart (id INTEGER, doc JSON(99));
                INSERT INTO cart VALUES (1, '{"Lines":[{"sku":"A7"}]}');
                SELECT doc.Lines[0].sku, doc.JSONExtractValue('$.lines') FROM cart;
                -- expect:
                -- A7|NULL"""));
        on(Call.class, (call, context) -> {
            if (call.isIn(METHODS) && FunctionTable.signature(call) != null) {
                return read(call, call.name() + " at", call.argument(0), steps(call.argument(1)));
            }
            boolean isContinued = isCall(context.parent(), BuiltIn.DOCUMENT_MEMBER);
            return call.is(BuiltIn.DOCUMENT_MEMBER)
                            && !isContinued
                            && call.argument(0).type().collection() == null
                    ? members(call)
                    : call;
        });
    }

    private Expr members(Call last) {
        List<Expr> steps = new ArrayList<>();
        Expr owner = last;
        while (owner instanceof Call member && member.is(BuiltIn.DOCUMENT_MEMBER)) {
            steps.add(0, member.argument(1));
            owner = member.argument(0);
        }
        return read(last, "member at", owner, steps);
    }

    private List<Expr> steps(Expr path) {
        String written = textOrEmpty(path).strip();
        List<MatchResult> found = written.startsWith("$")
                ? STEP.matcher(written.substring(1)).results().toList()
                : List.of();
        if (!written.equals("$" + String.join("", Lists.map(found, MatchResult::group)))) {
            throw manual(path, "only a literal path of members and subscripts is translated");
        }
        return Lists.map(
                found,
                step -> step.group(4) != null
                        ? number(Long.parseLong(step.group(4)))
                        : text(requireNonNullElse(step.group(1), step.group().replaceAll("^.\"|\"]?$", ""))));
    }

    /** The neutral functions take the path twice: as the text of an array, and as a JSONPath. */
    private Expr read(Call call, String function, Expr document, List<Expr> steps) {
        if (!document.type().is(TypeKind.JSON)) {
            throw manual(call, "there is no translation for a part of a value that is not known to be JSON");
        }
        if (!Lists.all(steps, Literal.class::isInstance)) {
            throw manual(call, "only a literal path of members and subscripts is translated");
        }
        List<String> keys = Lists.map(steps, step -> ((Literal) step).value());
        if (Lists.any(keys, key -> key.contains("\"") || key.contains("\\"))) {
            throw manual(call, "there is no translation for a member with a quote or a backslash in its name");
        }
        String array =
                String.join(",", Lists.map(keys, key -> key.matches("(?i)(?!null$)\\w+") ? key : "\"" + key + "\""));
        String path = String.join("", Lists.map(steps, JsonPaths::inPath));
        return call.withFunction(TeradataFunction.CATALOG.named(function))
                .withArguments(List.of(document, text("{" + array + "}"), text("$" + path)));
    }

    private static String inPath(Expr step) {
        String key = textValue(step);
        if (key == null) {
            return "[" + intValue(step) + "]";
        }
        return key.matches("\\w+") ? "." + key : "[\"" + key + "\"]";
    }
}
