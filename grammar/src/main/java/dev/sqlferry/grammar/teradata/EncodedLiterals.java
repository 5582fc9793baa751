package dev.sqlferry.grammar.teradata;

import static java.util.Objects.requireNonNullElse;

import dev.sqlferry.grammar.ast.Expr;
import dev.sqlferry.grammar.ast.Expr.Conversion;
import dev.sqlferry.grammar.ast.Expr.ConversionStyle;
import dev.sqlferry.grammar.ast.Expr.Literal;
import dev.sqlferry.grammar.ast.Expr.LiteralKind;
import dev.sqlferry.grammar.ast.SqlType;
import dev.sqlferry.grammar.parse.InvalidSyntax;
import dev.sqlferry.grammar.parse.Names;
import dev.sqlferry.grammar.parse.Syntax;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Builds the literals that are written in hexadecimal digits or with escapes. */
final class EncodedLiterals {
    private EncodedLiterals() {}

    static Expr hex(Syntax syntax) {
        String token = syntax.getText().toLowerCase(Locale.ROOT);
        String digits = token.substring(1, token.lastIndexOf('\''));
        String suffix = token.substring(digits.length() + 2);
        if (suffix.startsWith("xb")) {
            return new Literal(syntax.meta(), LiteralKind.BYTES, digits.length() % 2 == 0 ? digits : digits + "0");
        }
        if (suffix.startsWith("xc")) {
            if (digits.length() % 2 != 0) {
                throw new InvalidSyntax(syntax.span(), "a hexadecimal text literal needs two digits for each byte");
            }
            // A leading zero byte in whole pairs of bytes marks the UNICODE character set.
            boolean isUnicode = digits.length() % 4 == 0 && digits.startsWith("00");
            return new Literal(
                    syntax.meta(),
                    LiteralKind.TEXT,
                    new String(
                            HexFormat.of().parseHex(digits),
                            isUnicode ? StandardCharsets.UTF_16BE : StandardCharsets.ISO_8859_1));
        }
        int bits = 8 * (suffix.length() > 2 ? suffix.charAt(2) - '0' : 4);
        BigInteger value = new BigInteger("0" + digits, 16);
        Expr number = new Literal(
                syntax.meta(),
                LiteralKind.NUMBER,
                (value.testBit(bits - 1) ? value.subtract(BigInteger.ONE.shiftLeft(bits)) : value).toString());
        // Its type is the stated one, however small its value.
        return bits == Long.SIZE ? new Conversion(syntax.meta(), number, SqlType.BIGINT, ConversionStyle.CAST) : number;
    }

    static Expr unicode(Syntax syntax) {
        String escape = Pattern.quote(syntax.has("UESCAPE") ? Names.textOf(syntax) : "\\");
        String text = Pattern.compile(escape + "(?:(\\p{XDigit}{4})|\\+(\\p{XDigit}{6})|(" + escape + "))")
                .matcher(Names.unquote(syntax.getChild(0).getText().substring(2)))
                .replaceAll(match -> Matcher.quoteReplacement(
                        match.group(3) != null
                                ? match.group(3)
                                : Character.toString(
                                        Integer.parseInt(requireNonNullElse(match.group(1), match.group(2)), 16))));
        return new Literal(syntax.meta(), LiteralKind.TEXT, text);
    }
}
