package dev.sqlferry.rules.target.trino;

import dev.sqlferry.grammar.ast.Ddl.ParameterMode;
import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.From.TableFunction;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Procedural.Handler;
import dev.sqlferry.grammar.ast.Procedural.Invoke;
import dev.sqlferry.grammar.ast.Procedural.ReturnRows;
import dev.sqlferry.grammar.ast.Query;
import dev.sqlferry.grammar.ast.Query.Select;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TableShape.Field;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.rules.lowering.common.Hosting;
import dev.sqlferry.rules.lowering.common.ScriptWords;
import dev.sqlferry.rules.target.trino.engine.TrinoTypes;
import dev.sqlferry.translator.analysis.CallGraph;
import dev.sqlferry.translator.ir.Steps;
import dev.sqlferry.translator.print.Spelling;
import java.util.List;

/** Trino under a host. */
record TrinoHosting(Spelling spelling) implements Hosting {
    @Override
    public boolean canRun(Routine routine) {
        return routine.returns() != null
                && TrinoTypes.exists(routine.returns())
                && Lists.all(routine.parameters(), parameter -> parameter.mode() == ParameterMode.IN)
                && !CallGraph.calledIn(routine).contains(routine.name())
                && !Trees.any(
                        routine,
                        node -> node instanceof Invoke
                                || node instanceof ReturnRows
                                || node instanceof Handler
                                || Steps.isWrite(node)
                                || node instanceof Table
                                || (node instanceof Expr value
                                        && !value.type().isUnknown()
                                        && !TrinoTypes.exists(value.type())));
    }

    @Override
    public boolean canExchange(SqlType type) {
        return type.isUnknown() || (TrinoTypes.canBeStored(type) && !type.is(TypeKind.PERIOD));
    }

    @Override
    public Expr parameter(Expr marker, SqlType type) {
        return Exprs.cast(marker, TrinoTypes.working(type));
    }

    @Override
    public boolean enforcesConstraints() {
        return false;
    }

    @Override
    public boolean returnsChangedRows() {
        return false;
    }

    @Override
    public Query rowsOf(Expr json, List<Field> fields) {
        Expr rows = Exprs.verbatim(
                SqlType.UNKNOWN, "UNNEST(CAST(json_parse(", List.of(json), ") AS array(array(varchar))))");
        return Select.of(
                Lists.generate(
                        fields.size(),
                        i -> Exprs.item(
                                fromText(
                                        "cells[" + (i + 1) + "]",
                                        List.of(),
                                        "",
                                        fields.get(i).type()),
                                fields.get(i).name())),
                List.of(new TableFunction(Meta.NONE, rows, "bound", List.of("cells"))),
                null);
    }

    @Override
    public Expr keyOf(List<Expr> values) {
        return Exprs.verbatim(
                SqlType.TEXT,
                "json_format(CAST(ARRAY[",
                Lists.map(values, value -> Exprs.verbatim(SqlType.TEXT, "CAST(", List.of(value), " AS varchar)")),
                "] AS json))");
    }

    @Override
    public Expr lookUp(Expr json, Expr key, SqlType type) {
        return fromText(
                "element_at(",
                List.of(
                        Exprs.verbatim(
                                SqlType.UNKNOWN, "CAST(json_parse(", List.of(json), ") AS map(varchar, varchar))"),
                        key),
                ")",
                type);
    }

    private Expr fromText(String start, List<Expr> values, String end, SqlType type) {
        return Exprs.verbatim(
                type, "CAST(" + start, values, end + " AS " + spelling.type(TrinoTypes.working(type)) + ")");
    }

    @Override
    public String sessionSchema() {
        return ScriptWords.WORK_SCHEMA;
    }
}
