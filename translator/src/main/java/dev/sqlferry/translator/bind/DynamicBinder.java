package dev.sqlferry.translator.bind;

import dev.sqlferry.grammar.ast.DataChange.Execute;
import dev.sqlferry.grammar.ast.Ddl;
import dev.sqlferry.grammar.ast.Declaration;
import dev.sqlferry.grammar.ast.Declaration.VariableDeclaration;
import dev.sqlferry.grammar.ast.Dml.Write;
import dev.sqlferry.grammar.ast.Dynamic;
import dev.sqlferry.grammar.ast.Dynamic.Fill;
import dev.sqlferry.grammar.ast.Dynamic.HoleRole;
import dev.sqlferry.grammar.ast.Dynamic.Remarked;
import dev.sqlferry.grammar.ast.Dynamic.Remember;
import dev.sqlferry.grammar.ast.Dynamic.Spliced;
import dev.sqlferry.grammar.ast.Dynamic.UnknownText;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.Conversion;
import dev.sqlferry.grammar.ast.Expr.ConversionStyle;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Expr.RoutineCall;
import dev.sqlferry.grammar.ast.Expr.SessionVariable;
import dev.sqlferry.grammar.ast.Expr.Variable;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.FreshNames;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Procedural.Assign;
import dev.sqlferry.grammar.ast.Procedural.Block;
import dev.sqlferry.grammar.ast.Procedural.OpenCursor;
import dev.sqlferry.grammar.ast.Procedural.SelectInto;
import dev.sqlferry.grammar.ast.Procedural.Sequence;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.QueryExpr.SequenceValue;
import dev.sqlferry.grammar.ast.SchemaObject;
import dev.sqlferry.grammar.ast.SourceStep.OpenForQuery;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.grammar.ast.TextExpr.Outside;
import dev.sqlferry.grammar.ast.TextExpr.Splice;
import dev.sqlferry.grammar.ast.TextExpr.SqlText;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.translator.finding.CoreDocs;
import dev.sqlferry.translator.finding.Untranslatable;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.CollectionFunction;
import dev.sqlferry.translator.ir.CollectionValues;
import dev.sqlferry.translator.ir.Conversions;
import dev.sqlferry.translator.ir.Outputs;
import dev.sqlferry.translator.ir.RuntimeFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Binds parsed dynamic SQL, which sees none of the routine's variables. */
final class DynamicBinder {
    private final Binder binder;
    private final Set<Span> builders = new HashSet<>();
    private final Map<String, List<Field>> cursorFields = new HashMap<>();

    DynamicBinder(Binder binder) {
        this.binder = binder;
    }

    Set<Span> builders() {
        return builders;
    }

    /** The columns of a cursor for a prepared statement, if they are known and always the same. */
    List<Field> fieldsOf(Variable cursor) {
        return cursorFields.getOrDefault(cursor.name(), List.of());
    }

    Statement bind(Dynamic written) {
        if (written instanceof Remarked remarked) {
            if (remarked.statement() == null) {
                throw new Untranslatable(CoreDocs.DYNAMIC_SQL, remarked.place(), remarked.message());
            }
            binder.review(
                    CoreDocs.DYNAMIC_SQL,
                    remarked.place().isKnown() ? remarked.place() : binder.place(),
                    remarked.message());
            return binder.statement(remarked.statement());
        }
        if (written instanceof Remember kept) {
            Expr variable = new SessionVariable(Meta.of(SqlType.TEXT), ObjectName.of(kept.key()), false);
            return new Assign(kept.meta(), variable, Conversions.asText(binder.value(kept.value())));
        }
        return written instanceof Spliced spliced ? spliced(spliced) : unknown((UnknownText) written);
    }

    /** Each hole's value is assigned to a variable that is named by its mark, so that the rules translate it too. */
    private Statement spliced(Spliced written) {
        builders.addAll(written.builders());
        List<Fill> fills = new ArrayList<>();
        Statement inner = written.statement();
        Statement text =
                filled(inner, written.fills(), !(inner instanceof Ddl || inner instanceof SchemaObject), fills);
        List<Statement> steps = new ArrayList<>(Lists.map(
                fills,
                fill -> new Assign(
                        Meta.NONE,
                        Exprs.variable(Marks.of(Marks.Kind.HOLE, fill.label()), SqlType.TEXT),
                        fill.value())));
        List<Declaration> once = new ArrayList<>();
        steps.add(statement(withOutsideValues(text, once)));
        return once.isEmpty() ? new Sequence(written.meta(), steps) : Block.of(once, steps);
    }

    Expr text(SqlText written) {
        List<Fill> fills = new ArrayList<>();
        Node content = filled(written.content(), written.fills(), false, fills);
        Node bound = content instanceof Statement statement
                ? binder.inside(new ObjectName(binder.session.owner(), ""), () -> statement(statement))
                : hidingVariables(() -> binder.query((Query) content));
        return new SqlText(written.meta().typed(SqlType.TEXT.notNull()), written.role(), bound, fills);
    }

