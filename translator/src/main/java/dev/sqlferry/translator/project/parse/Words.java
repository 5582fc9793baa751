package dev.sqlferry.translator.project.parse;

import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.translator.catalog.FilePaths;
import java.util.Arrays;

/**
 * Names as numbers, whatever their letter case. Two names may share a number, and a column may be taken for a table. Either
 * only brings in a statement that was not needed.
 */
public final class Words {
    private Words() {}

    /** The number of a name. One with blanks in it goes by its first word. */
    public static int of(String name) {
        int[] words = inOrder(name.toCharArray(), 0, name.length());
        return words.length == 0 ? 0 : words[0];
    }

    /** What a file goes by if it may change the default schema of a script that runs it. */
    public static int ofSceneSetter(String path) {
        return FilePaths.lastName(path).hashCode();
    }

    /** What the scripts that run a file go by. */
    public static int ofCallerOf(String path) {
        return ~ofSceneSetter(path);
    }

    /** The distinct words in a range of text, sorted. Those in literals count, since they may be dynamic SQL. */
    public static int[] in(char[] text, Span span) {
        return distinct(inOrder(text, span.start(), span.end()));
    }

    public static boolean mentions(String text, String name) {
        return contains(in(text.toCharArray(), new Span(0, text.length())), of(name));
    }

    /** Sorts {@code words} in passing. */
    public static int[] distinct(int[] words) {
        Arrays.sort(words);
        int count = 0;
        for (int word : words) {
            if (count == 0 || words[count - 1] != word) {
                words[count++] = word;
            }
        }
        return Arrays.copyOf(words, count);
    }

    public static boolean contains(int[] sorted, int word) {
        return Arrays.binarySearch(sorted, word) >= 0;
    }

    private static int[] inOrder(char[] text, int start, int end) {
        int[] words = new int[(end - start + 1) / 2];
        int count = 0;
        for (int i = start; i < end; i++) {
            if (isLetter(text[i])) {
                int word = 0;
                for (; i < end && isLetter(text[i]); i++) {
                    word = 31 * word + Character.toLowerCase(text[i]);
                }
                words[count++] = word;
            }
        }
        return Arrays.copyOf(words, count);
    }

    private static boolean isLetter(char c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == '$' || c == '#';
    }
}
