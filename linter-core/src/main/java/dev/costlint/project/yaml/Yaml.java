package dev.costlint.project.yaml;

import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A YAML value and its offsets in the file. An alias is the same object as its anchor. */
public sealed interface Yaml {
    /** Returns what a missing key or an empty file gives, so that lookups chain. */
    static Yaml absent() {
        return Scalar.ABSENT;
    }

    int start();

    int end();

    /** A scalar, whose type follows from its text only where it is plain: without quotes, block style or tag. */
    record Scalar(String source, boolean plain, int start, int end) implements Yaml {
        private static final Scalar ABSENT = new Scalar("", true, 0, 0);

        /** Returns a String, Long, Double, Boolean or null. */
        public @Nullable Object value() {
            return plain ? PlainScalars.typed(source) : source;
        }

        /** Returns whether YAML takes it for a date, although {@link #value} gives its text. */
        public boolean isDate() {
            return plain && PlainScalars.isDate(source);
        }

        @Override
        public @Nullable String text() {
            return plain && PlainScalars.isNull(source) ? null : source;
        }
    }

    record Sequence(List<Yaml> items, int start, int end) implements Yaml {}

    /** A mapping. Merged entries come first, and of those with one key the last counts. */
    record Mapping(List<Entry> entries, int start, int end) implements Yaml {}

    record Entry(Scalar key, Yaml value) {
        public String name() {
            return key.source();
        }
    }

    /** Returns the items of a sequence, and none of anything else. */
    default List<Yaml> items() {
        return List.of();
    }

    /** Returns the entries of a mapping, and none of anything else. */
    default List<Entry> entries() {
        return List.of();
    }

    /** Returns the text of a scalar that is not null. */
    default @Nullable String text() {
        return null;
    }

    default @Nullable Entry entry(String key) {
        List<Entry> entries = entries();
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (entries.get(i).name().equals(key)) {
                return entries.get(i);
            }
        }
        return null;
    }

    default Yaml get(String key) {
        Entry entry = entry(key);
        return entry == null ? absent() : entry.value();
    }

    /** Returns the entries that count: one for each key. */
    default Collection<Entry> distinctEntries() {
        Map<String, Entry> byName = new LinkedHashMap<>();
        for (Entry entry : entries()) {
            byName.put(entry.name(), entry);
        }
        return byName.values();
    }

    default boolean isNull() {
        return this instanceof Scalar && text() == null;
    }

    /** Returns this value, or another where it is null or missing. */
    default Yaml or(Yaml other) {
        return isNull() ? other : this;
    }

    default Place placeIn(String path) {
        return new Place(path, start(), end());
    }

    /** Returns fresh lists and maps, with what functions make of each key and each scalar value. */
    default @Nullable Object convert(
            Function<Scalar, @Nullable Object> keys, Function<Scalar, @Nullable Object> scalars) {
        if (this instanceof Scalar scalar) {
            return scalars.apply(scalar);
        }
        if (this instanceof Sequence) {
            List<@Nullable Object> list = new ArrayList<>();
            for (Yaml item : items()) {
                list.add(item.convert(keys, scalars));
            }
            return list;
        }
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        for (Entry entry : entries()) {
            map.put(keys.apply(entry.key()), entry.value().convert(keys, scalars));
        }
        return map;
    }
}
