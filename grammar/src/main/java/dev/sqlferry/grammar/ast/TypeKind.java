package dev.sqlferry.grammar.ast;

/** The families of data types. Numeric kinds are listed from narrow to wide. */
public enum TypeKind {
    UNKNOWN,
    /** The type of a bare NULL. */
    NULL,
    BOOLEAN,
    TINYINT,
    SMALLINT,
    INTEGER,
    BIGINT,
    DECIMAL,
    /** An exact number whose scale follows its value. */
    NUMBER,
    FLOAT,
    CHAR,
    VARCHAR,
    CLOB,
    BYTE,
    VARBYTE,
    BLOB,
    DATE,
    TIME,
    TIME_TZ,
    TIMESTAMP,
    TIMESTAMP_TZ,
    INTERVAL,
    PERIOD,
    JSON,
    XML,
    /** A vendor's type with no counterpart, such as a geometry, which is kept in its text form. */
    OPAQUE,
    /** A user's type. */
    NAMED,
    CURSOR,
    RECORD,
    /** A list of values that is itself a value: it has no gaps, and an index beyond it gives NULL. */
    ARRAY;

    public boolean isInteger() {
        return isBetween(TINYINT, BIGINT);
    }

    public boolean isNumeric() {
        return isBetween(TINYINT, FLOAT);
    }

    public boolean isText() {
        return isBetween(CHAR, CLOB);
    }

    public boolean isBinary() {
        return isBetween(BYTE, BLOB);
    }

    public boolean isDateTime() {
        return isBetween(DATE, TIMESTAMP_TZ);
    }

    public boolean isTime() {
        return this == TIME || this == TIME_TZ;
    }

    public boolean isTimestamp() {
        return this == TIMESTAMP || this == TIMESTAMP_TZ;
    }

    public boolean isWiderThan(TypeKind other) {
        return compareTo(other) > 0;
    }

    private boolean isBetween(TypeKind first, TypeKind last) {
        return compareTo(first) >= 0 && compareTo(last) <= 0;
    }
}
