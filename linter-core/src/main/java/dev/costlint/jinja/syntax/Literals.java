package dev.costlint.jinja.syntax;

import dev.costlint.jinja.Limits;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Values;
import java.math.BigInteger;

/** The values of string and number literals. */
final class Literals {
    private static final String ESCAPED = "\\'\"abfnrtv";
    private static final String UNESCAPED = "\\'\"\007\b\f\n\r\t\013";

    private Literals() {}

    /** Returns the string between the quotes at the two ends of a range. */
    static String string(Source source, int start, int end) {
        String body = source.text().substring(start + 1, end - 1);
        try {
            return body.indexOf('\\') < 0 ? body : unescape(body);
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            throw source.error("the string has a malformed \\x, \\u, \\U or \\N escape", start, end);
        }
    }

    private static String unescape(String body) {
        StringBuilder out = new StringBuilder(body.length());
        for (int at = 0; at < body.length(); ) {
            char c = body.charAt(at++);
            if (c == '\\') {
                at = appendEscape(body, at, out);
            } else {
                out.append(c);
            }
        }
        return out.toString();
    }

    private static int appendEscape(String body, int at, StringBuilder out) {
        char c = body.charAt(at);
        int end = at + 1;
        if (ESCAPED.indexOf(c) >= 0) {
            out.append(UNESCAPED.charAt(ESCAPED.indexOf(c)));
        } else if ("xuU".indexOf(c) >= 0) {
            end += 2 << "xuU".indexOf(c);
            out.appendCodePoint(Integer.parseUnsignedInt(body.substring(at + 1, end), 16));
        } else if (Character.digit(c, 8) >= 0) {
            while (end < Math.min(at + 3, body.length()) && Character.digit(body.charAt(end), 8) >= 0) {
                end++;
            }
            out.appendCodePoint(Integer.parseInt(body, at, end, 8));
        } else if (c == 'N') {
            end = body.indexOf('}', at) + 1;
            out.appendCodePoint(Character.codePointOf(body.substring(at + 2, end - 1)));
        } else if (c != '\n') {
            out.append('\\').append(c);
        }
        return end;
    }

    static Object integer(Source source, int start, int end, int radix) {
        String digits =
                source.text().substring(radix == 10 ? start : start + 2, end).replace("_", "");
        if (digits.length() > Limits.INTEGER_BITS / 4) {
            throw source.located(Failure.limit("an integer", Limits.INTEGER_BITS, "bits"), start, end);
        }
        if (radix == 10 && digits.charAt(0) == '0' && !digits.replace("0", "").isEmpty()) {
            throw source.error("an integer cannot start with 0", start, end);
        }
        return digits.length() < 16 ? Long.valueOf(digits, radix) : Values.integer(new BigInteger(digits, radix));
    }
}