    /** Makes a number in a hole a bound value where it {@code mayBind}, and collects the holes that are left. */
    private <N extends Node> N filled(N text, List<Fill> written, boolean mayBind, List<Fill> left) {
        N result = text;
        for (Fill fill : written) {
            Expr value = binder.value(fill.value());
            Expr quoted = binder.semantics.valueSpelledBy(value);
            Expr number = quoted != null ? quoted : numberIn(value);
            String mark = Marks.of(Marks.Kind.HOLE, fill.label());
            boolean isWord = fill.role() == HoleRole.WORD;
            if (!isWord && number == null && !binder.semantics.quotesName(value) && fill.role() != HoleRole.LIST) {
                binder.review(
                        CoreDocs.DYNAMIC_SQL,
                        binder.place(),
                        Marks.visible(fill.label())
                                + " goes into the dynamic SQL as it is, and must be the target's SQL; literals that calls in the input pass for it are translated");
            }
            result = Trees.replace(result, node -> {
                if (!(node instanceof Identifier name) || !mark.equals(Marks.alone(name)) || number == null) {
                    return null;
                }
                return mayBind
                        ? new Outside(name.meta(), number, true)
                        : new Splice(name.meta().typed(number.type()), mark);
            });
            Expr asText = value.type().isText()
                    ? value
                    : binder.value(new Conversion(
                            Meta.NONE, new Outside(Meta.NONE, value, true), SqlType.TEXT, ConversionStyle.CAST));
            left.add(new Fill(
                    Meta.NONE,
                    fill.label(),
                    fill.role(),
                    fill.role() == HoleRole.CLAUSE
                            ? Exprs.call(RuntimeFunction.SQL_CLAUSE, SqlType.TEXT, asText)
                            : asText));
        }
        return result;
    }

    /** The number that a value is, or only spells. */
    private static @Nullable Expr numberIn(Expr value) {
        if (value instanceof Call call
                && call.arguments().size() == 1
                && call.is(BuiltIn.TRIM, BuiltIn.LTRIM, BuiltIn.TO_CHAR)) {
            return numberIn(call.argument(0));
        }
        if (value instanceof Conversion conversion
                && conversion.type().isText()
                && conversion.type().format() == null) {
            return numberIn(conversion.value());
        }
        return value.type().isNumeric() && value.type().format() == null ? value : null;
    }

    /** A bind that calls a function is evaluated once, before the statement. */
    private Statement withOutsideValues(Statement text, List<Declaration> once) {
        return Trees.replace(text, node -> {
            if (!(node instanceof Outside outside)) {
                return null;
            }
            Expr value = outside.isBound() ? outside.value() : binder.value(outside.value());
            if (!value.type().isUnknown() && Trees.any(value, DynamicBinder::isCostly)) {
                Variable held =
                        Exprs.variable(FreshNames.unusedIn(text, "bound_value_" + (once.size() + 1)), value.type());
                once.add(new VariableDeclaration(Meta.NONE, held, value));
                value = held;
            }
            return new Outside(outside.meta(), value, true);
        });
    }

    private static boolean isCostly(Node part) {
        return part instanceof SequenceValue
                || (part instanceof RoutineCall call && !call.arguments().isEmpty())
                || (part instanceof Call lookUp
                        && lookUp.is(CollectionFunction.ELEMENT, CollectionFunction.EXISTS)
                        && lookUp.argument(0) instanceof SessionVariable array
                        && CollectionValues.shape(array).key() != null);
    }

    private Statement statement(Statement text) {
        if (text instanceof OpenForQuery open && open.cursor() instanceof Variable cursor) {
            return open(cursor, hidingVariables(() -> binder.query(open.query())));
        }
        boolean namesColumnsByHoles =
                text instanceof Write && Lists.any(Trees.all(text, Column.class), column -> Marks.in(column.name()));
        if (!namesColumnsByHoles) {
            return hidingVariables(() -> binder.statement(text));
        }
        return binder.inside(new ObjectName(binder.session.owner(), ""), () -> {
            binder.session.define(
                    binder.session.table(((Write) text).table().name()).name(), null);
            return hidingVariables(() -> binder.statement(text));
        });
    }

    private Statement open(Variable cursor, Query query) {
        OpenCursor open = (OpenCursor) binder.routines.step(new OpenCursor(Meta.NONE, cursor, null, false, false));
        List<Field> fields =
                Outputs.missing(query) != null || Marks.in(query, Marks.Kind.HOLE) ? List.of() : Outputs.of(query);
        cursorFields.merge(open.cursor().name(), fields, (first, second) -> first.equals(second) ? first : List.of());
        return new OpenCursor(Meta.NONE, open.cursor(), query, open.scroll(), open.returned());
    }

    private <T> T hidingVariables(Supplier<T> work) {
        Extension extension = binder.extension;
        return binder.variables.hidden(extension == null ? work : () -> extension.hidingVariables(work));
    }

    private Statement unknown(UnknownText written) {
        Expr given = binder.value(written.text());
        Expr text = written.binds().isEmpty() ? given : Exprs.call(RuntimeFunction.NUMBERED_BINDS, SqlType.TEXT, given);
        List<Expr> binds = Lists.map(written.binds(), binder::value);
        if (written.standIn() == null) {
            return new Execute(written.meta(), text, List.of(), false, binds, null);
        }
        return Trees.replace(statement(withOutsideValues(written.standIn(), new ArrayList<>())), node -> {
            if (node instanceof OpenCursor open) {
                cursorFields.put(open.cursor().name(), List.of());
                return new Execute(
                        open.meta(),
                        text,
                        List.of(),
                        false,
                        binds,
                        new OpenCursor(Meta.NONE, open.cursor(), null, open.scroll(), open.returned()));
            }
            return node instanceof SelectInto into
                    ? new Execute(into.meta(), text, into.targets(), true, binds, null)
                    : null;
        });
    }
}
