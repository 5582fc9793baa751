package dev.sqlferry.rules.source.oracle.function;

import dev.sqlferry.grammar.SourceParser;
import dev.sqlferry.grammar.ast.Expr.Call;
import dev.sqlferry.grammar.ast.FunctionSymbol;
import dev.sqlferry.grammar.oracle.OracleSource;
import dev.sqlferry.translator.analysis.Volatility;
import dev.sqlferry.translator.ir.FunctionCatalog;
import dev.sqlferry.translator.ir.ResolvingParser;
import java.util.Locale;

/** The functions that Oracle has beside the IR's, where code asks about them. A name with a blank stands for a piece of syntax. */
public enum OracleFunction implements FunctionSymbol {
    APPROX_COUNT_DISTINCT,
    APPROX_MEDIAN,
    APPROX_PERCENTILE,
    BIN_TO_NUM,
    BITAND,
    BIT_AND_AGG,
    BIT_OR_AGG,
    BIT_XOR_AGG,
    CARDINALITY,
    COLLECT,
    CONVERT,
    CORR_S,
    DECODE,
    DUMP,
    FROM_TZ,
    INSTR,
    INSTRB,
    IN_TIME_ZONE("in time zone"),
    IS_A_SET("is a set"),
    IS_EMPTY("is empty"),
    KURTOSIS_POP,
    KURTOSIS_SAMP,
    LENGTHB,
    LISTAGG,
    LOCALTIMESTAMP,
    MOD,
    NEXT_DAY,
    NLSSORT,
    NLS_CHARSET_ID,
    NLS_CHARSET_NAME,
    NLS_INITCAP,
    NLS_LOWER,
    NLS_UPPER,
    NTH_VALUE_FROM_LAST("nth_value from last"),
    NUMTODSINTERVAL,
    NUMTOYMINTERVAL,
    NVL,
    OF_HANDLED_ERROR("of handled error"),
    RATIO_TO_REPORT,
    RAWTOHEX,
    RAWTONHEX,
    REMAINDER,
    ROUND_TIES_TO_EVEN,
    SET,
    SKEWNESS_POP,
    SKEWNESS_SAMP,
    SQLERRM,
    STANDARD_HASH,
    STATS_BINOMIAL_TEST,
    STATS_CROSSTAB,
    STATS_F_TEST,
    STATS_MODE,
    STATS_ONE_WAY_ANOVA,
    STATS_T_TEST_INDEP,
    STATS_T_TEST_INDEPU,
    STATS_T_TEST_ONE,
    STATS_T_TEST_PAIRED,
    STDDEV,
    SUBSTR4,
    SUBSTRB,
    SUBSTRC,
    SYSDATE,
    SYSTIMESTAMP,
    SYS_CONNECT_BY_PATH,
    SYS_CONTEXT,
    SYS_EXTRACT_UTC,
    SYS_XMLAGG,
    TIME_ZONE_OF("time zone of"),
    TO_CLOB,
    TO_DATE,
    TO_NCHAR,
    TO_NCLOB,
    TO_TIMESTAMP,
    TO_TIMESTAMP_TZ,
    TO_UTC_TIMESTAMP_TZ,
    UPDATING,
    USERENV,
    VALIDATE_CONVERSION,
    VALUE,
    VARIANCE,
    VSIZE,
    WM_CONCAT,
    XMLATTRIBUTES,
    XMLCOLATTVAL,
    XMLELEMENT,
    XMLFOREST,
    XMLTRANSFORM,
    TRANSFORM_METHOD("xmltype.transform"),

    /** Any other function, so that a switch can take every call. */
    OTHER;

    public static final FunctionCatalog CATALOG = FunctionCatalog.IR.with(values());

    public static final SourceParser PARSER = new ResolvingParser(new OracleSource(), CATALOG);

    private final String text;

    OracleFunction() {
        this.text = name().toLowerCase(Locale.ROOT);
    }

    OracleFunction(String text) {
        this.text = text;
    }

    public static OracleFunction of(Call call) {
        return call.function() instanceof OracleFunction own ? own : OTHER;
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public boolean readsContext() {
        return this == SYS_CONTEXT || this == USERENV;
    }

    @Override
    public Volatility volatility() {
        return switch (this) {
            case SYSDATE, SYSTIMESTAMP, LOCALTIMESTAMP -> Volatility.CLOCK;
            case SYS_CONTEXT, USERENV, SQLERRM -> Volatility.SESSION;
            default -> Volatility.IMMUTABLE;
        };
    }
}
