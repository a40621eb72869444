package dev.costlint.jinja.library;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Undefined;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The methods of {@code dict}. */
public final class DictMethods {
    private DictMethods() {}

    static @Nullable Callable find(Dict self, String name) {
        return switch (name) {
            case "get" ->
                call -> {
                    Object key = call.require(0, "key");
                    Object value = self.get(key);
                    return value != null ? value : key instanceof Unknown ? key : call.get(1, "default", None.VALUE);
                };
            case "items", "keys", "values" -> call -> new DictView(self, name);
            case "update" ->
                call -> {
                    update(self, call);
                    return None.VALUE;
                };
            case "copy" -> call -> self.copy();
            case "clear" ->
                call -> {
                    self.clear();
                    return None.VALUE;
                };
            case "pop" -> call -> pop(self, call);
            case "popitem" -> call -> popItem(self);
            case "setdefault" -> call -> setDefault(self, call.require(0, "key"), call.get(1, "default", None.VALUE));
            case "fromkeys" ->
                call -> {
                    Dict dict = new Dict();
                    Values.items(call.require(0, "iterable"))
                            .forEach(key -> dict.put(key, call.get(1, "value", None.VALUE)));
                    return dict;
                };
            default -> null;
        };
    }

    public static List<Object> pairs(Dict dict) {
        List<Object> pairs = new ArrayList<>(dict.size());
        for (Dict.Entry entry : dict.entries()) {
            pairs.add(Tuple.of(entry.key(), entry.value()));
        }
        return pairs;
    }

    static List<Object> values(Dict dict) {
        List<Object> values = new ArrayList<>(dict.size());
        for (Dict.Entry entry : dict.entries()) {
            values.add(entry.value());
        }
        return values;
    }

    /** Adds a mapping or pairs, and then the keyword arguments. An unknown adds itself, as one key and its value. */
    static void update(Dict self, Call call) {
        if (call.positional().size() > 1) {
            throw Failure.error(
                    "expected at most 1 argument, got " + call.positional().size());
        }
        for (Object other : call.positional()) {
            if (Access.isMapping(other)) {
                self.putAll(Access.mapping(other));
            } else if (other instanceof Undefined undefined) {
                throw undefined.failure();
            } else {
                Values.items(other).forEach(pair -> putPair(self, pair));
            }
        }
        call.keywords().forEach(self::put);
    }

    private static void putPair(Dict self, Object pair) {
        List<Object> parts = keyAndValue(pair);
        self.put(parts.get(0), parts.get(1));
    }

    public static List<Object> keyAndValue(Object pair) {
        List<Object> parts = pair instanceof Unknown ? List.of(pair, pair) : Values.items(pair);
        if (parts.size() != 2) {
            throw Failure.error("expected a key and a value, not " + parts.size() + " values");
        }
        return parts;
    }

    private static Object pop(Dict self, Call call) {
        Object key = call.require(0, "key");
        Object value = self.remove(key);
        if (value == null) {
            value = key instanceof Unknown ? key : call.get(1, "default");
        }
        if (value == null) {
            throw Failure.error("the key to pop is not in the dict");
        }
        return value;
    }

    private static Object popItem(Dict self) {
        if (self.size() == 0) {
            throw Failure.error("the dict is empty");
        }
        Dict.Entry last = self.entries().get(self.size() - 1);
        self.remove(last.key());
        return Tuple.of(last.key(), last.value());
    }

    private static Object setDefault(Dict self, Object key, Object fallback) {
        Object value = Objects.requireNonNullElse(self.get(key), fallback);
        self.put(key, value);
        return value;
    }
}
