package dev.costlint.jinja.library;

import dev.costlint.jinja.Frame;
import dev.costlint.jinja.Limits;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Undefined;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.ValueSet;
import dev.costlint.jinja.value.Values;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The binary operators and comparisons. */
public final class Operators {
    private Operators() {}

    /** Applies one of {@code + - * / // % **}. A string that it builds is said to come from the place and frame. */
    public static Object binary(String operator, Object left, Object right, Place place, @Nullable Frame frame) {
        if (Values.isNumber(left) && Values.isNumber(right)) {
            return Arithmetic.apply(operator, left, right);
        } else if (operator.equals("+") && isConcatenation(left, right)) {
            Concatenation text = new Concatenation(place, frame);
            text.add(left);
            text.add(right);
            return text.build();
        } else if (operator.equals("%") && Values.isString(left)) {
            return PercentFormat.apply(left.toString(), right, new Concatenation(place, frame));
        } else if (left instanceof Unknown || right instanceof Unknown) {
            return left instanceof Unknown ? left : right;
        }
        Object result = left instanceof HostObject object ? object.arithmetic(operator, right, false) : null;
        if (result == null && right instanceof HostObject object) {
            result = object.arithmetic(operator, left, true);
        }
        if (result == null) {
            result = onCollections(operator, left, right);
        }
        if (result == null) {
            throw (left instanceof Undefined ? left : right) instanceof Undefined undefined
                    ? undefined.failure()
                    : Failure.error("unsupported operand types for " + operator + ": '" + Values.typeName(left)
                            + "' and '" + Values.typeName(right) + "'");
        }
        return result;
    }

    private static boolean isConcatenation(Object left, Object right) {
        return Values.isString(left)
                ? Values.isString(right) || right instanceof Unknown
                : left instanceof Unknown && Values.isString(right);
    }

    private static @Nullable Object onCollections(String operator, Object left, Object right) {
        if (operator.equals("+")
                && ((left instanceof List && right instanceof List)
                        || (left instanceof Tuple && right instanceof Tuple))) {
            List<Object> sum = new ArrayList<>(Objects.requireNonNull(Values.itemsOrNull(left)));
            sum.addAll(Values.items(right));
            Ledger.checkItems(sum.size());
            // Copying is one move of memory, and growing a list by "+" in a loop is common.
            Ledger.spend(sum.size() / Limits.CHARACTERS_PER_STEP);
            return left instanceof Tuple ? new Tuple(sum) : sum;
        } else if (operator.equals("*") && (Values.isInteger(left) || Values.isInteger(right))) {
            return Values.isInteger(right) ? repeat(left, Values.toInt(right)) : repeat(right, Values.toInt(left));
        } else if (operator.equals("-")
                && SetMethods.isSetLike(left)
                && (left instanceof DictView || SetMethods.isSetLike(right))) {
            return SetMethods.filtered(ValueSet.of(Values.items(left)), List.of(right), false);
        }
        return null;
    }

    private static @Nullable Object repeat(Object value, int count) {
        if (Values.isString(value)) {
            return Strings.repeat(value.toString(), count);
        } else if (!(value instanceof List || value instanceof Tuple)) {
            return null;
        }
        List<Object> items = Values.items(value);
        long size = (long) items.size() * Math.max(0, count);
        Ledger.spendItems(size);
        List<Object> repeated = new ArrayList<>((int) size);
        while (repeated.size() < size) {
            repeated.addAll(items);
        }
        return value instanceof Tuple ? new Tuple(repeated) : repeated;
    }

    /** Returns a bool, or an unknown that acts as false. */
    public static Object compare(String operator, Object left, Object right) {
        if ((left instanceof Unknown ? left : right) instanceof Unknown unknown) {
            return unknown.withTruth(false);
        }
        return switch (operator) {
            case "==" -> Values.equal(left, right);
            case "!=" -> !Values.equal(left, right);
            case "in" -> contains(right, left);
            case "not in" -> !contains(right, left);
            default -> isOrdered(operator, left, right);
        };
    }

    private static boolean isOrdered(String operator, Object left, Object right) {
        boolean less = operator.charAt(0) == '<';
        boolean orEqual = operator.length() == 2;
        if (left instanceof ValueSet one && right instanceof ValueSet other) {
            return (less ? other.containsAll(one) : one.containsAll(other)) && (orEqual || one.size() != other.size());
        }
        int order = Values.compare(left, right);
        return order == 0 ? orEqual : less == (order < 0);
    }

    static boolean contains(Object container, Object value) {
        if (Values.isString(container)) {
            return Strings.indexOf(container.toString(), Strings.required(value), 0) >= 0;
        } else if (container instanceof Dict dict) {
            return dict.get(value) != null;
        } else if (container instanceof ValueSet set) {
            return set.contains(value);
        }
        Boolean answer = container instanceof HostObject object ? object.contains(value) : null;
        return answer == null ? ListMethods.indexOf(container, value, 0) >= 0 : answer;
    }
}
