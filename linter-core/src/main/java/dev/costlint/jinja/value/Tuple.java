package dev.costlint.jinja.value;

import java.util.List;

/**
 * Python's tuple. Nothing changes the list once it is given.
 *
 * @param names for a named tuple, the attribute that reads each item
 */
public record Tuple(List<Object> items, List<String> names) {
    public Tuple(List<Object> items) {
        this(items, List.of());
    }

    public static Tuple of(Object... items) {
        return new Tuple(List.of(items));
    }
}
