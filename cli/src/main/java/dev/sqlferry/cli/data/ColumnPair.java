package dev.sqlferry.cli.data;

import dev.sqlferry.cli.script.TargetTable;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * A column of the source, and what it became.
 *
 * @param label its name in the results
 * @param target null if the target's DDL takes the column from a query, and so states no type
 */
public record ColumnPair(
        String label, String sourceName, SqlType type, String targetName, TargetTable.@Nullable Column target) {

    /** Where the target states no type, it is taken to be any. */
    public boolean targetIs(String pattern) {
        return target == null || target.type().matches(pattern);
    }

    /** The size of the target's integer type, or 0. */
    public int targetBits() {
        return switch (target == null ? "" : target.type()) {
            case "tinyint" -> 8;
            case "smallint", "int2" -> 16;
            case "integer", "int", "int4", "serial" -> 32;
            case "bigint", "int8", "bigserial" -> 64;
            default -> 0;
        };
    }

    /** The target's length or precision, or {@link SqlType#ANY}. */
    public int targetLength() {
        return target == null || target.typeArguments().isEmpty()
                ? SqlType.ANY
                : target.typeArguments().get(0);
    }

    /** How many digits after the point an exact number keeps on the target, or {@link SqlType#ANY}. */
    public int targetScale() {
        if (target != null && target.typeArguments().size() > 1) {
            return Math.max(0, target.typeArguments().get(1));
        }
        return targetBits() > 0 || targetLength() > 0 ? 0 : SqlType.ANY;
    }

    public int sourceScale() {
        if (type.isInteger() || type.detail() == SqlType.Variant.NEGATIVE_SCALE) {
            return 0;
        }
        return type.is(TypeKind.FLOAT) ? SqlType.ANY : type.scale();
    }
}
