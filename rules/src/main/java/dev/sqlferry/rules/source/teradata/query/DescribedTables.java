package dev.sqlferry.rules.source.teradata.query;

import static dev.sqlferry.grammar.ast.Exprs.bool;
import static dev.sqlferry.grammar.ast.Exprs.isNull;
import static dev.sqlferry.grammar.ast.Exprs.joined;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Alteration.AddColumn;
import dev.sqlferry.grammar.ast.Alteration.AddConstraint;
import dev.sqlferry.grammar.ast.Constraint;
import dev.sqlferry.grammar.ast.Constraint.Check;
import dev.sqlferry.grammar.ast.Ddl.AlterTable;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Ddl.CreateTable;
import dev.sqlferry.grammar.ast.Ddl.Duplicates;
import dev.sqlferry.grammar.ast.Ddl.Identity;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Column;
import dev.sqlferry.grammar.ast.Expr.Star;
import dev.sqlferry.grammar.ast.From.Table;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.ObjectName;
import dev.sqlferry.grammar.ast.Operator;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.SqlType.Casing;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.TableShape.Persistence;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.rules.source.teradata.type.DictionaryViews;
import dev.sqlferry.translator.analysis.Summary;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capability;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps in the target's catalog what DBC says of a table, and the target would forget. */
public final class DescribedTables extends Rule {
    private static final Set<String> SIZES =
            Set.of("columntype", "columnlength", "decimaltotaldigits", "decimalfractionaldigits");

    /** The columns of DBC's views that the input reads, and the names of those views. */
    private static final Summary<Set<String>> READ = new Summary<>(project -> {
        Set<String> read = new HashSet<>();
        for (Statement unit : project.units()) {
            if (Trees.any(unit, Table.class, table -> DictionaryViews.isDictionary(table.name()))) {
                Trees.all(unit, Table.class)
                        .forEach(table -> read.add(table.name().name()));
                Trees.all(unit, Column.class).forEach(column -> read.add(column.name()));
                Trees.all(unit, Star.class)
                        .forEach(star -> requireNonNullElse(star.columns(), List.<Column>of())
                                .forEach(column -> read.add(column.name())));
            }
        }
        return read;
    });

    public DescribedTables() {
        super(new RuleDoc(
                "described-table",
                "Where the input reads a type code, a case rule, an identity, a primary index or a table's kind from DBC, each table keeps that fact in the name of a CHECK that always holds.",
                "The target's catalog has no BYTEINT, no SET table and no primary index. A constraint follows its table through a rename, a dump and a new install.",
                "",
                """
                CREATE MULTISET TABLE gauge (id INTEGER, level_no BYTEINT) PRIMARY INDEX (id);
                SELECT ColumnType FROM DBC.ColumnsV WHERE TableName = 'gauge' ORDER BY ColumnId;
                -- expect:
                -- I
                -- I1"""));
        on(CreateTable.class, (table, context) -> {
            if (table.model() != null || table.options().persistence() != Persistence.PERMANENT || !isOn(context)) {
                return table;
            }
            List<Constraint> facts = Lists.concat(
                    ofTable(table, READ.of(context)),
                    Lists.flatMap(columns(table), column -> ofColumn(column, table.name(), READ.of(context))));
            return table.withElements(table.columns(), Lists.concat(table.constraints(), facts));
        });
        on(AlterTable.class, (alter, context) -> {
            List<AddColumn> added = Lists.ofType(alter.actions(), AddColumn.class);
            List<Constraint> facts = added.isEmpty() || !isOn(context)
                    ? List.of()
                    : Lists.flatMap(
                            added, add -> ofColumn(add.column(), alter.table().name(), READ.of(context)));
            return new AlterTable(
                    alter.meta(),
                    alter.table(),
                    Lists.concat(alter.actions(), Lists.map(facts, fact -> new AddConstraint(Meta.NONE, fact))));
        });
    }

    /** A target with no indexes has no dictionary views either. */
    static boolean isOn(RuleContext context) {
        return context.has(Capability.INDEXES) && !READ.of(context).isEmpty();
    }

    /** Whether a copy has to be written out, since some of its facts are not its model's. */
    static boolean describesCopies(RuleContext context) {
        return isOn(context)
                && (READ.of(context).contains(DictionaryViews.INDICES)
                        || READ.of(context).contains("checkopt"));
    }

    private static List<ColumnDefinition> columns(CreateTable table) {
        return table.query() == null
                ? table.columns()
                : Lists.map(
                        SetTables.fields(table),
                        field -> new ColumnDefinition(Meta.NONE, field.name(), field.type(), null, null));
    }

    private static List<Constraint> ofTable(CreateTable table, Set<String> read) {
        List<Constraint> facts = new ArrayList<>();
        if (table.layout().unkeyed() && read.contains("tablekind")) {
            facts.add(new Check(Meta.NONE, "dbc_no_primary_index", bool(true)));
        }
        if (table.options().duplicates() == Duplicates.REFUSED
                && (read.contains("checkopt") || read.contains(DictionaryViews.INDICES))) {
            facts.add(new Check(Meta.NONE, "dbc_set_table", bool(true)));
        }
        List<String> index = TableLayout.primaryIndex(table);
        if (!index.isEmpty() && read.contains(DictionaryViews.INDICES)) {
            facts.add(fact(
                    table.layout().partitioning().isEmpty() ? "dbc_primary_index" : "dbc_partitioned_index",
                    table.name(),
                    index));
        }
        return facts;
    }

    private static List<Constraint> ofColumn(ColumnDefinition column, ObjectName table, Set<String> read) {
        List<String> codes = new ArrayList<>();
        SqlType type = column.type();
        String code = Collections.disjoint(read, SIZES) ? null : typeCode(type);
        if (code != null) {
            codes.add("type_" + code);
        }
        if (read.contains("uppercaseflag") && type.isText() && type.casing() != Casing.INSENSITIVE) {
            codes.add(type.casing() == Casing.UPPERCASE ? "case_u" : "case_c");
        }
        Identity identity = column.identity();
        if (read.contains("idcoltype") && identity != null) {
            codes.add(identity.always() ? "identity_ga" : "identity_gd");
        }
        return Lists.map(codes, fact -> fact("dbc_" + fact + "_" + column.name(), table, List.of(column.name())));
    }

    /** The code and the length in bytes, where the target's type does not tell them. */
    private static @Nullable String typeCode(SqlType type) {
        return switch (type.kind()) {
            case TINYINT -> "i1_1";
            case NUMBER -> "n_18";
            case BYTE -> "bf_" + type.length();
            case VARBYTE -> "bv_" + Math.max(0, type.length());
            case BLOB -> "bo_" + (type.length() == SqlType.ANY ? 2_097_088_000 : type.length());
            case CLOB -> "co_" + (type.length() == SqlType.ANY ? 2_097_088_000 : type.length());
            default -> null;
        };
    }

    /** The catalog lists the columns that a check names, in their order. */
    private static Constraint fact(String name, ObjectName table, List<String> columns) {
        List<Expr> tests =
                Lists.map(columns, column -> isNull(new Column(Meta.of(SqlType.INTEGER), table.name(), column, false)));
        return new Check(Meta.NONE, name, requireNonNull(joined(Operator.OR, Lists.prepend(bool(true), tests))));
    }
}
