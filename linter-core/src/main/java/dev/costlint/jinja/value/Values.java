package dev.costlint.jinja.value;

import dev.costlint.jinja.Limits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What Python's built-in functions say of any value. Each throws {@link Failure} where Python raises an error. */
public final class Values {
    private Values() {}

    public static boolean isString(Object value) {
        return value instanceof String || value instanceof Text;
    }

    /** Returns whether it is an int, as a bool is too. */
    public static boolean isInteger(Object value) {
        return value instanceof Long || value instanceof Boolean || value instanceof BigInteger;
    }

    public static boolean isNumber(Object value) {
        return isInteger(value) || value instanceof Double;
    }

    /** Returns {@code str(value)}: nothing for an undefined value, and for an unknown its placeholder. */
    public static String str(Object value) {
        if (isString(value)) {
            return value.toString();
        }
        if (value instanceof Unknown unknown) {
            Ledger.printed(unknown);
            return unknown.placeholder().word();
        }
        if (value instanceof HostObject object) {
            return object.text();
        }
        return value instanceof Undefined ? "" : repr(value);
    }

    public static String repr(Object value) {
        return value instanceof Long ? value.toString() : Repr.of(value);
    }

    public static boolean truth(Object value) {
        if (value instanceof Boolean flag) {
            return flag;
        } else if (value instanceof None || value instanceof Undefined) {
            return false;
        } else if (value instanceof String string) {
            return !string.isEmpty();
        } else if (value instanceof Text text) {
            return text.length() > 0;
        } else if (value instanceof Number number) {
            return number.doubleValue() != 0;
        } else if (value instanceof Unknown unknown) {
            return unknown.truth();
        } else if (value instanceof HostObject object) {
            return object.truth();
        }
        return value instanceof Callable || length(value) > 0;
    }

    public static int length(Object value) {
        if (value instanceof List<?> list) {
            return list.size();
        } else if (isString(value)) {
            String string = value.toString();
            Ledger.spendCharacters(string.length());
            return string.codePointCount(0, string.length());
        } else if (value instanceof Dict dict) {
            return dict.size();
        } else if (value instanceof ValueSet set) {
            return set.size();
        }
        List<Object> items = itemsOrNull(value);
        if (items == null) {
            throw Failure.error("an object of type '" + typeName(value) + "' has no length");
        }
        return items.size();
    }

    /** Returns what a loop yields: an unknown yields itself, once. A list is its own result, so do not change it. */
    public static List<Object> items(Object value) {
        List<Object> items = itemsOrNull(value);
        if (items == null) {
            throw Failure.error("'" + typeName(value) + "' object is not iterable");
        }
        Ledger.spend(items.size());
        return items;
    }

    public static @Nullable List<Object> itemsOrNull(Object value) {
        if (value instanceof List<?>) {
            return asList(value);
        } else if (value instanceof Tuple tuple) {
            return tuple.items();
        } else if (value instanceof Dict dict) {
            return dict.keys();
        } else if (value instanceof ValueSet set) {
            return set.items();
        } else if (value instanceof HostObject object) {
            return object.items();
        } else if (value instanceof Undefined) {
            return List.of();
        } else if (value instanceof Unknown) {
            return List.of(value);
        }
        return isString(value) ? characters(value.toString()) : null;
    }

    private static List<Object> characters(String string) {
        Ledger.spendItems(string.length());
        List<Object> characters = new ArrayList<>(string.length());
        for (int at = 0; at < string.length(); at = string.offsetByCodePoints(at, 1)) {
            characters.add(Character.toString(string.codePointAt(at)));
        }
        return characters;
    }

    /** Returns a value that is known to be a list as one. */
    @SuppressWarnings("unchecked") // Every list that is a value holds any value.
    public static List<Object> asList(Object list) {
        return (List<Object>) list;
    }

    /** Returns an int or a bool as a Java int, and one that is too large as the nearest that there is. */
    public static int toInt(Object value) {
        if (!isInteger(value)) {
            throw value instanceof Undefined undefined
                    ? undefined.failure()
                    : Failure.error("'" + typeName(value) + "' object cannot be interpreted as an integer");
        }
        return (int) toDouble(value);
    }

    /** Returns a value that is known to be a number as a float. */
    public static double toDouble(Object number) {
        return number instanceof Boolean flag ? (flag ? 1 : 0) : ((Number) number).doubleValue();
    }

    /** Returns a value that is known to be an int in full. */
    public static BigInteger toBigInteger(Object integer) {
        if (integer instanceof BigInteger big) {
            return big;
        }
        return BigInteger.valueOf(integer instanceof Long small ? small : toInt(integer));
    }

    /** Returns the value for an integer of any size. */
    public static Object integer(BigInteger integer) {
        if (integer.bitLength() < Long.SIZE) {
            return integer.longValue();
        }
        if (integer.bitLength() > Limits.INTEGER_BITS) {
            throw Failure.limit("an integer", Limits.INTEGER_BITS, "bits");
        }
        return integer;
    }

    /** Returns {@code left == right}. An unknown equals only itself. */
    public static boolean equal(Object left, Object right) {
        return Equality.equal(left, right, 0);
    }

    /** Returns the sign of the order of two values. */
    public static int compare(Object left, Object right) {
        return Equality.compare(left, right, 0);
    }

    /** Returns the name of its Python class. */
    public static String typeName(Object value) {
        if (isString(value)) {
            return "str";
        } else if (isInteger(value)) {
            return value instanceof Boolean ? "bool" : "int";
        } else if (value instanceof Double) {
            return "float";
        } else if (value instanceof None) {
            return "NoneType";
        } else if (value instanceof List) {
            return "list";
        } else if (value instanceof Tuple) {
            return "tuple";
        } else if (value instanceof Dict) {
            return "dict";
        } else if (value instanceof ValueSet) {
            return "set";
        } else if (value instanceof HostObject object) {
            return object.typeName();
        } else if (value instanceof Callable) {
            return "function";
        }
        return value instanceof Undefined ? "Undefined" : "unknown";
    }
}
