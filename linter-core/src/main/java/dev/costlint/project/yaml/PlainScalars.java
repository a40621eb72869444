package dev.costlint.project.yaml;

import com.google.common.primitives.Longs;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The types that YAML 1.1 gives to scalars without quotes. Dates stay text, which is how they print. */
final class PlainScalars {
    private static final Pattern FLOAT =
            Pattern.compile("[-+]?[0-9][0-9_]*\\.[0-9_]*([eE][-+][0-9]+)?|\\.[0-9][0-9_]*([eE][-+][0-9]+)?");

    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    private PlainScalars() {}

    static boolean isDate(String text) {
        return DATE.matcher(text).matches();
    }

    static boolean isNull(String text) {
        return text.length() <= 4
                && (text.isEmpty()
                        || text.equals("~")
                        || text.equals("null")
                        || text.equals("Null")
                        || text.equals("NULL"));
    }

    static @Nullable Object typed(String text) {
        if (isNull(text)) {
            return null;
        }
        char first = text.charAt(0);
        if ((first >= '0' && first <= '9') || first == '-' || first == '+' || first == '.') {
            return number(text);
        }
        return switch (text) {
            case "true", "True", "TRUE", "yes", "Yes", "YES", "on", "On", "ON" -> true;
            case "false", "False", "FALSE", "no", "No", "NO", "off", "Off", "OFF" -> false;
            default -> text;
        };
    }

    private static Object number(String text) {
        String digits = text.replace("_", "");
        if (text.indexOf('.') >= 0) {
            return FLOAT.matcher(text).matches() ? (Object) Double.valueOf(digits) : text;
        }
        boolean negative = digits.startsWith("-");
        String unsigned = negative || digits.startsWith("+") ? digits.substring(1) : digits;
        Long size;
        if (unsigned.startsWith("0x") || unsigned.startsWith("0b")) {
            size = Longs.tryParse(unsigned.substring(2), unsigned.charAt(1) == 'x' ? 16 : 2);
        } else {
            size = Longs.tryParse(unsigned, unsigned.startsWith("0") ? 8 : 10);
        }
        return size == null || size < 0 ? text : (Object) (negative ? -size : size);
    }
}
