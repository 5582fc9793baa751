package dev.sqlferry.grammar.greenplum;

import dev.sqlferry.grammar.ast.Ddl.ObjectKind;
import dev.sqlferry.grammar.ast.Ddl.Parameter;
import dev.sqlferry.grammar.ast.Ddl.ParameterMode;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Declaration;
import dev.sqlferry.grammar.ast.Directive.UnparsedBody;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Purity;
import dev.sqlferry.grammar.ast.RoutineTraits;
import dev.sqlferry.grammar.ast.Script.UnsupportedStatement;
import dev.sqlferry.grammar.ast.SourceDeclaration.Pragma;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.grammar.parse.InvalidSyntax;
import dev.sqlferry.grammar.parse.Names;
import dev.sqlferry.grammar.parse.ParserDriver;
import dev.sqlferry.grammar.parse.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds functions and DO blocks, and parses their bodies. */
record GreenplumRoutines(UnitReader reader) {

    Statement routine(Syntax syntax) {
        List<Syntax> options = syntax.all("routineOption");
        Syntax result = Lists.find(options, option -> option.has("RETURNS") && !option.has("INPUT"));
        Syntax code = Lists.find(options, option -> option.has("AS"));
        Syntax named = Lists.find(options, option -> option.has("LANGUAGE"));
        if (code == null || named == null) {
            throw new InvalidSyntax(syntax.span(), "a routine needs a LANGUAGE and a body behind AS");
        }
        String language = language(named);
        List<Syntax> written = syntax.get("parameters").all("parameterDefinition");
        List<Parameter> parameters = Lists.generate(written.size(), i -> parameter(written.get(i), i + 1));
        List<Field> columns = result == null
                ? List.of()
                : Lists.map(
                        result.listIfPresent("fieldList", GreenplumRoutines::fields),
                        field -> new Field(field.name(), field.type()));
        boolean isProcedure = syntax.has("PROCEDURE");
        return new Routine(
                syntax.meta(),
                isProcedure ? ObjectKind.PROCEDURE : ObjectKind.FUNCTION,
                Names.objectName(syntax.get("qualifiedName")),
                parameters,
                isProcedure || !columns.isEmpty() ? null : returned(result, parameters),
                columns,
                traits(options, language.equals("sql")),
                body(code, language));
    }

    private static String language(Syntax owner) {
        return owner.has("name")
                ? Names.name(owner.get("name"))
                : Names.textOf(owner).toLowerCase(Locale.ROOT);
    }

    private static SqlType returned(@Nullable Syntax clause, List<Parameter> parameters) {
        if (clause == null) {
            List<Parameter> outputs = Lists.filter(parameters, parameter -> parameter.mode() != ParameterMode.IN);
            return outputs.size() == 1 ? outputs.get(0).type() : SqlType.of(TypeKind.RECORD);
        }
        SqlType type = GreenplumTypes.variableType(clause.get("variableType"));
        return clause.has("SETOF") ? SqlType.setOf(type) : type;
    }

    static List<Variable> fields(Syntax list) {
        return list.map(
                "field",
                field -> new Variable(
                        field.meta().typed(GreenplumTypes.variableType(field.ruleAt(1))),
                        Names.name(field.ruleAt(0)),
                        null));
    }

    private Parameter parameter(Syntax syntax, int position) {
        SqlType type = GreenplumTypes.variableType(syntax.get("variableType"));
        boolean isVariadic = syntax.has("passing") && syntax.get("passing").has("VARIADIC");
        String name = syntax.has("name") ? Names.name(syntax.get("name")) : "$" + position;
        return new Parameter(
                syntax.meta(),
                new Variable(syntax.meta().typed(isVariadic ? type.withFormat(SqlType.VARIADIC) : type), name, null),
                mode(syntax),
                syntax.mapIfPresent("expression", reader.expressions::expression));
    }

    static ParameterMode mode(Syntax parameter) {
        return switch (parameter.has("passing")
                ? String.join("", parameter.get("passing").words())
                : "") {
            case "OUT" -> ParameterMode.OUT;
            case "INOUT" -> ParameterMode.INOUT;
            default -> ParameterMode.IN;
        };
    }

    private static RoutineTraits traits(List<Syntax> options, boolean isSql) {
        Predicate<String> says = word -> Lists.any(options, option -> option.has(word));
        boolean isParallel = Lists.any(
                options,
                option -> option.has("PARALLEL") && Names.name(option.ruleAt(1)).equals("safe"));
        Purity purity = new Purity(says.test("STABLE") || says.test("IMMUTABLE"), says.test("IMMUTABLE"), isParallel);
        boolean isStrict =
                says.test("STRICT") || Lists.any(options, option -> option.has("RETURNS") && option.has("INPUT"));
        Syntax place = Lists.find(options, option -> option.has("EXECUTE") && !option.has("ANY"));
        List<Syntax> sets = Lists.filter(options, option -> option.has("SET"));
        return RoutineTraits.stated(
                purity,
                isStrict,
                new RoutineTraits.Stated(
                        isSql,
                        says.test("DEFINER"),
                        place == null ? null : String.join(" ", place.words().subList(2, place.getChildCount())),
                        Lists.map(Lists.filter(sets, set -> !set.has("CURRENT")), GreenplumStatements::parameter),
                        Lists.map(
                                Lists.filter(sets, set -> set.has("CURRENT")),
                                set -> String.join(".", Names.parts(set.ruleAt(1))))));
    }

    Statement doBlock(Syntax syntax) {
        return Trees.withMeta(
                body(syntax.get("body"), syntax.has("LANGUAGE") ? language(syntax) : "plpgsql"), syntax.meta());
    }

    /** The first literal of {@code owner} holds the code. */
    private Statement body(Syntax owner, String language) {
        Lexeme literal =
                (Lexeme) owner.getToken(GreenplumParser.TEXT_LITERAL, 0).getSymbol();
        Span span = ParserDriver.spanOf(literal);
        if (!language.equals("sql") && !language.equals("plpgsql")) {
            return new UnsupportedStatement(Meta.at(span), "code in the language " + language);
        }
        List<Token> tokens = reader.tokens(literal.content());
        if (tokens.isEmpty()) {
            return Block.of(List.of(), List.of());
        }
        try {
            return language.equals("sql")
                    ? Block.of(
                            List.of(),
                            reader.parse(GreenplumParser::sqlBody, TokenEdits.ofSql(tokens))
                                    .map("sqlStatement", reader.statements::statement))
                    : block(tokens);
        } catch (InvalidSyntax e) {
            return new UnparsedBody(
                    Meta.at(span), e.toError().span(), e.toError().message());
        }
    }

    /** Each directive, such as #variable_conflict, has one word behind its name. */
    private Statement block(List<Token> tokens) {
        List<Declaration> directives = new ArrayList<>();
        int start = 0;
        while (start + 3 < tokens.size() && tokens.get(start).getText().equals("#")) {
            directives.add(new Pragma(
                    Meta.NONE,
                    tokens.get(start + 1).getText().toLowerCase(Locale.ROOT),
                    List.of(tokens.get(start + 2).getText().toLowerCase(Locale.ROOT))));
            start += 3;
        }
        Block block = new GreenplumSteps(reader)
                .block(reader.parse(
                        GreenplumParser::blockBody, TokenEdits.ofBlock(tokens.subList(start, tokens.size()))));
        return block.withDeclarations(Lists.concat(directives, block.declarations()));
    }
}
