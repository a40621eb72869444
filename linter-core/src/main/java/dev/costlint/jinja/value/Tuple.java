package dev.costlint.jinja.value;

import java.util.List;

/** Python's tuple. Nothing changes the list once it is given. */
public record Tuple(List<Object> items) {
    public static Tuple of(Object... items) {
        return new Tuple(List.of(items));
    }
}
