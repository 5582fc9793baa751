package dev.sqlferry.translator.project.parse;

import dev.sqlferry.api.Severity;
import dev.sqlferry.grammar.ParsedUnit;
import dev.sqlferry.grammar.Placeholders;
import dev.sqlferry.grammar.SourceParser;
import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.FreshNames;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Script.ClientCommand;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.grammar.shell.ClientCall;
import dev.sqlferry.grammar.shell.ClientCall.Mention;
import dev.sqlferry.grammar.shell.ClientCalls;
import dev.sqlferry.grammar.shell.HereDocument;
import dev.sqlferry.grammar.shell.ShellScript;
import dev.sqlferry.translator.finding.CoreDocs;
import dev.sqlferry.translator.job.Client;
import dev.sqlferry.translator.job.JobUnit;
import dev.sqlferry.translator.job.ScriptFiles;
import dev.sqlferry.translator.job.SourceClient;
import dev.sqlferry.translator.project.parse.TargetCall.Edit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A shell script. Its clients and their here-documents are converted in place, and the rest is kept. */
public final class Wrapper {
    /** The name of a client command that stands for a place in the script. Its words are the scripts that it runs. */
    public static final String COMMAND = "SHELL";

    /** It takes the command behind it as its arguments, and ends the script even from a pipeline or a substitution. */
    private static final String MARKER =
            "sh -c 'echo \"sqlferry: manual " + CoreDocs.WRAPPER.code() + "\" >&2; kill \"$0\"; exit 3' $$ ";

    private static final String MASK = "xxxxxxxx";

    private final SourceText source;
    private final List<TargetCall> calls = new ArrayList<>();
    private final List<Mention> mentions = new ArrayList<>();
    private final List<HereDocument> documents;
    private final List<Span> passwords;
    private final Set<HereDocument> withoutHeadings = new HashSet<>();

    Wrapper(SourceText source, ScriptFiles files) {
        this.source = source;
        ClientCalls found = ClientCalls.in(ShellScript.parse(source.text()));
        mentions.addAll(found.mentions());
        for (ClientCall call : found.calls()) {
            TargetCall target = new TargetCall(call, source, files);
            String problem = target.problem();
            if (problem == null) {
                calls.add(target);
            } else {
                mentions.add(new Mention(call.start(), call.span(), problem));
            }
        }
        this.documents = calls.stream()
                .flatMap(target -> target.call().documents().stream())
                .distinct()
                .toList();
        List<Span> replaced = Lists.concat(
                Lists.map(documents, HereDocument::body),
                calls.stream()
                        .flatMap(target -> target.call().dropped().stream())
                        .toList());
        this.passwords =
                Lists.filter(source.passwords(), password -> !Lists.any(replaced, span -> span.contains(password)));
    }

    public SourceText source() {
        return source;
    }

    public boolean holdsOneJob() {
        return calls.size() == 1 && documents.size() == 1 && calls.get(0).call().script() == null;
    }

    /** A unit for each use of a client, those of each here-document, and one for each password. */
    List<ParsedUnit> units(SourceParser parser, SourceClient client, Placeholders placeholders) {
        List<ParsedUnit> units = new ArrayList<>();
        calls.forEach(target -> units.add(command(target.call().span(), target.scriptsRun())));
        mentions.forEach(mention -> units.add(command(placeOf(mention), List.of())));
        passwords.forEach(password -> units.add(command(password, List.of())));
        for (HereDocument document : documents) {
            Placeholders left = document.expands() ? placeholders.withoutDollars() : placeholders;
            List<ParsedUnit> own = Lists.filter(
                    parser.parseScript(document.text(source, placeholders), source, left),
                    unit -> document.body().contains(unit.span()));
            if (Lists.any(
                    own, unit -> unit.statement() instanceof ClientCommand command && client.hidesHeadings(command))) {
                withoutHeadings.add(document);
            }
            units.addAll(own);
        }
        units.sort(Comparator.comparingInt(unit -> unit.span().start()));
        return units;
    }

    private Span placeOf(Mention mention) {
        Span span = mention.span();
        return new Span(
                span.start(), Math.min(span.end(), source.lineAt(span.start()).end()));
    }

    private static ParsedUnit command(Span span, List<String> scripts) {
        return new ParsedUnit(span, ClientCommand.of(span, COMMAND, scripts), null, List.of());
    }

    private static boolean isOfTheShell(ParsedUnit unit) {
        return unit.statement() instanceof ClientCommand command
                && command.name().equals(COMMAND);
    }

    /** The units of each here-document. Those of the shell get their findings here. */
    public List<List<JobUnit>> jobs(List<JobUnit> units, Client client) {
        Map<Span, String> refusals = new HashMap<>();
        mentions.forEach(mention -> refusals.put(placeOf(mention), mention.reason()));
        for (JobUnit unit : Lists.filter(units, each -> isOfTheShell(each.parsed()))) {
            String refusal = refusals.get(unit.span());
            if (refusal != null) {
                unit.refuse(CoreDocs.WRAPPER, refusal);
            } else if (passwords.contains(unit.span())) {
                unit.review(CoreDocs.WRAPPER, "a password has been taken out of this line");
            } else {
                unit.once(
                        CoreDocs.WRAPPER,
                        Severity.REVIEW,
                        "the client now connects as its environment says, lays out its output in its own way, and fails with status "
                                + client.failureStatus());
            }
        }
        return Lists.map(
                documents,
                document -> Lists.filter(
                        units, unit -> document.body().contains(unit.span()) && !isOfTheShell(unit.parsed())));
    }

    /** {@code scripts} gives the converted text, with its marks, of the units in a range. */
    public String converted(Client client, Function<Span, String> scripts) {
        List<Edit> edits = new ArrayList<>(Lists.map(passwords, password -> new Edit(password, MASK)));
        mentions.stream()
                .filter(mention -> mention.start() >= 0)
                .forEach(mention -> edits.add(new Edit(new Span(mention.start(), mention.start()), MARKER)));
        calls.forEach(target ->
                edits.addAll(target.edits(client, !Lists.any(target.call().documents(), withoutHeadings::contains))));
        documents.forEach(document -> edits.addAll(edits(document, scripts.apply(document.body()))));
        edits.sort(Comparator.comparingInt((Edit edit) -> edit.place().start())
                .thenComparingInt(edit -> edit.place().end()));
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (Edit edit : edits.stream().distinct().toList()) {
            // What lies inside a replaced range has gone with it.
            if (edit.place().start() >= done) {
                text.append(source.text(), done, edit.place().start()).append(edit.text());
                done = edit.place().end();
            }
        }
        return text.append(source.text(), done, source.text().length()).toString();
    }

    private List<Edit> edits(HereDocument document, String body) {
        Edit contents = new Edit(document.body(), document.bodyFor(body));
        if (!document.quote().isEmpty()) {
            // Some shells' echo reads the backslashes of a client's commands.
            return List.of(new Edit(document.opening(), "printf '%s'"), contents);
        }
        String written = source.quote(document.closing());
        Set<String> lines = body.lines().map(String::strip).collect(Collectors.toSet());
        if (written.isEmpty() || !lines.contains(written)) {
            return List.of(contents);
        }
        String delimiter = FreshNames.unlike(written, lines::contains);
        return List.of(new Edit(document.opening(), delimiter), contents, new Edit(document.closing(), delimiter));
    }
}
