package dev.sqlferry.cli.reconcile;

import dev.sqlferry.cli.data.ColumnPair;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.ast.TypeKind;
import java.util.Locale;

/** What the total, the minimum and the maximum of a column are. Its name stands in each row of the results. */
enum Measure {
    EXACT,
    /** Compared within the tolerance. */
    FLOAT,
    /** Of text, the lengths. The text itself would bring customers' data into the files, and each system's collation. */
    LENGTH,
    /** A second result for text, whose total changes with any character. Release 0.1.0 had none. */
    CHECKSUM,
    /** The total is that of the days since 2000-01-01. */
    DATE,
    TIMESTAMP,
    /** Only NULLs are counted. */
    OTHER;

    /** What can be compared of a column. That is what both types hold. */
    static Measure of(ColumnPair column) {
        SqlType type = column.type();
        if (type.isNumeric() && column.targetIs("double.*|float.*|real")) {
            return column.target() == null && !type.is(TypeKind.FLOAT) ? EXACT : FLOAT;
        }
        if (type.isNumeric() && (column.targetIs("numeric|decimal|number") || column.targetBits() > 0)) {
            return type.is(TypeKind.FLOAT) ? FLOAT : EXACT;
        }
        if (type.isText() && column.targetIs("text|citext|varchar|char|character( varying)?")) {
            return LENGTH;
        }
        boolean isMoment = type.kind().isTimestamp() && column.targetIs("timestamp.*");
        if (isMoment) {
            return TIMESTAMP;
        }
        return (type.is(TypeKind.DATE) || type.is(TypeKind.TIMESTAMP)) && column.targetIs("date|timestamp.*")
                ? DATE
                : OTHER;
    }

    /** Whether loading a column takes digits off the end. */
    static boolean isRounded(ColumnPair column) {
        int scale = column.targetScale();
        return of(column) == EXACT && scale >= 0 && (column.sourceScale() < 0 || column.sourceScale() > scale);
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
