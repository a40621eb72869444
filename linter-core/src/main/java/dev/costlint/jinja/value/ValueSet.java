package dev.costlint.jinja.value;

import java.util.List;

/** Python's set. Its order is that of insertion, where Python's changes from run to run. */
public final class ValueSet {
    private final Dict members = new Dict();

    public static ValueSet of(Iterable<?> values) {
        ValueSet set = new ValueSet();
        for (Object value : values) {
            set.add(value);
        }
        return set;
    }

    public void add(Object value) {
        members.put(value, None.VALUE);
    }

    public boolean remove(Object value) {
        return members.remove(value) != null;
    }

    public boolean contains(Object value) {
        return members.get(value) != null;
    }

    public boolean containsAll(ValueSet other) {
        for (Object item : other.items()) {
            if (!contains(item)) {
                return false;
            }
        }
        return true;
    }

    public void clear() {
        members.clear();
    }

    public int size() {
        return members.size();
    }

    public List<Object> items() {
        return members.keys();
    }
}
