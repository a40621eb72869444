package dev.costlint.jinja.value;

import java.util.ArrayList;
import java.util.List;

/** Python's equality, order and hashing. */
final class Equality {
    /** Its hash is well mixed, since a list's own makes many tuples of small numbers collide. */
    private record TupleKey(List<Object> keys, long hash) {}

    private Equality() {}

    static boolean equal(Object left, Object right, int depth) {
        if (Values.isString(left) && Values.isString(right)) {
            String one = left.toString();
            String other = right.toString();
            Ledger.spendCharacters(Math.min(one.length(), other.length()));
            return one.equals(other);
        } else if (Values.isNumber(left) && Values.isNumber(right)) {
            return compareNumbers(left, right) == 0 && !(left instanceof Double real && real.isNaN());
        } else if (left instanceof HostObject object && Ledger.nested(() -> object.isEqualTo(right))) {
            return true;
        } else if (right instanceof HostObject object) {
            return Ledger.nested(() -> object.isEqualTo(left));
        } else if (left == right) {
            return true;
        } else if (areSequencesOfOneType(left, right)) {
            return Values.length(left) == Values.length(right)
                    && firstDifference(Values.items(left), Values.items(right), depth) == Values.length(left);
        } else if (left instanceof Dict one && right instanceof Dict other) {
            return equalDicts(one, other, depth);
        } else if (left instanceof ValueSet one && right instanceof ValueSet other) {
            return one.size() == other.size() && one.containsAll(other);
        }
        return left instanceof Undefined ? right instanceof Undefined : left instanceof Unknown && left.equals(right);
    }

    private static boolean areSequencesOfOneType(Object left, Object right) {
        return (left instanceof List && right instanceof List) || (left instanceof Tuple && right instanceof Tuple);
    }

    private static int firstDifference(List<Object> left, List<Object> right, int depth) {
        Ledger.checkNesting(depth);
        int at = 0;
        while (at < left.size() && at < right.size() && equal(left.get(at), right.get(at), depth + 1)) {
            at++;
        }
        return at;
    }

    private static boolean equalDicts(Dict left, Dict right, int depth) {
        Ledger.checkNesting(depth);
        if (left.size() != right.size()) {
            return false;
        }
        for (Dict.Entry entry : left.entries()) {
            Object other = right.get(entry.key());
            if (other == null || !equal(entry.value(), other, depth + 1)) {
                return false;
            }
        }
        return true;
    }

    static int compare(Object left, Object right, int depth) {
        if (Values.isNumber(left) && Values.isNumber(right)) {
            return compareNumbers(left, right);
        } else if (Values.isString(left) && Values.isString(right)) {
            Ledger.spendCharacters(left.toString().length());
            return left.toString().compareTo(right.toString());
        } else if (areSequencesOfOneType(left, right)) {
            List<Object> one = Values.items(left);
            List<Object> other = Values.items(right);
            int at = firstDifference(one, other, depth);
            return at < one.size() && at < other.size()
                    ? compare(one.get(at), other.get(at), depth + 1)
                    : Integer.compare(one.size(), other.size());
        } else if (left instanceof Unknown || right instanceof Unknown) {
            return Boolean.compare(left instanceof Unknown, right instanceof Unknown);
        }
        Integer forward = left instanceof HostObject object ? object.compare(right) : null;
        if (forward != null) {
            return forward;
        }
        Integer backward = right instanceof HostObject object ? object.compare(left) : null;
        if (backward != null) {
            return -Integer.signum(backward);
        }
        if ((left instanceof Undefined ? left : right) instanceof Undefined undefined) {
            throw undefined.failure();
        }
        throw Failure.error("'" + Values.typeName(left) + "' and '" + Values.typeName(right) + "' cannot be ordered");
    }

    private static int compareNumbers(Object left, Object right) {
        if (left instanceof Long one && right instanceof Long other) {
            return one.compareTo(other);
        }
        // Adding zero makes a negative zero positive.
        return left instanceof Double || right instanceof Double
                ? Double.compare(Values.toDouble(left) + 0.0, Values.toDouble(right) + 0.0)
                : Values.toBigInteger(left).compareTo(Values.toBigInteger(right));
    }

    /** Returns an object that Java finds equal to another's just where Python finds the values equal. */
    static Object key(Object value) {
        return key(value, 0);
    }

    private static Object key(Object value, int depth) {
        if (Values.isString(value)) {
            String string = value.toString();
            Ledger.spendCharacters(string.length());
            return string;
        } else if (value instanceof Boolean
                || (value instanceof Double real && real % 1 == 0 && Math.abs(real) < 1e18)) {
            return (long) Values.toDouble(value);
        } else if (value instanceof Tuple) {
            Ledger.checkNesting(depth);
            List<Object> keys = new ArrayList<>();
            long hash = 0;
            for (Object item : Values.items(value)) {
                Object key = key(item, depth + 1);
                keys.add(key);
                hash = Long.rotateLeft((hash + key.hashCode()) * 0x9e3779b97f4a7c15L, 29);
            }
            return new TupleKey(keys, hash);
        } else if (value instanceof List || value instanceof Dict || value instanceof ValueSet) {
            throw Failure.error("unhashable type: '" + Values.typeName(value) + "'");
        }
        return value instanceof Undefined ? Undefined.class : value;
    }
}
