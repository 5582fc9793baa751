package dev.sqlferry.cli.data.value;

/** A value cannot arrive as it is. The message says why. */
public final class Unfit extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Unfit(String reason) {
        super(reason, null, false, false);
    }
}
