package dev.sqlferry.translator.dialect;

import dev.sqlferry.api.Options;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.translator.analysis.Project;
import dev.sqlferry.translator.unit.BoundUnit;
import dev.sqlferry.translator.unit.UnitGroup;
import dev.sqlferry.translator.unit.UnitOutput;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What an {@link Installer} can ask about a run. */
public interface Installation {
    Options options();

    Project project();

    /** All units of the run, installed or not. */
    List<UnitGroup> units();

    /** Their outputs, with the target's names for the schemas. */
    List<UnitOutput> outputs();

    /** What is to be installed, in the order of the input. */
    List<UnitOutput> definitions();

    /** The definitions whose statements are wanted, and those that they need, in an order that loads. */
    List<UnitOutput> inLoadOrder(Predicate<Statement> isWanted);

    /** Whether a definition's text is written by hand. */
    boolean isOverride(UnitOutput definition);

    /** In its {@linkplain Installer#repeatable repeatable} form. */
    UnitOutput repeatable(UnitOutput definition);

    /** Prints a translated statement with a unit's comments and findings. */
    UnitOutput print(BoundUnit unit, Statement translated);

    /** Whether a unit's results depend on how the database orders text. */
    boolean ordersText(BoundUnit unit);

    /** A unit that orders text, as the last passes leave it under other settings. Null if that form is not exact. */
    @Nullable
    UnitOutput withSettings(BoundUnit unit, Options settings);

    ProjectScripts scripts();
}
