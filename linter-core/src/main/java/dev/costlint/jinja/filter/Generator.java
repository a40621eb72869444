package dev.costlint.jinja.filter;

import dev.costlint.jinja.value.HostObject;
import java.util.List;

/** What a filter such as {@code map} yields. Like Python's it is true even when empty, but it may be read twice. */
final class Generator implements HostObject {
    private final List<Object> items;

    Generator(List<Object> items) {
        this.items = items;
    }

    @Override
    public String typeName() {
        return "generator";
    }

    @Override
    public List<Object> items() {
        return items;
    }

    @Override
    public String text() {
        return "<generator object>";
    }
}
