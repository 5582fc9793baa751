package dev.sqlferry.cli.reconcile;

import dev.sqlferry.cli.data.ColumnPair;
import dev.sqlferry.cli.data.TablePair;
import dev.sqlferry.cli.reconcile.Idiom.Phrase;
import dev.sqlferry.cli.script.Token;
import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.TypeKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One system's queries for a checksum of each text column. Each value is weighed by a number that comes from its row's key,
 * so values that change places are noticed too. If the source has no hash that the target has, each character is weighed.
 */
final class Checksums {
    /** A prime whose cubes fit 64 bits, and are all different. */
    private static final int WEIGHTS = 999_983;
    /** A prime that a spreadsheet keeps whole. */
    private static final long MODULUS = 999_999_999_989L;

    private static final int LARGE_OBJECT_CHARACTERS = 1000;
    private static final int MOST_POSITIONS = 10_000;
    private static final int KEY_CHARACTERS = 32;
    private static final int COLUMNS_FOR_NO_KEY = 2;

    private final Idiom idiom;
    private final Summaries summaries;
    private final boolean byCharacter;

    Checksums(Idiom idiom, Idiom source) {
        this.idiom = idiom;
        this.summaries = new Summaries(idiom, source);
        this.byCharacter = source.has(Phrase.LACKS_HASH);
    }

    List<String> queries(TablePair table, @Nullable ColumnPair day) {
        List<ColumnPair> texts = Lists.filter(table.columns(), column -> Measure.of(column) == Measure.LENGTH);
        return Lists.map(Summaries.inBatches(texts), columns -> query(table, columns, day));
    }

    private String query(TablePair table, List<ColumnPair> columns, @Nullable ColumnPair day) {
        List<String> items = new ArrayList<>(List.of(anchor(table) + " AS anchor"));
        if (day != null) {
            items.add(summaries.group(day) + " AS business_day");
        }
        List<String> texts = Lists.generate(columns.size(), i -> "text_" + (i + 1));
        for (int i = 0; i < texts.size(); i++) {
            items.add(text(columns.get(i)) + " AS " + texts.get(i));
        }
        String rows = "(\n        SELECT\n            " + String.join(",\n            ", items) + "\n        FROM "
                + summaries.name(table) + "\n    ) r";
        Unpivot query = new Unpivot(idiom, byCharacter ? withPositions(rows, columns, texts) : rows);
        String date = day == null ? "'all'" : "COALESCE(" + query.summary("day", "business_day") + ", 'none')";
        String seed = byCharacter ? mod("anchor * 7919 + place", WEIGHTS) : "anchor";
        String weight = "(1 + " + mod(String.join(" * ", Collections.nCopies(3, seed)), WEIGHTS) + ")";
        Map<Integer, String> totals = new TreeMap<>();
        for (int i = 0; i < texts.size(); i++) {
            int row = query.row(columns.get(i).label(), Measure.CHECKSUM.word());
            String code = byCharacter ? character(texts.get(i), "place") : hash(texts.get(i));
            String sum = "SUM(" + idiom.widened(code + " * " + weight, 0) + ")";
            totals.put(row, query.summary("total_" + row, idiom.say(Phrase.TEXT, idiom.widened(mod(sum, MODULUS), 0))));
        }
        return query.sql(
                Summaries.HEADINGS,
                List.of(
                        Token.literal(table.label()),
                        date,
                        Unpivot.FIRST_LABEL,
                        Unpivot.SECOND_LABEL,
                        Unpivot.choice(totals),
                        "0",
                        "0",
                        "0",
                        "0"),
                day == null ? null : "business_day");
    }

    /** Each row once for each place in its longest text. */
    private String withPositions(String rows, List<ColumnPair> columns, List<String> texts) {
        List<String> lengths = Lists.map(texts, text -> "COALESCE(" + idiom.say(Phrase.LENGTH, text) + ", 0)");
        return idiom.say(
                Phrase.POSITIONS,
                rows,
                String.join(", ", lengths),
                String.join(" OR ", Lists.map(lengths, length -> "place <= " + length)),
                columns.stream().mapToInt(this::characters).max().orElseThrow());
    }

    /** How many of a column's characters count. */
    private int characters(ColumnPair column) {
        if (column.type().is(TypeKind.CLOB)) {
            return LARGE_OBJECT_CHARACTERS;
        }
        return column.type().length() > 0 ? Math.min(column.type().length(), MOST_POSITIONS) : MOST_POSITIONS;
    }

    private String text(ColumnPair column) {
        String name = summaries.name(column);
        boolean isCut = byCharacter
                ? characters(column) != column.type().length()
                : column.type().is(TypeKind.CLOB) && summaries.sourceHas(Phrase.HASHES_NO_LARGE_OBJECT);
        String start = isCut ? idiom.say(Phrase.START, name, characters(column)) : name;
        String text = idiom.say(Phrase.UNICODE, start, characters(column));
        return summaries.ignoresBlanks(column) ? idiom.say(Phrase.TRIMMED, text) : text;
    }

    /** A number below {@link #WEIGHTS} that tells the row from most others. */
    private String anchor(TablePair table) {
        List<ColumnPair> usable = Lists.filter(table.columns(), Checksums::canAnchor);
        List<ColumnPair> key = Lists.filter(usable, column -> table.key().contains(column.label()));
        List<ColumnPair> columns = key.isEmpty() ? usable.subList(0, Math.min(COLUMNS_FOR_NO_KEY, usable.size())) : key;
        return idiom.say(Phrase.WHOLE, columns.isEmpty() ? "0" : mixed(Lists.map(columns, this::number)));
    }

    private static boolean canAnchor(ColumnPair column) {
        return switch (Measure.of(column)) {
            case EXACT -> column.sourceScale() <= 0;
            case LENGTH -> !column.type().is(TypeKind.CLOB);
            case DATE, TIMESTAMP -> !column.type().is(TypeKind.TIMESTAMP_TZ);
            case FLOAT, CHECKSUM, OTHER -> false;
        };
    }

    private String number(ColumnPair column) {
        Measure measure = Measure.of(column);
        if (measure == Measure.LENGTH) {
            String text = text(column);
            return byCharacter
                    ? mixed(Lists.generate(
                            Math.min(KEY_CHARACTERS, characters(column)),
                            i -> character(text, Integer.toString(i + 1))))
                    : hash(text);
        }
        String value = summaries.value(column, measure);
        String whole = measure == Measure.EXACT ? value : idiom.say(Phrase.DAY_NUMBER, value);
        return "COALESCE(" + idiom.say(Phrase.WHOLE, "FLOOR(ABS(" + mod(whole, WEIGHTS) + "))") + ", 0)";
    }

    /** The numbers as the digits of one, in a large base. */
    private String mixed(List<String> numbers) {
        List<String> terms = new ArrayList<>();
        long factor = 1;
        for (String number : numbers) {
            terms.add(factor == 1 ? number : number + " * " + factor);
            factor = factor * 65_599 % WEIGHTS;
        }
        return mod(String.join("\n                + ", terms), WEIGHTS);
    }

    private String hash(String text) {
        return orZero(text, "1", idiom.say(Phrase.HASH, text));
    }

    private String character(String text, String place) {
        return orZero(text, place, idiom.say(Phrase.WHOLE, idiom.say(Phrase.CODE, text, place)));
    }

    private String orZero(String text, String length, String number) {
        return "CASE WHEN " + idiom.say(Phrase.LENGTH, text) + " >= " + length + " THEN " + number + " ELSE 0 END";
    }

    private String mod(String value, long modulus) {
        return idiom.say(Phrase.MOD, value, modulus);
    }
}
