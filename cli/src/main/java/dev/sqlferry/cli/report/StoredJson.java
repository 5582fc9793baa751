package dev.sqlferry.cli.report;

import dev.sqlferry.api.SourceFile;
import dev.sqlferry.cli.workspace.Json;
import dev.sqlferry.cli.workspace.Refusal;
import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Lists;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** An object of a JSON report that was written earlier. A field that is absent or of another type is refused with {@code complaint}. */
record StoredJson(Map<?, ?> fields, String complaint) {
    private static final int FORMAT_VERSION = 1;

    /** {@code what} names the kind of report that the file must be. */
    static StoredJson read(Path path, String what) {
        SourceFile file = SourceFile.read(path.toString(), path, StandardCharsets.UTF_8);
        if (file.problem() != null) {
            throw new Refusal(path + ": " + file.problem());
        }
        String complaint = path + " is not " + what;
        try (JsonParser parser = new JsonFactory()
                .createParser(ObjectReadContext.empty(), new SourceText(file.name(), file.text()).text())) {
            StoredJson report = of(Json.read(parser), complaint);
            int version = report.number("formatVersion");
            if (version != FORMAT_VERSION) {
                throw new Refusal(
                        path + " has format version " + version + ", which this release of sqlferry does not read");
            }
            return report;
        } catch (JacksonException e) {
            throw new Refusal(complaint + ": " + e.getOriginalMessage());
        }
    }

    boolean has(String name) {
        return fields.containsKey(name);
    }

    String text(String name) {
        return field(name, String.class);
    }

    int number(String name) {
        return field(name, Number.class).intValue();
    }

    <E extends Enum<E>> E choice(String name, List<E> choices) {
        String word = text(name);
        E choice = Lists.find(choices, value -> TextReport.word(value).equals(word));
        if (choice == null) {
            throw new Refusal(complaint + ": '" + TextReport.printable(word) + "' is no " + name);
        }
        return choice;
    }

    List<StoredJson> objects(String name) {
        List<?> items = field(name, List.class);
        return Lists.map(items, item -> of(item, complaint));
    }

    private static StoredJson of(Object value, String complaint) {
        if (value instanceof Map<?, ?> fields) {
            return new StoredJson(fields, complaint);
        }
        throw new Refusal(complaint);
    }

    private <T> T field(String name, Class<T> type) {
        Object value = fields.get(name);
        if (value == null || !type.isInstance(value)) {
            throw new Refusal(complaint + ": it lacks '" + name + "'");
        }
        return type.cast(value);
    }
}
