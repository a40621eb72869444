package dev.costlint.jinja.library;

import dev.costlint.jinja.Limits;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Python's arithmetic on ints of any size and on floats. */
public final class Arithmetic {
    private Arithmetic() {}

    public static Object signed(boolean negative, Object value) {
        if (value instanceof Unknown) {
            return value;
        } else if (value instanceof Double real) {
            return negative ? -real : real;
        } else if (Values.isInteger(value)) {
            return apply(negative ? "-" : "+", 0L, value);
        }
        Object scaled = value instanceof HostObject object ? object.arithmetic("*", negative ? -1L : 1L, false) : null;
        if (scaled == null) {
            throw Failure.error("bad operand type for a sign: '" + Values.typeName(value) + "'");
        }
        return scaled;
    }

    static Object apply(String operator, Object left, Object right) {
        if ((operator.charAt(0) == '/' || operator.equals("%")) && !Values.truth(right)) {
            throw Failure.error("division by zero");
        }
        if (left instanceof Double
                || right instanceof Double
                || operator.equals("/")
                || (operator.equals("**") && Values.toDouble(right) < 0)) {
            return onFloats(operator, Values.toDouble(left), Values.toDouble(right));
        }
        if (left instanceof Long a
                && right instanceof Long b
                && a == a.intValue()
                && b == b.intValue()
                && !operator.equals("**")) {
            return switch (operator) {
                case "+" -> a + b;
                case "-" -> a - b;
                case "*" -> a * b;
                case "//" -> Math.floorDiv(a, b);
                default -> Math.floorMod(a, b);
            };
        }
        BigInteger a = Values.toBigInteger(left);
        BigInteger b = Values.toBigInteger(right);
        Ledger.spend((a.bitLength() + b.bitLength()) / Byte.SIZE);
        return Values.integer(onIntegers(operator, a, b));
    }

    private static BigInteger onIntegers(String operator, BigInteger a, BigInteger b) {
        return switch (operator) {
            case "+" -> a.add(b);
            case "-" -> a.subtract(b);
            case "*" -> a.multiply(b);
            case "**" -> power(a, b);
            case "//" -> a.subtract(floorMod(a, b)).divide(b);
            default -> floorMod(a, b);
        };
    }

    private static BigInteger floorMod(BigInteger a, BigInteger b) {
        BigInteger remainder = a.remainder(b);
        return remainder.signum() * b.signum() < 0 ? remainder.add(b) : remainder;
    }

    private static BigInteger power(BigInteger base, BigInteger exponent) {
        int doublings = base.abs().bitLength() - 1;
        if (doublings <= 0) {
            return base.pow(exponent.signum() == 0 ? 0 : exponent.testBit(0) ? 1 : 2);
        }
        if (doublings * exponent.doubleValue() > Limits.INTEGER_BITS) {
            throw Failure.limit("an integer", Limits.INTEGER_BITS, "bits");
        }
        Ledger.spend(doublings * exponent.longValue() / Byte.SIZE);
        return base.pow(exponent.intValue());
    }

    private static double onFloats(String operator, double a, double b) {
        return switch (operator) {
            case "+" -> a + b;
            case "-" -> a - b;
            case "*" -> a * b;
            case "/" -> a / b;
            case "**" -> power(a, b);
            case "//" -> Math.copySign(Math.rint((a - floorMod(a, b)) / b), a / b);
            default -> floorMod(a, b);
        };
    }

    private static double floorMod(double a, double b) {
        double remainder = a % b;
        return remainder == 0 ? Math.copySign(0, b) : (remainder < 0) != (b < 0) ? remainder + b : remainder;
    }

    private static double power(double base, double exponent) {
        double result = Math.pow(base, exponent);
        if (Double.isNaN(result)) {
            throw Failure.unsupported("complex numbers are not supported");
        } else if (Double.isInfinite(result)) {
            throw Failure.error("the power is out of range");
        }
        return result;
    }

    public static Object truncate(double real) {
        if (!Double.isFinite(real)) {
            throw Failure.error("cannot convert " + Values.repr(real) + " to an integer");
        }
        return Values.integer(new BigDecimal(real).toBigInteger());
    }
}
