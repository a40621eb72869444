package dev.costlint.jinja.library;

import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Values;
import java.util.List;

/**
 * Items that are not a list: a dict's keys, values or items, or what a filter such as {@code map} yields. Unlike
 * Python's generators, it may be read twice.
 */
final class View implements HostObject {
    private static final String GENERATOR = "generator";

    private final String typeName;
    private final List<Object> items;

    View(String typeName, List<Object> items) {
        this.typeName = typeName;
        this.items = items;
    }

    static View generator(List<Object> items) {
        return new View(GENERATOR, items);
    }

    boolean isSetLike() {
        return typeName.equals("dict_keys") || typeName.equals("dict_items");
    }

    @Override
    public String typeName() {
        return typeName;
    }

    @Override
    public List<Object> items() {
        return items;
    }

    /** A generator is true even when it yields nothing. */
    @Override
    public boolean truth() {
        return typeName.equals(GENERATOR) || !items.isEmpty();
    }

    @Override
    public String text() {
        return typeName.equals(GENERATOR) ? "<generator object>" : typeName + "(" + Values.repr(items) + ")";
    }

    @Override
    public boolean isEqualTo(Object other) {
        return equals(other)
                || (isSetLike()
                        && SetMethods.isSetLike(other)
                        && Values.length(other) == items.size()
                        && items.stream().allMatch(item -> Operators.contains(other, item)));
    }
}
