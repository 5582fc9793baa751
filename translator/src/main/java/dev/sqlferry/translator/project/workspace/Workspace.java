package dev.sqlferry.translator.project.workspace;

import dev.sqlferry.api.Options;
import dev.sqlferry.api.SourceFile;
import dev.sqlferry.api.Translation;
import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.translator.dialect.Dialects;
import dev.sqlferry.translator.job.ScriptFiles;
import dev.sqlferry.translator.project.parse.ConversionName;
import dev.sqlferry.translator.project.parse.FileParser;
import dev.sqlferry.translator.project.parse.ParsedFile;
import dev.sqlferry.translator.project.run.Pipeline;
import dev.sqlferry.translator.project.run.Workers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Converts a few files within their project. Of the other files it parses only the statements that bear on those, so
 * the cost follows what they use, and not the size of the project. For one thread at a time.
 */
public final class Workspace {
    private final Options options;

    /** The trees of the last run and no others. From one keystroke to the next, only one file's text changes. */
    private Map<String, Parsed> lastParsed = Map.of();

    private IdentityHashMap<Member, SourceFile> lastRead = new IdentityHashMap<>();

    /** A file of the project, which is read only if it is needed. */
    public record Member(String name, Supplier<Outline> outline, Supplier<SourceFile> content) {}

    private record Parsed(String text, ParsedFile file) {}

    public Workspace(Options options) {
        this.options = options;
    }

    public List<Outline> outline(List<Supplier<SourceFile>> files) {
        Function<SourceFile, ParsedFile> parser = pipeline(options).parser(List.of())::parse;
        try (Workers workers = new Workers()) {
            return workers.map(files, file -> outline(file.get(), parser));
        }
    }

    /**
     * Translates and reports the {@code wanted} files alone. They take the places of the members with their names.
     *
     * @param project is asked once the wanted files are parsed, so that it can be loaded meanwhile
     */
    public Translation convert(List<SourceFile> wanted, Supplier<List<Member>> project) {
        Map<String, Parsed> parsed = new ConcurrentHashMap<>();
        boolean needsOthers = Lists.any(wanted, this::dependsOnOthers);
        FileParser files = pipeline(options).parser(needsOthers ? withOthers(wanted, project.get()) : wanted);
        Function<SourceFile, ParsedFile> parser = remembering(files::parse, parsed);
        List<Outline> outlines;
        try (Workers workers = new Workers()) {
            outlines = workers.map(wanted, file -> outline(file, parser));
        }
        Map<String, Member> members = new LinkedHashMap<>();
        project.get().forEach(member -> members.put(member.name(), member));
        for (int i = 0; i < wanted.size(); i++) {
            SourceFile file = wanted.get(i);
            Outline outline = outlines.get(i);
            members.put(file.name(), new Member(file.name(), () -> outline, () -> file));
        }
        Set<String> names = Set.copyOf(Lists.map(wanted, SourceFile::name));
        List<SourceFile> inputs = inputs(List.copyOf(members.values()), names);
        Options named = ConversionName.given(
                options,
                members.values().stream().map(member -> member.outline().get().proposedName()));
        Translation translation = pipeline(named)
                .run(
                        inputs,
                        file -> names.contains(file.name()),
                        needsOthers ? files.files() : new ScriptFiles(inputs),
                        files.sourceParser(),
                        parser);
        lastParsed = parsed;
        return translation;
    }

    /** The passages of a file that was wanted in the last run, which gave {@code translation}. */
    public List<Passage> passages(String file, Translation translation) {
        Parsed parsed = lastParsed.get(file);
        return parsed == null
                ? List.of()
                : Passage.of(
                        parsed.file().text(),
                        parsed.file().units(),
                        Lists.filter(translation.units(), unit -> unit.file().equals(file)));
    }

    private List<SourceFile> withOthers(List<SourceFile> wanted, List<Member> project) {
        IdentityHashMap<Member, SourceFile> read = new IdentityHashMap<>();
        Map<String, SourceFile> files = new LinkedHashMap<>();
        for (Member member : project) {
            SourceFile known = lastRead.get(member);
            SourceFile file = known != null ? known : member.content().get();
            read.put(member, file);
            files.put(member.name(), file);
        }
        lastRead = read;
        wanted.forEach(file -> files.put(file.name(), file));
        return List.copyOf(files.values());
    }

    private static List<SourceFile> inputs(List<Member> members, Set<String> wanted) {
        Set<Integer> positions = new HashSet<>();
        for (int i = 0; i < members.size(); i++) {
            if (wanted.contains(members.get(i).name())) {
                positions.add(i);
            }
        }
        Selection selection = new Selection(
                Lists.map(members, Member::name),
                Lists.map(members, member -> member.outline().get()),
                positions);
        List<SourceFile> inputs = new ArrayList<>();
        for (int i = 0; i < members.size(); i++) {
            if (positions.contains(i)) {
                inputs.add(members.get(i).content().get());
            } else if (selection.needs(i)) {
                SourceFile file = members.get(i).content().get();
                inputs.add(SourceFile.of(file.name(), selection.excerpt(i, new SourceText(file.name(), file.text()))));
            }
        }
        return inputs;
    }

    private boolean dependsOnOthers(SourceFile file) {
        return FileParser.dependsOnOthers(file, Dialects.source(options.from()));
    }

    private Function<SourceFile, ParsedFile> remembering(
            Function<SourceFile, ParsedFile> parser, Map<String, Parsed> parsed) {
        return file -> {
            Parsed known = parsed.getOrDefault(file.name(), lastParsed.get(file.name()));
            Parsed current = known != null
                            && known.text().equals(file.text())
                            && (parsed.containsKey(file.name()) || !dependsOnOthers(file))
                    ? known
                    : new Parsed(file.text(), parser.apply(file));
            parsed.put(file.name(), current);
            return current.file();
        };
    }

    private static Outline outline(SourceFile file, Function<SourceFile, ParsedFile> parser) {
        if (file.problem() != null) {
            return Outline.of(List.of()).proposing(ConversionName.NOTHING);
        }
        ParsedFile parsed = parser.apply(file);
        return Outliner.of(parsed).proposing(ConversionName.proposedBy(parsed));
    }

    private static Pipeline pipeline(Options options) {
        return new Pipeline(options, (done, total) -> {});
    }
}
