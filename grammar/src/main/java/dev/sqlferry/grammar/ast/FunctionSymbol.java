package dev.sqlferry.grammar.ast;

/** What a call calls: a constant of a catalog of functions, or a {@link Name} that no code asks about. */
public interface FunctionSymbol {
    /** Its name in the function tables, and in SQL. */
    String text();

    /** Whether it folds the rows of a group into one value. */
    default boolean isAggregate() {
        return false;
    }

    default Volatility volatility() {
        return Volatility.IMMUTABLE;
    }

    /** Whether it reads what the application has stored about its session, which another session does not share. */
    default boolean readsContext() {
        return false;
    }

    /** What a function's result depends on, beside its arguments. */
    enum Volatility {
        IMMUTABLE,
        /** The session, or what its last statement did. */
        SESSION,
        /** The time at which a statement or a transaction began. */
        CLOCK,
        /** Each call may give another value. */
        VOLATILE
    }

    /** A user's function, or one that rows of the function tables translate with no help from code. */
    record Name(String text) implements FunctionSymbol {}
}
