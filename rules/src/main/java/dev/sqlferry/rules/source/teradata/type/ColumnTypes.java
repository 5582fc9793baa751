package dev.sqlferry.rules.source.teradata.type;

import static dev.sqlferry.grammar.ast.Exprs.call;
import static dev.sqlferry.grammar.ast.Exprs.interval;
import static dev.sqlferry.grammar.ast.Exprs.isNullLiteral;
import static dev.sqlferry.grammar.ast.Exprs.number;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static dev.sqlferry.grammar.ast.Exprs.typed;

import dev.sqlferry.api.Severity;
import dev.sqlferry.grammar.ast.Alteration.ChangeColumn;
import dev.sqlferry.grammar.ast.Ddl.ColumnDefinition;
import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.DefaultValue;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.LiteralKind;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Node;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.RuleContext;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.BuiltIn;
import org.jspecify.annotations.Nullable;

/** Reports the types and literals that lose something, and fills in WITH DEFAULT. */
public final class ColumnTypes extends Rule {
    public ColumnTypes() {
        super(new RuleDoc(
                "teradata-types",
                "Each type becomes the nearest one of the target; see types.md.",
                "The targets have no BYTEINT, so translated code checks the values that it stores. A geometry or dataset is kept as text. A value WITH TIME ZONE keeps its instant, but not its zone. Text cannot hold the NUL character.",
                "Choose a type or a value by hand: for a geometry, PostGIS; for NUL, another character.",
                """
                CREATE MULTISET TABLE ticket (id INTEGER, tries BYTEINT NOT NULL WITH DEFAULT);
                INSERT INTO ticket (id) VALUES (1);
                SELECT * FROM ticket;
                -- expect:
                -- 1|0"""));
        on(Literal.class, (literal, context) -> {
            if (literal.kind() == LiteralKind.TEXT && literal.value().indexOf(0) >= 0) {
                throw manual(literal, "this literal holds a NUL character, which text on the target cannot");
            }
            return literal;
        });
        on(ColumnDefinition.class, this::column);
    }

    private Node column(ColumnDefinition column, RuleContext context) {
        SqlType type = column.type();
        if (type.is(TypeKind.TINYINT)) {
            context.once(
                    doc(),
                    Severity.NOTE,
                    column,
                    "BYTEINT is widened; translated code refuses values outside -128 to 127, but other clients can store them");
        }
        if (type.is(TypeKind.OPAQUE)) {
            context.review(doc(), column, column.name() + " is kept as text, without the methods of " + type.origin());
        }
        if (type.is(TypeKind.TIMESTAMP_TZ)) {
            context.review(
                    doc(),
                    column,
                    column.name()
                            + " keeps its instant, and a query gives it in the session's time zone, not in the one it was stored with");
        }
        Expr stated = column.defaultValue();
        if (stated != null && isNullLiteral(stated) && !(context.parent() instanceof ChangeColumn)) {
            return column.withDefault(null);
        }
        if (!(stated instanceof DefaultValue)) {
            return column;
        }
        Expr own = ownDefault(type);
        if (own == null) {
            throw manual(column, "there is no translation for WITH DEFAULT on this type");
        }
        return column.withDefault(own);
    }

    /** What WITH DEFAULT stands for. */
    static @Nullable Expr ownDefault(SqlType type) {
        if (type.isNumeric()) {
            return number(0);
        }
        return switch (type.kind()) {
            case CHAR, VARCHAR -> typed(text(" "), Types.varchar(1));
            case BYTE -> new Literal(Meta.of(type), LiteralKind.BYTES, "00".repeat(type.length()));
            case INTERVAL -> typed(interval(0, type.fields().from()), type);
            case DATE -> call(BuiltIn.CURRENT_DATE, type);
            case TIME, TIME_TZ -> call(BuiltIn.CURRENT_TIME, type.withKind(TypeKind.TIME_TZ));
            case TIMESTAMP, TIMESTAMP_TZ -> call(BuiltIn.CURRENT_TIMESTAMP, type.withKind(TypeKind.TIMESTAMP_TZ));
            default -> null;
        };
    }
}
