package dev.sqlferry.translator.project.workspace;

import dev.sqlferry.translator.project.parse.Words;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What one file defines and uses. It depends on the file's text and the options alone, so it can be stored. */
public final class Outline {
    final int[] offered;
    final int[] words;

    /** A run looks into few files, so their parts stay packed. */
    private final int[] packedParts;

    /** The code points of what the file would call the whole conversion. */
    private final int[] proposedName;

    private Outline(int[] offered, int[] words, int[] packedParts, int[] proposedName) {
        this.proposedName = proposedName;
        this.offered = offered;
        this.words = words;
        this.packedParts = packedParts;
    }

    public static Outline of(List<Part> parts) {
        IntStream.Builder offered = IntStream.builder();
        IntStream.Builder words = IntStream.builder();
        IntStream.Builder packed = IntStream.builder();
        for (Part part : parts) {
            part.offers.forEach(offer -> offered.add(offer.name()));
            for (int word : part.words) {
                words.add(word);
            }
            part.write(packed);
        }
        return new Outline(
                Words.distinct(offered.build().toArray()),
                Words.distinct(words.build().toArray()),
                packed.build().toArray(),
                new int[0]);
    }

    public Outline proposing(String name) {
        return new Outline(offered, words, packedParts, name.codePoints().toArray());
    }

    public String proposedName() {
        return new String(proposedName, 0, proposedName.length);
    }

    /** Reads what {@link #write(IntBuffer)} wrote. */
    public static Outline read(IntBuffer in) {
        return new Outline(array(in), array(in), array(in), array(in));
    }

    public void write(IntBuffer out) {
        for (int[] array : List.of(offered, words, packedParts, proposedName)) {
            out.put(array.length).put(array);
        }
    }

    /** How many numbers {@link #write(IntBuffer)} writes. */
    public int size() {
        return 4 + offered.length + words.length + packedParts.length + proposedName.length;
    }

    List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        for (IntBuffer in = IntBuffer.wrap(packedParts); in.hasRemaining(); ) {
            parts.add(Part.read(in));
        }
        return parts;
    }

    static void write(int[] array, IntStream.Builder out) {
        out.add(array.length);
        for (int value : array) {
            out.add(value);
        }
    }

    static int[] array(IntBuffer in) {
        int[] array = new int[in.get()];
        in.get(array);
        return array;
    }
}
