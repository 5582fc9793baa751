package dev.sqlferry.grammar.teradata;

import static dev.sqlferry.grammar.parse.UtilityText.after;
import static dev.sqlferry.grammar.parse.UtilityText.has;

import dev.sqlferry.grammar.Excerpt;
import dev.sqlferry.grammar.ParsedUnit;
import dev.sqlferry.grammar.Placeholders;
import dev.sqlferry.grammar.SourceParser;
import dev.sqlferry.grammar.SourceText;
import dev.sqlferry.grammar.ast.Dml.Locked;
import dev.sqlferry.grammar.ast.Dml.Read;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Marks;
import dev.sqlferry.grammar.ast.Meta;
import dev.sqlferry.grammar.ast.Script.DataFile;
import dev.sqlferry.grammar.ast.Script.ExportRows;
import dev.sqlferry.grammar.ast.Script.LoadRows;
import dev.sqlferry.grammar.ast.Script.UnsupportedStatement;
import dev.sqlferry.grammar.ast.Statement;
import dev.sqlferry.grammar.parse.UtilityText;
import dev.sqlferry.grammar.parse.UtilityText.Unsupported;
import dev.sqlferry.grammar.parse.UtilityText.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a job of Teradata Parallel Transporter that runs DDL, or moves rows between one table and one delimited file. */
final class ParallelTransporter {
    private static final Pattern START =
            Pattern.compile("(?i)(?:\\s|/\\*(?s:.*?)\\*/|USING\\s+CHAR\\w*\\s+SET\\s+\\S+)*+DEFINE\\s+JOB\\b");

    private final UtilityText text;
    private final Placeholders placeholders;

    ParallelTransporter(Excerpt script, SourceParser parser, SourceText file, Placeholders placeholders) {
        this.text = new UtilityText(script, parser, file);
        this.placeholders = placeholders;
    }

    static boolean isJob(String script) {
        return START.matcher(script).lookingAt();
    }

    List<ParsedUnit> units() {
        List<Word> words = text.words();
        List<ParsedUnit> units = new ArrayList<>();
        int done = 0;
        for (int i = 0; i < words.size(); i++) {
            if (words.get(i).is("APPLY")) {
                List<Word> apply =
                        UtilityText.split(words.subList(i, words.size()), ";").get(0);
                if (i > done) {
                    units.add(text.unit(words.subList(done, i), UtilityText::withoutEffect));
                }
                units.addAll(apply(apply));
                done = i + apply.size();
            }
        }
        if (done == 0) {
            return List.of(text.unit(
                    words, () -> new UnsupportedStatement(Meta.NONE, "a job whose steps are in other files")));
        }
        return done < words.size()
                ? Lists.append(units, text.unit(words.subList(done, words.size()), UtilityText::withoutEffect))
                : units;
    }

    private List<ParsedUnit> apply(List<Word> apply) {
        List<Word> statements = Lists.filter(
                apply.stream().takeWhile(word -> !word.is("TO")).toList(), word -> !word.is("APPLY", "(", ")", ","));
        if (!has(apply, "SELECT") && !statements.isEmpty() && Lists.all(statements, Word::isQuoted)) {
            return Lists.map(
                    statements, statement -> text.unit(List.of(statement), () -> text.sql(text.unquoted(statement))));
        }
        return List.of(text.unit(apply, () -> {
            Word selected = after(apply, "SELECT");
            if (selected == null
                    || !(selected.is("*") || (!statements.isEmpty() && selectsFields(apply)))
                    || has(apply, "WHERE", "UNION")
                    || statements.size() > 1
                    || !Lists.all(statements, Word::isQuoted)) {
                throw new Unsupported("a step that does not apply one statement to all rows of one source");
            }
            return statements.isEmpty() ? export() : load(statements.get(0));
        }));
    }

    /** Whether the step selects fields by their own names, by which its statement then finds them. */
    private static boolean selectsFields(List<Word> apply) {
        List<Word> list = apply.stream()
                .dropWhile(word -> !word.is("SELECT"))
                .skip(1)
                .takeWhile(word -> !word.is("FROM"))
                .toList();
        return Lists.all(
                UtilityText.split(list, ","),
                item -> item.size() == 1 && item.get(0).text().matches("\\w+|\".*"));
    }

    /** The one value that the job gives an attribute. */
    private @Nullable Word attribute(String name) {
        List<Word> words = text.words();
        List<Word> values = IntStream.range(0, words.size() - 2)
                .filter(i -> words.get(i).is(name) && words.get(i + 1).is("="))
                .mapToObj(i -> words.get(i + 2))
                .toList();
        if (values.stream().map(Word::text).distinct().count() > 1) {
            throw new Unsupported("a job with several values of " + name);
        }
        return values.isEmpty() ? null : values.get(0);
    }

    private @Nullable String value(String attribute) {
        Word value = attribute(attribute);
        if (value == null) {
            return null;
        }
        return value.text().startsWith("@") ? placeholders.standIn(value.text(), true) : value.value();
    }

    private DataFile file() {
        String name = value("FileName");
        if (name == null
                || name.contains("*")
                || !"delimited".equalsIgnoreCase(value("Format"))
                || attribute("EscapeTextDelimiter") != null
                || attribute("TextDelimiterHex") != null) {
            throw new Unsupported("a job that does not read or write one delimited file");
        }
        String folder = Objects.requireNonNullElse(value("DirectoryPath"), "");
        String delimiter = Objects.requireNonNullElse(value("TextDelimiter"), "|");
        String quoting = Objects.requireNonNullElse(value("QuotedData"), "No");
        return DataFile.of(
                folder.isEmpty() || folder.endsWith("/") ? folder + name : folder + "/" + name,
                delimiter.equalsIgnoreCase("TAB") ? "\t" : delimiter,
                quoting.toUpperCase(Locale.ROOT).startsWith("N")
                        ? null
                        : Objects.requireNonNullElse(value("OpenQuoteMark"), "\""),
                UtilityText.number(attribute("SkipRows"), 0));
    }

    private Statement export() {
        Word select = attribute("SelectStmt");
        Statement sql = select != null && select.isQuoted() ? text.sql(text.unquoted(select)) : null;
        if (!((sql instanceof Locked locked ? locked.statement() : sql) instanceof Read read)) {
            throw new Unsupported("an export whose query is not in the job");
        }
        return new ExportRows(Meta.NONE, file(), read.query());
    }

    /** The Load operator drops duplicate rows, as FastLoad does. */
    private Statement load(Word statement) {
        List<Word> words = text.words();
        List<Integer> schemas = IntStream.range(1, words.size())
                .filter(i -> words.get(i).is("SCHEMA") && words.get(i - 1).is("DEFINE"))
                .boxed()
                .toList();
        if (schemas.size() != 1 || attribute("SelectStmt") != null) {
            throw new Unsupported("a load that does not read a file with one schema");
        }
        int open = IntStream.range(schemas.get(0), words.size())
                .filter(i -> words.get(i).is("("))
                .findFirst()
                .orElse(words.size());
        List<String> fields = Lists.map(
                UtilityText.split(UtilityText.inside(words, open), ","),
                field -> field.get(0).name());
        boolean isFast = IntStream.range(1, words.size())
                        .anyMatch(
                                i -> words.get(i).is("LOAD") && words.get(i - 1).is("TYPE"))
                || Lists.any(words, word -> Marks.shown(word.text()).equalsIgnoreCase("$LOAD"));
        return new LoadRows(Meta.NONE, file(), fields, text.sql(text.unquoted(statement)), isFast);
    }
}
