package dev.sqlferry.translator.dialect;

import dev.sqlferry.api.Options;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.settings.Setting;
import java.util.List;

/** A language that runs the control flow, and sends plain SQL to a target. Implementations are found with ServiceLoader. */
public interface Host {
    Setting SETTING =
            Setting.text("host", "", "The language that runs routines and jobs in the target's place: python.");

    Setting PACKAGE =
            Setting.text("host-package", "converted", "The name of the package that a host's modules are in.");

    /** Ends the message of a finding on code that a host can run. */
    String ADVICE = "; try --host python";

    /** Its name on the command line. */
    String name();

    /** The target of a run under this host. It throws IllegalArgumentException if it has no client for the engine. */
    TargetDialect around(TargetDialect engine, Options options);

    /** The codes that it reports. */
    List<RuleDoc> docs();
}
