package dev.sqlferry.rules.target.postgres;

import dev.sqlferry.rules.lowering.runtime.RuntimeRepresentations;
import dev.sqlferry.rules.target.postgres.client.Psql;
import dev.sqlferry.translator.dialect.RuntimeLibrary;
import dev.sqlferry.translator.dialect.TargetDialect;
import dev.sqlferry.translator.ir.Representation;
import dev.sqlferry.translator.job.Client;
import dev.sqlferry.translator.print.Spelling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What PostgreSQL and Greenplum share: scripts for psql, the runtime's helpers, and the install. */
public abstract class PlpgsqlDialect implements TargetDialect {
    protected final PostgresSpelling spelling;
    private final Client client;
    private final RuntimeHelpers helpers;

    protected PlpgsqlDialect(PostgresSpelling spelling, @Nullable String fileServer, RuntimeHelpers helpers) {
        this.spelling = spelling;
        this.client = new Psql(spelling, fileServer);
        this.helpers = helpers;
    }

    @Override
    public Spelling spelling() {
        return spelling;
    }

    @Override
    public Client client() {
        return client;
    }

    @Override
    public RuntimeLibrary runtime() {
        return helpers;
    }

    @Override
    public List<Representation> representations() {
        return RuntimeRepresentations.ALL;
    }
}
