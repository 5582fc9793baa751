package dev.sqlferry.rules.target.postgres.plpgsql;

import dev.sqlferry.grammar.ast.Ddl.Routine;
import dev.sqlferry.translator.engine.Rule;
import dev.sqlferry.translator.engine.Signatures;
import dev.sqlferry.translator.finding.RuleDoc;
import dev.sqlferry.translator.ir.Capability;
import java.util.List;

/** Reports a routine whose new signature leaves the old one behind. */
public final class OldOverloads extends Rule {
    public OldOverloads() {
        super(new RuleDoc(
                "old-overload",
                "A routine that its own file defines again with other parameters is dropped first. One that a later file defines so is reported, with the DROP that removes the earlier one.",
                "The source replaces a routine of the same name. The target keeps both, so a call may reach the old one.",
                "Run the DROP before the new definition.",
                """
            REPLACE PROCEDURE greet (IN times INTEGER) BEGIN END;
            REPLACE PROCEDURE greet (IN times INTEGER, IN pause INTEGER) BEGIN END;"""));

        on(Routine.class, (routine, context) -> {
            Signatures signatures = Signatures.of(context);
            if (!(context.boundUnit() instanceof Routine bound)
                    || !bound.name().equals(routine.name())
                    || context.project().isHoisted(bound)
                    || signatures.isOverloaded(bound)) {
                return routine;
            }
            List<String> own = Signatures.types(bound, context.spelling());
            for (Routine earlier : signatures.inEarlierFiles(bound)) {
                List<String> old = Signatures.types(earlier, context.spelling());
                if (!old.equals(own)) {
                    context.review(
                            doc(),
                            routine,
                            "an earlier definition has other parameters, and stays beside this one; remove it with DROP "
                                    + (context.spelling().has(Capability.PROCEDURES) ? "ROUTINE" : "FUNCTION")
                                    + " IF EXISTS "
                                    + context.nameInText(bound.name()) + "(" + String.join(", ", old) + ")");
                }
            }
            return routine;
        });
    }
}
