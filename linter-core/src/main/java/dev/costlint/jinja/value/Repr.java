package dev.costlint.jinja.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Python's {@code repr}. */
final class Repr {
    private static final int MAX_FLOAT_DIGITS = 17;

    private final StringBuilder out = new StringBuilder();
    private final List<Object> open = new ArrayList<>();

    private Repr() {}

    static String of(Object value) {
        Repr repr = new Repr();
        repr.write(value);
        return repr.out.toString();
    }

    private void write(Object value) {
        if (Values.isString(value)) {
            writeString(value.toString());
        } else if (value instanceof List) {
            writeCollection(value, "[", "]");
        } else if (value instanceof Tuple tuple) {
            writeCollection(value, "(", tuple.items().size() == 1 ? ",)" : ")");
        } else if (value instanceof ValueSet set && set.size() == 0) {
            out.append("set()");
        } else if (value instanceof Dict || value instanceof ValueSet) {
            writeCollection(value, "{", "}");
        } else {
            out.append(scalar(value));
        }
        Ledger.checkCharacters(out.length());
    }

    private static String scalar(Object value) {
        if (value instanceof Boolean flag) {
            return flag ? "True" : "False";
        } else if (value instanceof Double real) {
            return ofFloat(real);
        } else if (value instanceof BigInteger big) {
            Ledger.spend(big.bitLength());
            return big.toString();
        } else if (value instanceof Long) {
            return value.toString();
        } else if (value instanceof HostObject object) {
            return Ledger.nested(object::repr);
        } else if (value instanceof Unknown) {
            return Values.str(value);
        } else if (value instanceof Undefined) {
            return "Undefined";
        }
        return value instanceof None ? "None" : "<function>";
    }

    private void writeCollection(Object collection, String opening, String closing) {
        Ledger.checkNesting(open.size());
        for (Object outer : open) {
            if (outer == collection) {
                out.append(opening).append("...").append(closing.charAt(closing.length() - 1));
                return;
            }
        }
        open.add(collection);
        out.append(opening);
        String separator = "";
        for (Object item : Values.items(collection)) {
            out.append(separator);
            separator = ", ";
            write(item);
            if (collection instanceof Dict dict) {
                out.append(": ");
                write(Objects.requireNonNullElse(dict.get(item), None.VALUE));
            }
        }
        out.append(closing);
        open.remove(open.size() - 1);
    }

    private void writeString(String string) {
        Ledger.spend(string.length() / 8);
        char quote = string.indexOf('\'') >= 0 && string.indexOf('"') < 0 ? '"' : '\'';
        out.append(quote);
        for (int at = 0; at < string.length(); ) {
            int point = string.codePointAt(at);
            at += Character.charCount(point);
            int named = "\n\r\t".indexOf(point);
            if (point == quote || point == '\\') {
                out.append('\\').append((char) point);
            } else if (named >= 0) {
                out.append('\\').append("nrt".charAt(named));
            } else if (isPrintable(point)) {
                out.appendCodePoint(point);
            } else {
                String hex = Integer.toHexString(point);
                int size = point < 0x100 ? 0 : point < 0x10000 ? 1 : 2;
                out.append('\\')
                        .append("xuU".charAt(size))
                        .append("0".repeat((2 << size) - hex.length()))
                        .append(hex);
                Ledger.checkCharacters(out.length());
            }
        }
        out.append(quote);
    }

    private static boolean isPrintable(int point) {
        return switch (Character.getType(point)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.PRIVATE_USE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            case Character.SPACE_SEPARATOR -> point == ' ';
            default -> true;
        };
    }

    private static String ofFloat(double real) {
        if (!Double.isFinite(real)) {
            return Double.isNaN(real) ? "nan" : real > 0 ? "inf" : "-inf";
        }
        String sign = Math.copySign(1, real) < 0 ? "-" : "";
        BigDecimal shortest = shortest(Math.abs(real));
        int exponent = shortest.precision() - shortest.scale() - 1;
        if (exponent >= -4 && exponent < 16) {
            return sign + shortest.toPlainString() + (shortest.scale() > 0 ? "" : ".0");
        }
        return sign
                + shortest.movePointLeft(exponent).stripTrailingZeros().toPlainString()
                + (exponent < 0 ? "e-" : "e+")
                + (Math.abs(exponent) < 10 ? "0" : "")
                + Math.abs(exponent);
    }

    /** Before Java 19, {@code Double.toString} may give more digits than are needed. */
    private static BigDecimal shortest(double real) {
        BigDecimal exact = new BigDecimal(real);
        for (int digits = 1; ; digits++) {
            Ledger.spend(4);
            BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
            if (digits == MAX_FLOAT_DIGITS || rounded.doubleValue() == real) {
                return rounded.stripTrailingZeros();
            }
        }
    }
}
