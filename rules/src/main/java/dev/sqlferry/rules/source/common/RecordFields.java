package dev.sqlferry.rules.source.common;

import static dev.sqlferry.grammar.ast.Exprs.number;
import static dev.sqlferry.grammar.ast.Exprs.text;
import static java.util.Objects.requireNonNull;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Conversion;
import dev.sqlferry.grammar.ast.Expr.ConversionStyle;
import dev.sqlferry.grammar.ast.Expr.Identifier;
import dev.sqlferry.grammar.ast.Exprs;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Script.DataFile;
import dev.sqlferry.grammar.ast.Script.LoadRows;
import dev.sqlferry.grammar.ast.Script.RecordFormat;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.ast.Trees;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.translator.ir.BuiltIn;
import dev.sqlferry.translator.ir.FunctionCatalog;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts the records of a file that has no delimiters into the fields of a load. */
record RecordFields(LoadRows load, DataFile file) {
    private static final String RECORD = "imported_record";
    private static final int[] DIGITS_OF_SIZES = {2, 4, 9, 18, 38};

    /** Null if the fields can be read. */
    @Nullable
    String problem() {
        for (SqlType type : load.types()) {
            if (file.format() == RecordFormat.TEXT ? !type.is(TypeKind.CHAR) : code(type) == null) {
                return "there is no translation for a field of the type " + type.kind() + " in such a file";
            }
            if (file.format() == RecordFormat.UNFORMATTED && type.is(TypeKind.VARCHAR)) {
                return "there is no translation for unformatted records of different lengths";
            }
        }
        return load.types().size() == load.fields().size() ? null : "the types of these fields are not known";
    }

    DataFile sizedFile() {
        return file.inRecords(file.format(), startOf(load.types().size()));
    }

    /** The load with one field, which is the record. */
    LoadRows ofWholeRecords() {
        Statement change = Trees.replace(
                load.statement(),
                node -> node instanceof Identifier field
                                && field.marked()
                                && load.fields().contains(field.last())
                        ? field(load.fields().indexOf(field.last()), field.meta())
                        : null);
        return new LoadRows(load.meta(), file, List.of(RECORD), change, load.distinct());
    }

    private Expr field(int index, Meta meta) {
        SqlType type = load.types().get(index);
        Expr record = new Identifier(Meta.NONE, List.of(RECORD), true);
        Expr written = file.format() == RecordFormat.TEXT
                ? Exprs.call(
                        BuiltIn.SUBSTR, SqlType.UNKNOWN, record, number(startOf(index) + 1L), number(type.length()))
                : Exprs.call(
                        FunctionCatalog.IR.named("record field"),
                        SqlType.UNKNOWN,
                        record,
                        text(layout()),
                        number(index + 1L));
        return new Conversion(meta, written, type, ConversionStyle.CAST);
    }

    /** What the runtime needs to find a field: the bytes of indicators, then each field's code and size. */
    private String layout() {
        int indicators =
                file.format() == RecordFormat.INDICATORS ? (load.types().size() + Byte.SIZE - 1) / Byte.SIZE : 0;
        return indicators + " " + String.join(" ", Lists.map(load.types(), type -> requireNonNull(code(type))));
    }

    private int startOf(int index) {
        return load.types().subList(0, index).stream()
                .mapToInt(RecordFields::size)
                .sum();
    }

    private static @Nullable String code(SqlType type) {
        return switch (type.kind()) {
            case CHAR -> "C" + size(type);
            case VARCHAR -> "V2";
            case DATE -> "D4";
            case FLOAT -> "F8";
            case TINYINT, SMALLINT, INTEGER, BIGINT -> "N" + size(type);
            case DECIMAL -> "N" + size(type) + "." + type.scale();
            default -> null;
        };
    }

    private static int size(SqlType type) {
        if (type.isInteger()) {
            return 1 << type.kind().compareTo(TypeKind.TINYINT);
        }
        return switch (type.kind()) {
            case DECIMAL ->
                1
                        << Arrays.stream(DIGITS_OF_SIZES)
                                .filter(digits -> digits < type.length())
                                .count();
            case DATE -> Integer.BYTES;
            case FLOAT -> Double.BYTES;
            default -> type.length();
        };
    }
}
