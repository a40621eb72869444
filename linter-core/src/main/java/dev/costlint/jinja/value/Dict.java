package dev.costlint.jinja.value;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Python's dict: in order of insertion, with keys that are one where Python finds them equal. */
public final class Dict {
    public record Entry(Object key, Object value) {}

    private final Map<Object, Entry> entries = new LinkedHashMap<>();

    /** Returns a dict of what are values already. {@link JavaValues#toValue} converts them too. */
    public static Dict of(Map<?, ?> values) {
        Dict dict = new Dict();
        for (Map.Entry<?, ?> entry : values.entrySet()) {
            dict.put(entry.getKey(), entry.getValue());
        }
        return dict;
    }

    public @Nullable Object get(Object key) {
        Entry entry = entries.get(Equality.key(key));
        return entry == null ? null : entry.value();
    }

    public void put(Object key, Object value) {
        Object hashed = Equality.key(key);
        Entry old = entries.put(hashed, new Entry(key, value));
        if (old == null) {
            Ledger.checkItems(entries.size());
        } else if (!(key instanceof String)) {
            entries.put(hashed, new Entry(old.key(), value));
        }
    }

    public void putAll(Dict other) {
        for (Entry entry : other.entries()) {
            put(entry.key(), entry.value());
        }
    }

    public @Nullable Object remove(Object key) {
        Entry entry = entries.remove(Equality.key(key));
        return entry == null ? null : entry.value();
    }

    public void clear() {
        entries.clear();
    }

    public int size() {
        return entries.size();
    }

    /** Returns the entries as they are now. */
    public List<Entry> entries() {
        Ledger.spend(entries.size());
        return new ArrayList<>(entries.values());
    }

    public List<Object> keys() {
        List<Object> keys = new ArrayList<>(entries.size());
        for (Entry entry : entries()) {
            keys.add(entry.key());
        }
        return keys;
    }

    public Dict copy() {
        Dict copy = new Dict();
        copy.putAll(this);
        return copy;
    }
}
