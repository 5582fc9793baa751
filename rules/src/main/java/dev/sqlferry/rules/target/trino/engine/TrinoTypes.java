package dev.sqlferry.rules.target.trino.engine;

import dev.sqlferry.api.Options;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.SqlType.Variant;
import dev.sqlferry.grammar.ast.TypeKind;
import dev.sqlferry.rules.lowering.common.TargetTypes;

/** The types that values have on Trino, and the narrower set that Iceberg stores. */
public final class TrinoTypes {
    public static final int MAX_DIGITS = 38;
    private static final int MICROSECONDS = 6;

    /** For the shared lowerings. */
    public static final TargetTypes ALL =
            new TargetTypes("Iceberg", TrinoTypes::working, TrinoTypes::stored, TrinoTypes::canBeStored);

    private TrinoTypes() {}

    public static SqlType decimal(int scale) {
        return SqlType.of(TypeKind.DECIMAL, MAX_DIGITS, scale);
    }

    /** The type of a variable or a cast. Text has no length, and a NUMBER with no precision is Trino's {@code number}. */
    public static SqlType working(SqlType type) {
        if (type.isText()) {
            return SqlType.TEXT.withNullable(type.nullable());
        }
        if (type.is(TypeKind.ARRAY)) {
            return SqlType.array(working(type.element())).withNullable(type.nullable());
        }
        if (type.detail() == Variant.NEGATIVE_SCALE) {
            return SqlType.of(TypeKind.DECIMAL, Math.min(type.length() + type.scale(), MAX_DIGITS), 0)
                    .withNullable(type.nullable());
        }
        // A source may let the scale exceed the precision.
        return type.hasPrecision() && type.scale() > type.length()
                ? type.withSize(Math.min(type.scale(), MAX_DIGITS), Math.min(type.scale(), MAX_DIGITS))
                : type;
    }

    /** The type of a column. */
    public static SqlType stored(SqlType type, Options options) {
        if (type.isFractional() && !type.hasPrecision()) {
            return decimal(type.scale() == SqlType.ANY ? TrinoSettings.numberScale(options) : type.scale())
                    .withNullable(type.nullable());
        }
        if (type.is(TypeKind.ARRAY)) {
            return SqlType.array(stored(type.element(), options)).withNullable(type.nullable());
        }
        if (type.kind().isTimestamp() || type.is(TypeKind.TIME)) {
            return SqlType.of(type.kind(), SqlType.ANY, MICROSECONDS).withNullable(type.nullable());
        }
        if (type.is(TypeKind.TINYINT) || type.is(TypeKind.SMALLINT)) {
            return SqlType.INTEGER.withNullable(type.nullable());
        }
        return working(type);
    }

    public static boolean canBeStored(SqlType type) {
        return exists(type) && !type.is(TypeKind.INTERVAL) && !type.is(TypeKind.TIME_TZ);
    }

    public static boolean exists(SqlType type) {
        return switch (type.kind()) {
            case UNKNOWN, NAMED, CURSOR, RECORD -> false;
            case ARRAY -> exists(type.element());
            case OPAQUE -> !(type.detail() instanceof SqlType.Nominal);
            case PERIOD -> type.element().kind().isDateTime() && !type.element().is(TypeKind.TIME_TZ);
            default -> true;
        };
    }
}
