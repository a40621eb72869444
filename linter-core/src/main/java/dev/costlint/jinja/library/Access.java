package dev.costlint.jinja.library;

import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Text;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Undefined;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.ValueSet;
import dev.costlint.jinja.value.Values;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Attributes and items, each falling back on the other as in jinja2. */
public final class Access {
    private Access() {}

    public static Object attribute(Object subject, String name) {
        Object value = attributeOrNull(subject, name);
        if (value == null) {
            value = itemOrNull(subject, name);
        }
        return value == null ? missing(subject, name) : value;
    }

    public static Object item(Object subject, Object key) {
        Object value = itemOrNull(subject, key);
        if (value == null && Values.isString(key)) {
            value = attributeOrNull(subject, key.toString());
        }
        return value != null ? value : key instanceof Unknown ? key : missing(subject, key);
    }

    /** Returns a dict, or the contents of another mapping. */
    public static Dict mapping(Object value) {
        if (value instanceof Dict dict) {
            return dict;
        } else if (!isMapping(value)) {
            throw Failure.error("'" + Values.typeName(value) + "' object is not a mapping");
        }
        Dict dict = new Dict();
        for (Object key : Values.items(value)) {
            dict.put(key, item(value, key));
        }
        return dict;
    }

    public static boolean isMapping(Object value) {
        return value instanceof Dict || (value instanceof HostObject object && object.isMapping());
    }

    public static Undefined missing(Object subject, Object key) {
        String what = Values.isString(key)
                ? "attribute '" + key + "'"
                : Values.isInteger(key) ? "element " + key : "such element";
        return new Undefined("'" + Values.typeName(subject) + "' object has no " + what);
    }

    public static @Nullable Object attributeOrNull(Object subject, String name) {
        if (subject instanceof HostObject object) {
            return object.attribute(name);
        } else if (subject instanceof Dict dict) {
            return DictMethods.find(dict, name);
        } else if (Values.isString(subject)) {
            return StringMethods.find(subject, name);
        } else if (subject instanceof List) {
            return ListMethods.find(Values.asList(subject), name);
        } else if (subject instanceof Tuple tuple) {
            int named = tuple.names().indexOf(name);
            return named < 0
                    ? ListMethods.findReading(subject, name)
                    : tuple.items().get(named);
        } else if (subject instanceof ValueSet set) {
            return SetMethods.find(set, name);
        } else if (subject instanceof Undefined undefined) {
            throw undefined.failure();
        } else if (subject instanceof Double real && name.equals("is_integer")) {
            return (Callable) call -> real % 1 == 0;
        }
        return subject instanceof Unknown ? subject : null;
    }

    private static @Nullable Object itemOrNull(Object subject, Object key) {
        if (subject instanceof Dict dict) {
            return key instanceof List || key instanceof Dict || key instanceof ValueSet ? null : dict.get(key);
        } else if (subject instanceof HostObject object) {
            return object.item(key instanceof Text ? key.toString() : key);
        } else if (subject instanceof Undefined undefined) {
            throw undefined.failure();
        } else if (subject instanceof Unknown) {
            return subject;
        } else if (!Values.isInteger(key)) {
            return null;
        } else if (Values.isString(subject)) {
            int index = position(key, Values.length(subject));
            String string = subject.toString();
            return index < 0 ? null : Character.toString(string.codePointAt(string.offsetByCodePoints(0, index)));
        }
        return subject instanceof List || subject instanceof Tuple
                ? element(Objects.requireNonNull(Values.itemsOrNull(subject)), key)
                : null;
    }

    public static @Nullable Object element(List<Object> items, Object key) {
        int index = Values.isInteger(key) ? position(key, items.size()) : -1;
        return index < 0 ? null : items.get(index);
    }

    /** Returns the position for an index that may count from the end, and a negative number where there is none. */
    static int position(Object index, int size) {
        int written = Values.toInt(index);
        return written < 0 ? written + size : written < size ? written : -1;
    }
}
