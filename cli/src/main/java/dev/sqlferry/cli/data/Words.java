package dev.sqlferry.cli.data;

/** Bits of English for messages. */
public final class Words {
    private Words() {}

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
