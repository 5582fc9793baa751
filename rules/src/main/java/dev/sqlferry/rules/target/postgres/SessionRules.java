package dev.sqlferry.rules.target.postgres;

import dev.sqlferry.rules.lowering.optimize.AssignSequenceValues;
import dev.sqlferry.rules.lowering.optimize.DropIdleCode;
import dev.sqlferry.rules.lowering.packages.DropUnusedAccessors;
import dev.sqlferry.rules.lowering.query.EmptyArguments;
import dev.sqlferry.rules.target.postgres.plpgsql.CheckerPragmas;
import dev.sqlferry.rules.target.postgres.plpgsql.MarkPureFunctions;
import dev.sqlferry.rules.target.postgres.session.BoundVariables;
import dev.sqlferry.rules.target.postgres.session.CallableFunctions;
import dev.sqlferry.rules.target.postgres.session.CascadedDrops;
import dev.sqlferry.rules.target.postgres.session.CommitsUnderCallers;
import dev.sqlferry.rules.target.postgres.session.DateText;
import dev.sqlferry.rules.target.postgres.session.GrantedRights;
import dev.sqlferry.rules.target.postgres.session.LiteralsWithHoles;
import dev.sqlferry.rules.target.postgres.session.OwnSearchPath;
import dev.sqlferry.rules.target.postgres.session.SessionTables;
import dev.sqlferry.rules.target.postgres.session.TextOrder;
import dev.sqlferry.rules.target.postgres.session.WriteLocks;
import dev.sqlferry.translator.engine.Pass;
import java.util.List;

/** The order of the rules in the package session. */
final class SessionRules {
    private SessionRules() {}

    /** For statements that are otherwise finished, before routines are shaped around them. */
    static Pass onStatements() {

        return new Pass(
                new WriteLocks(),
                new CascadedDrops(),
                new GrantedRights(),
                new SessionTables(),
                new DropUnusedAccessors());
    }

    /** For finished routines. */
    static List<Pass> onRoutines() {
        return List.of(
                new Pass(
                        new EmptyArguments(),
                        new AssignSequenceValues(),
                        new BoundVariables(),
                        new TextOrder(),
                        new DateText()),
                new Pass(new DropIdleCode(), new CallableFunctions()),
                new Pass(new LiteralsWithHoles(), new OwnSearchPath()),
                new Pass(new CommitsUnderCallers(), new MarkPureFunctions(), new CheckerPragmas()));
    }
}
