package dev.sqlferry.cli.data;

import dev.sqlferry.cli.workspace.Refusal;
import dev.sqlferry.grammar.ast.Lists;
import java.util.List;
import java.util.regex.Pattern;

/** Finds passwords in addresses, so that they are refused on the command line and masked in what is extracted. */
public final class Secrets {
    /** Teradata's ENCRYPTED_PASSWORD names files, and holds no password. */
    private static final Pattern IN_ADDRESS = Pattern.compile(
            "(?i)((?:pass(?:word|wd)?|pwd|secret|token|credentials|logdata|(?:secret|access)[._]?key)\\s*=\\s*)"
                    + "(?!ENCRYPTED_PASSWORD\\()(?:''[^']+''|'[^']+'|[^&;,'\\s]+)"
                    + "|(://[^/:@\\[\\s]*:)(?!\\d+[/?,;])[^\\s']*(?=@)"
                    + "|(jdbc:oracle:\\w+:[^/@]+/).+(?=@)");

    private Secrets() {}

    public static boolean areIn(String address) {
        return IN_ADDRESS.matcher(address).find();
    }

    public static String masked(String address) {
        return IN_ADDRESS.matcher(address).replaceAll("$1$2$3***");
    }

    /** Comes before the arguments are parsed, since a complaint about one would repeat it. */
    public static void refuseIn(List<String> arguments) {
        if (Lists.any(arguments, word -> areIn(word) || word.matches("--?[\\w-]*password"))) {
            throw new Refusal(
                    "a password on the command line can be seen by others; put it in SQLFERRY_SOURCE_PASSWORD or"
                            + " SQLFERRY_TARGET_PASSWORD, or in a file that --source-password-file or --target-password-file names");
        }
    }
}
