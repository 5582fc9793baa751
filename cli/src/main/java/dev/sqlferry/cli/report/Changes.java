package dev.sqlferry.cli.report;

import static dev.sqlferry.cli.workspace.Json.object;

import dev.sqlferry.api.Severity;
import dev.sqlferry.api.Unit;
import dev.sqlferry.cli.report.Snapshot.Entry;
import dev.sqlferry.cli.workspace.Inputs;
import dev.sqlferry.cli.workspace.Json;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.translator.project.run.ProjectTranslation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What became of each unit since the last of some earlier reports, and the trend over all of them. */
public final class Changes {
    /** In the order in which they are listed. */
    private enum Kind {
        WORSE,
        NEW,
        FIXED,
        /** Less is left to do, but it is not yet converted. */
        BETTER,
        REMOVED
    }

    /** {@code unit} is its index among today's. */
    private record Change(
            Kind kind, @Nullable Integer unit, @Nullable Entry was) {}

    private final List<Snapshot> trend;
    private final String since;
    private final List<Change> changes = new ArrayList<>();

    /** {@code earlier} has the oldest first, and is not empty. */
    public Changes(List<Snapshot> earlier, ProjectTranslation translation, Inputs inputs) {
        Snapshot now = Snapshot.of(translation, inputs);
        this.trend = Lists.append(earlier, now);
        this.since = Lists.last(earlier).name();
        UnitPairs pairs = new UnitPairs(Lists.last(earlier).units(), now.units());
        for (int i = 0; i < now.units().size(); i++) {
            Entry was = pairs.earlier(i);
            Unit.Outcome status = now.units().get(i).status();
            if (was == null || was.status() != status) {
                changes.add(new Change(kind(was, status), i, was));
            }
        }
        pairs.removed().forEach(was -> changes.add(new Change(Kind.REMOVED, null, was)));
        changes.sort(Comparator.comparing(Change::kind));
    }

    private static Kind kind(@Nullable Entry was, Unit.Outcome status) {
        if (was == null) {
            return Kind.NEW;
        }
        if (status == Unit.Outcome.CONVERTED) {
            return Kind.FIXED;
        }
        return status.compareTo(was.status()) > 0 ? Kind.WORSE : Kind.BETTER;
    }

    /** One line of counts. */
    public String summary() {
        List<Kind> kinds = Lists.map(changes, Change::kind);
        return "Since " + TextReport.printable(since) + ": "
                + String.join(
                        ", ",
                        Lists.map(
                                List.of(Kind.values()),
                                kind -> Collections.frequency(kinds, kind) + " " + TextReport.word(kind)));
    }

    Json.Fields forPage() {
        return object("since", since)
                .with("trend", Lists.map(trend, Changes::counts))
                .with("units", Lists.map(changes, Changes::fields));
    }

    private static Json.Fields counts(Snapshot snapshot) {
        List<Unit.Outcome> statuses = Lists.map(snapshot.units(), Entry::status);
        return object("name", snapshot.name())
                .with("units", Lists.map(Progress.STATUSES, status -> Collections.frequency(statuses, status)))
                .with("manual", Collections.frequency(snapshot.findings(), Severity.MANUAL))
                .with("review", Collections.frequency(snapshot.findings(), Severity.REVIEW));
    }

    private static Json.Fields fields(Change change) {
        Json.Fields fields = object("change", TextReport.word(change.kind())).with("unit", change.unit());
        Entry was = change.was();
        return was == null
                ? fields
                : fields.with(
                        "was",
                        object("path", was.file())
                                .with("line", was.line())
                                .with("kind", was.kind())
                                .with("name", was.name())
                                .with("status", TextReport.word(was.status())));
    }
}
