package dev.sqlferry.rules.lowering.common;

import dev.sqlferry.translator.dialect.TargetDialect;
import dev.sqlferry.translator.engine.Pass;
import java.util.List;

/** A target that a host can send its statements to, one by one and with parameters. */
public interface HostedEngine extends TargetDialect {
    /**
     * The passes for one statement that has no control flow, and whose variables are parameters. They may make several
     * statements of it. The last is the gate.
     */
    List<Pass> singleStatementPasses();

    Hosting hosting();
}
