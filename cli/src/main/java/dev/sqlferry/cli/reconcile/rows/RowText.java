package dev.sqlferry.cli.reconcile.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sqlferry.cli.data.Table;
import dev.sqlferry.cli.data.value.Column;
import dev.sqlferry.cli.data.value.Form;
import dev.sqlferry.grammar.ast.Lists;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The text of a row that is hashed, both in SQL and here. Each value that could hold a bar is given with its length, so no two
 * rows have one text. Where an engine limits the length of text, runs of values are replaced by their hashes.
 */
final class RowText {
    static final String MIDNIGHT = " 00:00:00";

    private static final String NULL = "~";
    private static final int HASH_WIDTH = 33;
    private static final int WIDEST_SHORT_VALUE = 70;

    private final List<Table.Field> fields;
    private final int limit;
    private final boolean[] isSized;
    private final long[] widths;

    RowText(List<Table.Field> fields, int limit) {
        this.fields = fields;
        this.limit = limit;
        isSized = new boolean[fields.size()];
        widths = new long[fields.size()];
        for (int i = 0; i < widths.length; i++) {
            Column source = fields.get(i).source();
            Form form = fields.get(i).target().form();
            isSized[i] = form.isText() || form == Form.OTHER;
            long length = source.form() == Form.BYTES ? 2000 : source.length();
            boolean isShort = !source.form().isText() && source.form() != Form.BYTES;
            widths[i] = isShort || limit == Integer.MAX_VALUE ? WIDEST_SHORT_VALUE : 4 * length + 8;
        }
    }

    /** A value's canonical text, as it is hashed. Engines print floats differently, and may hold a date as a timestamp. */
    static String of(Form form, String value) {
        return switch (form) {
            case REAL -> HexFormat.of().toHexDigits(Float.floatToIntBits(Float.parseFloat(value)));
            case DOUBLE -> HexFormat.of().toHexDigits(Double.doubleToLongBits(Double.parseDouble(value)));
            case DATE -> value + MIDNIGHT;
            default -> value;
        };
    }

    /** The SQL for the hash, or null if the engine cannot word one of the columns. */
    @Nullable
    String hash(Hashing engine, Function<Table.Field, Column> side) {
        List<String> pieces = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            Column column = side.apply(fields.get(i));
            String text = engine.text(column);
            if (text == null) {
                return null;
            }
            pieces.add(engine.orElse(column, piece(i, text, engine::sized, engine::md5), NULL));
        }
        return fold(pieces, " || '|' || ", engine::md5);
    }

    /** The hash of values in the target's forms. */
    String hash(List<@Nullable String> values) {
        List<String> pieces = new ArrayList<>(values.size());
        for (int i = 0; i < values.size(); i++) {
            String value = values.get(i);
            pieces.add(
                    value == null
                            ? NULL
                            : piece(i, of(fields.get(i).target().form(), value), RowText::sized, RowText::md5));
        }
        return fold(pieces, "|", RowText::md5);
    }

    static MessageDigest digest(String algorithm) {
        try {
            return MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private String piece(int index, String text, UnaryOperator<String> sized, UnaryOperator<String> md5) {
        if (widths[index] > limit) {
            return md5.apply(text);
        }
        return isSized[index] ? sized.apply(text) : text;
    }

    private String fold(List<String> pieces, String separator, UnaryOperator<String> md5) {
        List<String> hashes = new ArrayList<>();
        int first = 0;
        long width = 0;
        for (int i = 0; i < pieces.size(); i++) {
            long own = widths[i] > limit ? HASH_WIDTH : widths[i];
            if (width + own > limit) {
                hashes.add(md5.apply(String.join(separator, pieces.subList(first, i))));
                first = i;
                width = 0;
            }
            width += own;
        }
        String last = md5.apply(String.join(separator, pieces.subList(first, pieces.size())));
        return hashes.isEmpty() ? last : md5.apply(String.join(separator, Lists.append(hashes, last)));
    }

    private static String sized(String text) {
        return text.codePointCount(0, text.length()) + ":" + text;
    }

    private static String md5(String text) {
        return HexFormat.of().formatHex(digest("MD5").digest(text.getBytes(UTF_8)));
    }
}
