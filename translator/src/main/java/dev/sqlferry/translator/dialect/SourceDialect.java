package dev.sqlferry.translator.dialect;

import dev.sqlferry.api.Options;
import dev.sqlferry.api.SourceFile;
import dev.sqlferry.grammar.SourceParser;
import dev.sqlferry.translator.bind.Semantics;
import dev.sqlferry.translator.dynamic.DynamicSqlLibrary;
import dev.sqlferry.translator.engine.Pass;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capabilities;
import dev.sqlferry.translator.job.Schedule;
import dev.sqlferry.translator.job.SourceClient;
import java.util.List;

/** A dialect to convert from. Implementations are found with ServiceLoader, and must be cheap to create. */
public interface SourceDialect {
    /** Its name on the command line. */
    String name();

    /** Its name in messages. */
    String title();

    SourceParser parser();

    Semantics semantics(Options options);

    /** The rules that make its meaning explicit in neutral nodes. */
    List<Pass> passes();

    /** The program that runs its scripts. */
    SourceClient client();

    /** What its own scheduler runs, as far as these files say. */
    default List<Schedule> schedules(List<SourceFile> files) {
        return List.of();
    }

    /** The codes that its binder reports, which belong to no rule. */
    default List<RuleDoc> docs() {
        return List.of();
    }

    default DynamicSqlLibrary dynamicSqlLibrary() {
        return DynamicSqlLibrary.NONE;
    }

    /** The same where it depends on what the target can run. */
    default DynamicSqlLibrary dynamicSqlLibrary(Capabilities target) {
        return dynamicSqlLibrary();
    }

    /** Whether a definition commits the work before it. */
    default boolean commitsAtDdl() {
        return false;
    }

    /** Its data types as they are declared, for the documentation. */
    List<String> sampleTypes();

    /** The options with what all these files say of themselves. */
    default Options settled(Options options, List<SourceFile> files) {
        return options;
    }
}
