package dev.costlint.jinja.library;

import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/**
 * How to lay out one value, for {@code %} and for {@code str.format}.
 *
 * @param alignment one of {@code < > ^ =}, or a space for the default of the value's type
 * @param sign what stands before a number that is not negative
 * @param grouping what stands between thousands
 * @param precision or -1
 * @param type or a space
 */
record FormatSpec(
        String fill,
        char alignment,
        String sign,
        boolean alternate,
        int width,
        String grouping,
        int precision,
        char type) {
    private static final int DEFAULT_PRECISION = 6;
    private static final int MAX_PRECISION = 1000;

    String apply(Object value) {
        if (value instanceof Unknown) {
            return Values.str(value);
        } else if (Values.isNumber(value) && type != 's') {
            return number(value);
        } else if (!Values.isString(value)
                || (type != 's' && type != ' ')
                || alignment == '='
                || !grouping.isEmpty()
                || !sign.isEmpty()) {
            throw misfit(value);
        }
        String text = value.toString();
        String kept = precision >= 0 && precision < Values.length(text)
                ? text.substring(0, text.offsetByCodePoints(0, precision))
                : text;
        return Strings.pad(kept, width, fill, alignment == ' ' ? '<' : alignment);
    }

    private Failure misfit(Object value) {
        return Failure.error("the format does not fit an object of type '" + Values.typeName(value) + "'");
    }

    private String number(Object value) {
        if (precision > MAX_PRECISION) {
            throw Failure.limit("the precision", MAX_PRECISION, "digits");
        }
        Ledger.spend(Math.max(precision, 0) + (grouping.isEmpty() ? 0 : width / 4) + 4L);
        boolean whole = Values.isInteger(value) && " dnboxXc".indexOf(type) >= 0;
        if (whole && type == 'c') {
            return Strings.pad(character(value), width, fill, alignment == ' ' || alignment == '=' ? '>' : alignment);
        }
        String digits = whole ? integer(Values.toBigInteger(value).abs()) : real(value);
        String prefix = (Math.copySign(1, Values.toDouble(value)) < 0 ? "-" : sign)
                + (whole && alternate && "boxX".indexOf(type) >= 0 ? "0" + type : "");
        boolean afterSign = alignment == '=' || (alignment == ' ' && fill.equals("0"));
        String body = grouped(digits, whole, afterSign && fill.equals("0") ? width - prefix.length() : 0);
        return afterSign
                ? prefix + Strings.pad(body, width - prefix.length(), fill, '>')
                : Strings.pad(prefix + body, width, fill, alignment == ' ' ? '>' : alignment);
    }

    static String character(Object code) {
        if (!Character.isValidCodePoint(Values.toInt(code))) {
            throw Failure.error("the character code is out of range");
        }
        return Character.toString(Values.toInt(code));
    }

    private int radix() {
        return type == 'b' ? 2 : type == 'o' ? 8 : type == 'x' || type == 'X' ? 16 : 10;
    }

    private String integer(BigInteger magnitude) {
        Ledger.spend(magnitude.bitLength() / Byte.SIZE);
        String digits = Strings.pad(magnitude.toString(radix()), precision, "0", '>');
        return type == 'X' ? digits.toUpperCase(Locale.ROOT) : digits;
    }

    private String real(Object value) {
        double magnitude = Math.abs(Values.toDouble(value)) * (type == '%' ? 100 : 1);
        if (" eEfFgGn%".indexOf(type) < 0) {
            throw misfit(value);
        }
        int places = precision < 0 ? DEFAULT_PRECISION : precision;
        String digits;
        if (!Double.isFinite(magnitude) || (type == ' ' && precision < 0)) {
            digits = Values.repr(magnitude);
        } else {
            BigDecimal exact = new BigDecimal(magnitude);
            digits = switch (type) {
                case 'f', 'F', '%' ->
                    withPoint(exact.setScale(places, RoundingMode.HALF_EVEN).toPlainString());
                case 'e', 'E' -> scientific(exact, places, true);
                default -> general(exact, Math.max(1, places));
            };
        }
        return type == '%' ? digits + "%" : Character.isUpperCase(type) ? digits.toUpperCase(Locale.ROOT) : digits;
    }

    private String general(BigDecimal exact, int significant) {
        BigDecimal rounded = exact.round(new MathContext(significant, RoundingMode.HALF_EVEN));
        int exponent = exponent(rounded);
        if (exponent < -4 || exponent >= (type == ' ' ? significant - 1 : significant)) {
            return scientific(rounded, significant - 1, alternate);
        }
        String digits = withPoint((alternate
                        ? rounded.setScale(significant - 1 - exponent, RoundingMode.HALF_EVEN)
                        : rounded.stripTrailingZeros())
                .toPlainString());
        return type == ' ' && digits.indexOf('.') < 0 ? digits + ".0" : digits;
    }

    private String scientific(BigDecimal exact, int places, boolean keepZeros) {
        BigDecimal rounded = exact.round(new MathContext(places + 1, RoundingMode.HALF_EVEN));
        int exponent = exponent(rounded);
        BigDecimal mantissa = rounded.movePointLeft(exponent).setScale(places, RoundingMode.HALF_EVEN);
        return withPoint((keepZeros ? mantissa : mantissa.stripTrailingZeros()).toPlainString())
                + (exponent < 0 ? "e-" : "e+")
                + Strings.pad(Integer.toString(Math.abs(exponent)), 2, "0", '>');
    }

    private static int exponent(BigDecimal number) {
        return number.signum() == 0 ? 0 : number.precision() - number.scale() - 1;
    }

    private String withPoint(String digits) {
        return alternate && digits.indexOf('.') < 0 ? digits + "." : digits;
    }

    /** Groups the whole part, which zeros first bring up to a width. */
    private String grouped(String digits, boolean whole, int zeroWidth) {
        int end = 0;
        while (end < digits.length() && (whole || Character.isDigit(digits.charAt(end)))) {
            end++;
        }
        if (grouping.isEmpty() || end == 0) {
            return digits;
        }
        int size = radix() == 10 ? 3 : 4;
        StringBuilder reversed = new StringBuilder();
        for (int count = 0; count < end || reversed.length() + digits.length() - end < zeroWidth; count++) {
            reversed.append(count > 0 && count % size == 0 ? grouping : "")
                    .append(count < end ? digits.charAt(end - 1 - count) : '0');
        }
        return reversed.reverse() + digits.substring(end);
    }
}
