package dev.costlint.jinja.filter;

import dev.costlint.jinja.Limits;
import dev.costlint.jinja.library.Arithmetic;
import dev.costlint.jinja.library.Strings;
import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Undefined;
import dev.costlint.jinja.value.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The filters that give a number. */
final class NumberFilters {
    /** No float has a digit further than this from its point that changes how it rounds. */
    private static final int MAX_PLACES = 400;

    private NumberFilters() {}

    static @Nullable Callable find(String name) {
        return switch (name) {
            case "int" -> NumberFilters::toInteger;
            case "float" ->
                call -> Objects.requireNonNullElse(toFloat(Filters.subject(call)), call.get(1, "default", 0.0));
            case "abs" ->
                call -> {
                    Object number = number(call);
                    return number instanceof Double real
                            ? (Object) Math.abs(real)
                            : Arithmetic.signed(Values.toDouble(number) < 0, number);
                };
            case "round" -> NumberFilters::round;
            default -> null;
        };
    }

    private static Object number(Call call) {
        Object value = Filters.subject(call);
        if (!Values.isNumber(value)) {
            throw Failure.error("expected a number, not '" + Values.typeName(value) + "'");
        }
        return value;
    }

    private static Object toInteger(Call call) {
        Object value = Filters.subject(call);
        if (Values.isInteger(value)) {
            return Arithmetic.signed(false, value);
        }
        Object parsed =
                Values.isString(value) ? parseInteger(numeral(value), Values.toInt(call.get(2, "base", 10L))) : null;
        if (parsed != null) {
            return parsed;
        }
        Double real = toFloat(value);
        return real == null || !Double.isFinite(real) ? call.get(1, "default", 0L) : Arithmetic.truncate(real);
    }

    /** Returns a string without its outer white space, its capitals and the underscores between its digits. */
    private static String numeral(Object string) {
        String text =
                Strings.strip(string.toString(), null, true, true).toString().toLowerCase(Locale.ROOT);
        Ledger.spend(text.length() / 4);
        return text.indexOf('_') < 0 ? text : Numerals.SEPARATOR.matcher(text).replaceAll("");
    }

    private static @Nullable Object parseInteger(String numeral, int base) {
        int start = numeral.startsWith("-") || numeral.startsWith("+") ? 1 : 0;
        int prefixed = numeral.startsWith("0x", start)
                ? 16
                : numeral.startsWith("0o", start) ? 8 : numeral.startsWith("0b", start) ? 2 : 10;
        int radix = base == 0 ? prefixed : base;
        String digits = numeral.substring(prefixed != 10 && prefixed == radix ? start + 2 : start);
        if (digits.isEmpty() || !digits.chars().allMatch(digit -> Character.digit(digit, radix) >= 0)) {
            return null;
        } else if (digits.length() > Limits.INTEGER_BITS) {
            throw Failure.limit("an integer", Limits.INTEGER_BITS, "bits");
        }
        Ledger.spend(digits.length());
        return Values.integer(new BigInteger(numeral.substring(0, start) + digits, radix));
    }

    private static @Nullable Double toFloat(Object value) {
        if (value instanceof Undefined undefined) {
            throw undefined.failure();
        } else if (!Values.isString(value)) {
            return Values.isNumber(value) ? Values.toDouble(value) : null;
        }
        String numeral = numeral(value);
        return switch (numeral) {
            case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
            case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
            case "nan", "+nan", "-nan" -> Double.NaN;
            default -> Numerals.FLOAT.matcher(numeral).matches() ? Double.valueOf(numeral) : null;
        };
    }

    private static Object round(Call call) {
        Object number = number(call);
        int places = Math.max(-MAX_PLACES, Math.min(MAX_PLACES, Values.toInt(call.get(1, "precision", 0L))));
        String method = Values.str(call.get(2, "method", "common"));
        double real = Values.toDouble(number);
        if (method.equals("ceil") || method.equals("floor")) {
            double scale = Math.pow(10, places);
            return (method.equals("ceil") ? Math.ceil(real * scale) : Math.floor(real * scale)) / scale + 0.0;
        } else if (!method.equals("common")) {
            throw Failure.error("the method must be 'common', 'ceil' or 'floor'");
        }
        Ledger.spend(Math.abs(places) + (real == 0 ? 0 : Math.abs(Math.getExponent(real)) / 4L));
        if (Values.isInteger(number)) {
            return Values.integer(new BigDecimal(Values.toBigInteger(number))
                    .setScale(places, RoundingMode.HALF_EVEN)
                    .toBigInteger());
        }
        return Double.isFinite(real)
                ? Math.copySign(
                        new BigDecimal(real)
                                .setScale(places, RoundingMode.HALF_EVEN)
                                .doubleValue(),
                        real)
                : real;
    }

    /** Compiled on first use. */
    private static final class Numerals {
        static final Pattern SEPARATOR = Pattern.compile("(?<=\\d)_(?=\\d)");
        static final Pattern FLOAT = Pattern.compile("[+-]?(\\d++\\.?+\\d*+|\\.\\d++)(e[+-]?\\d++)?");
    }
}
