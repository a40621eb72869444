package dev.costlint.jinja.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object with behaviour of its own. One that can be called implements {@link Callable} too. A null result means
 * that it has no such attribute or operation. It is compared, and hashed as a key, by {@code equals} and {@code
 * hashCode}.
 */
public interface HostObject {
    /** Returns the name of its Python class, for messages. */
    String typeName();

    /** Answers {@code x.name}. A method is a {@link Callable}. As in jinja2, {@link #item} is asked next. */
    default @Nullable Object attribute(String name) {
        return null;
    }

    /** Answers {@code x[key]}, where a string key is a {@code String}. {@link #attribute} is asked next. */
    default @Nullable Object item(Object key) {
        return null;
    }

    /** Answers {@code str(x)}. */
    default String text() {
        return "<" + typeName() + ">";
    }

    /** Answers {@code repr(x)}, which is how it prints inside a list. */
    default String repr() {
        return text();
    }

    default boolean truth() {
        return true;
    }

    /** Returns what a loop over it yields, which for a mapping is its keys. It gives the length and slices too. */
    default @Nullable List<Object> items() {
        return null;
    }

    /** Answers {@code value in x}, where searching {@link #items} will not do. */
    default @Nullable Boolean contains(Object value) {
        return null;
    }

    /** Answers {@code x == other} and {@code other == x}. */
    default boolean isEqualTo(Object other) {
        return equals(other);
    }

    /** Returns the sign of its order against another value. */
    default @Nullable Integer compare(Object other) {
        return null;
    }

    /**
     * Answers {@code x + other}, or {@code other + x} where reflected.
     *
     * @param operator one of {@code + - * / // % **}
     */
    default @Nullable Object arithmetic(String operator, Object other, boolean reflected) {
        return null;
    }

    /** Answers {@code x is mapping}. */
    default boolean isMapping() {
        return false;
    }
}
