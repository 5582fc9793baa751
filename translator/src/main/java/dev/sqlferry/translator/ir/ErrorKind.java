package dev.sqlferry.translator.ir;

import dev.sqlferry.grammar.ast.ErrorId;

/** The errors that engines have in common. A source maps its names and codes to these, and a target maps these to its states. */
public enum ErrorKind implements ErrorId {
    DUPLICATE_KEY,
    NULL_IN_REQUIRED_COLUMN,
    FOREIGN_KEY_FAILED,
    CHECK_FAILED,
    /** A row does not meet the condition of a view WITH CHECK OPTION. */
    VIEW_CHECK_FAILED,

    DIVISION_BY_ZERO,
    NUMBER_OUT_OF_RANGE,
    TEXT_TOO_LONG,
    /** Text cannot be read as a number, or as another type that is no date. */
    INVALID_TEXT,
    INVALID_DATE_TEXT,
    DATE_OUT_OF_RANGE,
    INTERVAL_OUT_OF_RANGE,
    /** A NULL stands where a cursor or the text of a statement is needed. */
    NULL_NOT_ALLOWED,

    /** SELECT INTO found no row, where that is an error. */
    NO_ROW,
    /** SELECT INTO found more than one row. */
    TOO_MANY_ROWS,
    /** A subquery or a MERGE found several rows where one is allowed. */
    MORE_THAN_ONE_MATCH,
    /** A row of a hierarchy is its own ancestor. */
    HIERARCHY_LOOP,
    INVALID_CURSOR,
    CURSOR_ALREADY_OPEN,

    MISSING_TABLE,
    MISSING_COLUMN,
    MISSING_ROUTINE,
    MISSING_OBJECT,
    TABLE_EXISTS,
    COLUMN_EXISTS,
    OBJECT_EXISTS,
    /** Other objects keep this one from being dropped. */
    OBJECT_IN_USE,
    INVALID_TABLE_DEFINITION,
    INVALID_SYNTAX,
    NO_PRIVILEGE,
    NOT_SUPPORTED,

    LOCK_NOT_AVAILABLE,
    DEADLOCK,
    SERIALIZATION_FAILURE,
    READ_ONLY_TRANSACTION,
    NO_OPEN_TRANSACTION,
    MISSING_SAVEPOINT,

    CASE_NOT_FOUND,
    MISSING_RETURN,
    /** A declared condition with no code of its own has left its routine. */
    UNHANDLED_CONDITION,
    RESIGNAL_OUTSIDE_HANDLER,
    /** Code that was not translated has been reached. No handler catches this. */
    MANUAL_WORK,
    /** No fault: it undoes a block, see {@link Undo}. */
    UNDO_REQUEST,
    /** No fault: it stands for a ROLLBACK in a routine that cannot end its transaction. */
    ROLLBACK_REQUEST
}
