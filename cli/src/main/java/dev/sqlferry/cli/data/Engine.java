package dev.sqlferry.cli.data;

import java.util.stream.Stream;

/** The kind of server behind a URL. Each job on data has a small interface, with one implementation for each of these. */
public enum Engine {
    /** Greenplum too. */
    POSTGRES("jdbc:postgresql:", new PostgresReading()),
    ORACLE("jdbc:oracle:", new OracleReading()),
    TERADATA("jdbc:teradata:", new TeradataReading()),
    TRINO("jdbc:trino:", new TrinoReading()),
    /** Any other, of which only JDBC and standard SQL are asked. */
    STANDARD("", new Reading() {});

    private final String urlPrefix;

    @SuppressWarnings("ImmutableEnumChecker") // A Reading has no state.
    private final Reading reading;

    Engine(String urlPrefix, Reading reading) {
        this.urlPrefix = urlPrefix;
        this.reading = reading;
    }

    public static Engine at(String url) {
        return Stream.of(values())
                .filter(engine -> url.startsWith(engine.urlPrefix))
                .findFirst()
                .orElseThrow();
    }

    public Reading reading() {
        return reading;
    }
}
