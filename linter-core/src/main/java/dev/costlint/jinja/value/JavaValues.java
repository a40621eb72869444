package dev.costlint.jinja.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Deep copies between values and plain Java: maps, lists, strings, numbers, booleans and null. */
public final class JavaValues {
    private JavaValues() {}

    /** Returns a value for plain Java. Anything that is a value already, at any depth, stays as it is. */
    public static Object toValue(@Nullable Object plain) {
        if (plain == null) {
            return None.VALUE;
        } else if (plain instanceof Map<?, ?> map) {
            Dict dict = new Dict();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                dict.put(toValue(entry.getKey()), toValue(entry.getValue()));
            }
            return dict;
        } else if (plain instanceof Collection<?> collection) {
            List<Object> list = new ArrayList<>(collection.size());
            for (Object item : collection) {
                list.add(toValue(item));
            }
            return plain instanceof Set ? ValueSet.of(list) : list;
        } else if (plain instanceof BigInteger big) {
            return Values.integer(big);
        } else if (plain instanceof Float || plain instanceof BigDecimal) {
            return ((Number) plain).doubleValue();
        } else if (plain instanceof Integer || plain instanceof Short || plain instanceof Byte) {
            return ((Number) plain).longValue();
        }
        return plain;
    }

    /**
     * Returns plain Java for a value: null for None and undefined, a list for a tuple or set, and for a dict an ordered
     * map whose keys are their {@code str}. Unknowns, callables and host objects stay as they are.
     */
    public static @Nullable Object toPlain(Object value) {
        return toPlain(value, 0);
    }

    private static @Nullable Object toPlain(Object value, int depth) {
        Ledger.checkNesting(depth);
        if (value instanceof Dict dict) {
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            for (Dict.Entry entry : dict.entries()) {
                map.put(Values.str(entry.key()), toPlain(entry.value(), depth + 1));
            }
            return map;
        } else if (value instanceof List || value instanceof Tuple || value instanceof ValueSet) {
            List<@Nullable Object> list = new ArrayList<>();
            for (Object item : Values.items(value)) {
                list.add(toPlain(item, depth + 1));
            }
            return list;
        } else if (value instanceof None || value instanceof Undefined) {
            return null;
        }
        return value instanceof Text ? value.toString() : value;
    }
}
