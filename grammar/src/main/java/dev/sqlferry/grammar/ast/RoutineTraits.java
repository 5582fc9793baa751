package dev.sqlferry.grammar.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a routine runs.
 *
 * @param callersNames whether the source looks its names up in each caller's schema
 * @param emptyIsNull whether empty text that it is given counts as NULL
 * @param isPrivate whether only its own package calls it
 * @param definerPath if any, it runs with its owner's rights on the target too, and looks for names in these schemas
 * @param settings the target's SET clauses, without that word
 */
public record RoutineTraits(
        Purity purity,
        boolean nullOnNullInput,
        boolean ownersRights,
        boolean callersNames,
        boolean emptyIsNull,
        boolean isPrivate,
        List<String> definerPath,
        List<String> settings,
        @Nullable Stated stated) {

    /**
     * What the source states in the target's own terms.
     *
     * @param isSql whether its body is plain SQL, with no procedural code
     * @param place the nodes of a cluster that it runs on, as their keywords
     * @param parameters the settings that hold while it runs
     * @param kept the settings that keep the values that they had when it was created
     */
    public record Stated(
            boolean isSql,
            boolean isDefiner,
            @Nullable String place,
            List<Administration.SetParameter> parameters,
            List<String> kept) {}

    public RoutineTraits(
            Purity purity,
            boolean nullOnNullInput,
            boolean ownersRights,
            boolean callersNames,
            boolean emptyIsNull,
            boolean isPrivate,
            List<String> definerPath,
            List<String> settings) {
        this(purity, nullOnNullInput, ownersRights, callersNames, emptyIsNull, isPrivate, definerPath, settings, null);
    }

    public static RoutineTraits stated(Purity purity, boolean nullOnNullInput, Stated stated) {
        return new RoutineTraits(purity, nullOnNullInput, false, true, false, false, List.of(), List.of(), stated);
    }

    public boolean isSql() {
        return stated != null && stated.isSql();
    }

    public static final RoutineTraits NONE = new RoutineTraits(false, false, false);

    public RoutineTraits(boolean deterministic, boolean nullOnNullInput, boolean ownersRights) {
        this(
                deterministic ? Purity.SERIAL : Purity.NONE,
                nullOnNullInput,
                ownersRights,
                false,
                false,
                false,
                List.of(),
                List.of());
    }

    public boolean deterministic() {
        return purity.isImmutable();
    }

    public RoutineTraits withDeterministic(boolean value) {
        return withPurity(value ? Purity.SERIAL : Purity.NONE);
    }

    public RoutineTraits withPurity(Purity value) {
        return new RoutineTraits(
                value,
                nullOnNullInput,
                ownersRights,
                callersNames,
                emptyIsNull,
                isPrivate,
                definerPath,
                settings,
                stated);
    }

    /** For a source whose routines without their owner's rights use their callers' names, and that has no empty text. */
    public static RoutineTraits ofPlsql(boolean deterministic, boolean ownersRights) {
        return new RoutineTraits(
                deterministic ? Purity.SERIAL : Purity.NONE,
                false,
                ownersRights,
                !ownersRights,
                true,
                false,
                List.of(),
                List.of());
    }

    /** With what the package's specification says of it. */
    public RoutineTraits asMember(boolean hasOwnersRights, boolean isPublic) {
        return new RoutineTraits(
                purity,
                nullOnNullInput,
                hasOwnersRights,
                !hasOwnersRights,
                emptyIsNull,
                !isPublic,
                definerPath,
                settings);
    }

    public RoutineTraits withDefinerPath(List<String> path) {
        return new RoutineTraits(
                purity, nullOnNullInput, ownersRights, callersNames, emptyIsNull, isPrivate, path, settings);
    }

    public RoutineTraits withSetting(String clause) {
        return new RoutineTraits(
                purity,
                nullOnNullInput,
                ownersRights,
                callersNames,
                emptyIsNull,
                isPrivate,
                definerPath,
                Lists.append(settings, clause),
                stated);
    }
}
