package dev.costlint.project.values;

import dev.costlint.jinja.value.Call;
import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Tuple;
import dev.costlint.jinja.value.Unknown;
import dev.costlint.jinja.value.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A dict with string keys whose values are made on first use, for large objects of which templates read little. */
public final class LazyMapping implements HostObject {
    private final Supplier<? extends Collection<String>> keys;
    private final Function<String, @Nullable Object> values;
    private final Map<String, Object> made = new LinkedHashMap<>();

    /** The function gives null for a key that is not there. */
    public LazyMapping(Supplier<? extends Collection<String>> keys, Function<String, @Nullable Object> values) {
        this.keys = keys;
        this.values = values;
    }

    @Override
    public String typeName() {
        return "dict";
    }

    @Override
    public boolean isMapping() {
        return true;
    }

    @Override
    public @Nullable Object item(Object key) {
        if (!Values.isString(key)) {
            return null;
        }
        String name = key.toString();
        Object value = made.get(name);
        if (value == null) {
            value = values.apply(name);
            if (value != null) {
                made.put(name, value);
            }
        }
        return value;
    }

    @Override
    public @Nullable Object attribute(String name) {
        Callable method = switch (name) {
            case "get" -> this::get;
            case "keys" -> call -> items();
            case "values" -> call -> listed(Dict.Entry::value);
            case "items" -> call -> listed(entry -> Tuple.of(entry.key(), entry.value()));
            case "copy", "to_dict" -> call -> toDict();
            case "update" -> this::update;
            default -> null;
        };
        return method;
    }

    private Object get(Call call) {
        Object key = call.require(0, "key");
        Object value = key instanceof Unknown ? key : item(key);
        return value != null ? value : call.get(1, "default", None.VALUE);
    }

    private Object update(Call call) {
        if (call.given(0, "") instanceof Dict other) {
            other.entries().forEach(entry -> made.put(Values.str(entry.key()), entry.value()));
        }
        made.putAll(call.keywords());
        return None.VALUE;
    }

    private List<Object> listed(Function<Dict.Entry, Object> part) {
        return new ArrayList<>(toDict().entries().stream().map(part).toList());
    }

    @Override
    public List<Object> items() {
        Set<Object> all = new LinkedHashSet<>(keys.get());
        all.addAll(made.keySet());
        return new ArrayList<>(all);
    }

    @Override
    public Boolean contains(Object key) {
        return item(key) != null;
    }

    @Override
    public String text() {
        return Values.repr(toDict());
    }

    public Dict toDict() {
        Dict dict = new Dict();
        for (Object key : items()) {
            dict.put(key, Objects.requireNonNullElse(item(key), None.VALUE));
        }
        return dict;
    }
}
