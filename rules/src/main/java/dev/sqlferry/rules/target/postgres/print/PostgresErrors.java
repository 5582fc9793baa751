package dev.sqlferry.rules.target.postgres.print;

import static java.util.Map.entry;

import dev.sqlferry.grammar.ast.ErrorId;
import dev.sqlferry.translator.ir.Capabilities;
import dev.sqlferry.translator.ir.Capability;
import dev.sqlferry.translator.ir.ErrorKind;
import dev.sqlferry.translator.ir.SourceError;
import dev.sqlferry.translator.print.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** PostgreSQL's SQLSTATEs and condition names for the kinds of error. */
public final class PostgresErrors {
    /** A routine that gives rows starts with these, and there the name of a variable is an error. */
    public static final List<String> DIRECTIVE_WORDS = List.of("variable_conflict", "use_column");

    /** The errors that are raised and caught by name. */
    private static final Map<ErrorId, String> NAMES = Map.ofEntries(
            entry(ErrorKind.DUPLICATE_KEY, "unique_violation"),
            entry(ErrorKind.NULL_IN_REQUIRED_COLUMN, "not_null_violation"),
            entry(ErrorKind.FOREIGN_KEY_FAILED, "foreign_key_violation"),
            entry(ErrorKind.CHECK_FAILED, "check_violation"),
            entry(ErrorKind.DIVISION_BY_ZERO, "division_by_zero"),
            entry(ErrorKind.MORE_THAN_ONE_MATCH, "cardinality_violation"),
            entry(ErrorKind.MISSING_TABLE, "undefined_table"),
            entry(ErrorKind.TABLE_EXISTS, "duplicate_table"),
            entry(ErrorKind.NO_ROW, "no_data_found"),
            entry(ErrorKind.TOO_MANY_ROWS, "too_many_rows"));

    private PostgresErrors() {}

    /** The names that mean an error in every routine, and so cannot be a variable's. */
    public static Set<String> reservedNames() {
        Set<String> names = new HashSet<>(NAMES.values());
        names.addAll(List.of("sqlstate", "sqlerrm", "assert_failure", "query_canceled"));
        names.addAll(DIRECTIVE_WORDS);
        return names;
    }

    public static String state(ErrorId error, Capabilities target) {
        if (error instanceof SourceError own) {
            return own.state();
        }
        return switch ((ErrorKind) error) {
            case DUPLICATE_KEY -> "23505";
            case NULL_IN_REQUIRED_COLUMN -> "23502";
            case FOREIGN_KEY_FAILED -> "23503";
            case CHECK_FAILED -> "23514";
            case VIEW_CHECK_FAILED -> "44000";
            case DIVISION_BY_ZERO -> "22012";
            case NUMBER_OUT_OF_RANGE -> "22003";
            case TEXT_TOO_LONG -> "22001";
            case INVALID_TEXT -> "22P02";
            case INVALID_DATE_TEXT -> "22007";
            case DATE_OUT_OF_RANGE -> "22008";
            case INTERVAL_OUT_OF_RANGE -> "22015";
            case NULL_NOT_ALLOWED -> "22004";
            case NO_ROW -> "P0002";
            case TOO_MANY_ROWS -> "P0003";
            case MORE_THAN_ONE_MATCH -> "21000";
            case HIERARCHY_LOOP -> "SF002";
            case INVALID_CURSOR -> "34000";
            case CURSOR_ALREADY_OPEN -> "42P03";
            case MISSING_TABLE -> "42P01";
            case MISSING_COLUMN -> "42703";
            case MISSING_ROUTINE -> "42883";
            case MISSING_OBJECT -> "42704";
            case TABLE_EXISTS -> "42P07";
            case COLUMN_EXISTS -> "42701";
            case OBJECT_EXISTS -> "42710";
            case OBJECT_IN_USE -> "2BP01";
            case INVALID_TABLE_DEFINITION -> "42P16";
            case INVALID_SYNTAX -> "42601";
            case NO_PRIVILEGE -> "42501";
            case NOT_SUPPORTED -> "0A000";
            case LOCK_NOT_AVAILABLE -> "55P03";
            case DEADLOCK -> "40P01";
            case SERIALIZATION_FAILURE -> "40001";
            case READ_ONLY_TRANSACTION -> "25006";
            case NO_OPEN_TRANSACTION -> "25P01";
            case MISSING_SAVEPOINT -> "3B001";
            case CASE_NOT_FOUND -> "20000";
            case MISSING_RETURN -> "2F005";
            case UNHANDLED_CONDITION -> "45000";
            case RESIGNAL_OUTSIDE_HANDLER -> "0K000";
            case MANUAL_WORK -> target.has(Capability.ASSERTIONS) ? "P0004" : "57014";
            case UNDO_REQUEST -> "UUNDO";
            case ROLLBACK_REQUEST -> "SF001";
        };
    }

    /** How RAISE and WHEN name the error. */
    static String condition(ErrorId error, Capabilities target) {
        if (error == ErrorKind.MANUAL_WORK) {
            return target.has(Capability.ASSERTIONS) ? "assert_failure" : "query_canceled";
        }
        return NAMES.getOrDefault(error, "SQLSTATE " + Spelling.textLiteral(state(error, target)));
    }
}
