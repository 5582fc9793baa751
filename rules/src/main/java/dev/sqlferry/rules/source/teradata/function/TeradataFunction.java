package dev.sqlferry.rules.source.teradata.function;

import static dev.sqlferry.grammar.ast.Exprs.text;

import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.FunctionSymbol;
import dev.sqlferry.translator.analysis.Volatility;
import dev.sqlferry.translator.ir.FunctionCatalog;
import java.util.Locale;

/** The functions that Teradata has beside the IR's, where code asks about them. A name with a blank stands for a piece of syntax. */
public enum TeradataFunction implements FunctionSymbol {
    AT_ZONE("at zone"),
    AVE,
    AVERAGE,
    BEGIN,
    BITAND,
    BITNOT,
    BITOR,
    BITXOR,
    CHAR2HEXINT,
    CHECKED_ELEMENT("checked element"),
    CONTAINS,
    COUNTSET,
    CSUM,
    CSV_FIELD("csv field"),
    DATABASE,
    DECODE,
    DEFAULT,
    END,
    EXISTVALUE,
    EXPAND_BY_ANCHOR("expand by anchor"),
    EXPAND_BY_INTERVAL("expand by interval"),
    FORMAT,
    GETBIT,
    GIVEN_OR_GENERATED("given or generated"),
    IMMEDIATELY_PRECEDES,
    IMMEDIATELY_SUCCEEDS,
    INDEX,
    INSTR,
    INTEGERS_BETWEEN("integers between"),
    JSONEXTRACT,
    JSONEXTRACTLARGEVALUE,
    JSONEXTRACTVALUE,
    KURTOSIS,
    LAST,
    LOCATE,
    MAVG,
    MAXIMUM,
    MDIFF,
    MEETS,
    MINIMUM,
    MLINREG,
    MOD,
    MSUM,
    NEXT,
    NVL,
    NVL2,
    OFFSET_IN_ZONE("offset in zone"),
    ONLY_MOMENT("only moment"),
    OVERLAPS,
    PERIOD_OF_TIMES("period of times"),
    PRECEDES,
    PRIOR,
    P_INTERSECT,
    QUANTILE,
    REGEXP_DELIMITERS("regexp delimiters"),
    REGEXP_PIECE("regexp piece"),
    REGEXP_SIMILAR,
    ROTATELEFT,
    SETBIT,
    SET_ELEMENT("set element"),
    SHIFTLEFT,
    SHIFTRIGHT,
    SKEW,
    SUCCEEDS,
    TIME,
    TIME_AT_OFFSET("time at offset"),
    TIME_IN_ZONE("time in zone"),
    TO_DATE,
    TO_TIMESTAMP,
    TRANSLATE_CHK_UNICODE_TO_LATIN,
    TRANSLATE_UNICODE_TO_LATIN_WITH_ERROR,
    TYPE,
    UNTIL_CHANGED,
    WIDE_NUMBER_TO_CHAR("wide number to_char"),
    WIDE_TO_CHAR("wide to_char"),
    WITH_ELEMENT("with element"),

    /** Any other function, so that a switch can take every call. */
    OTHER;

    public static final FunctionCatalog CATALOG = FunctionCatalog.IR.with(values());

    private final String text;

    TeradataFunction() {
        this.text = name().toLowerCase(Locale.ROOT);
    }

    TeradataFunction(String text) {
        this.text = text;
    }

    public static TeradataFunction of(Call call) {
        return call.function() instanceof TeradataFunction own ? own : OTHER;
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public boolean isAggregate() {
        return switch (this) {
            case AVE, AVERAGE, MINIMUM, MAXIMUM, SKEW, KURTOSIS -> true;
            default -> false;
        };
    }

    @Override
    public Volatility volatility() {
        return this == TIME ? Volatility.CLOCK : Volatility.IMMUTABLE;
    }
}
