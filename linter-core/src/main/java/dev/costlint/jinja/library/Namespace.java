package dev.costlint.jinja.library;

import dev.costlint.jinja.value.Dict;
import dev.costlint.jinja.value.HostObject;
import dev.costlint.jinja.value.Values;
import org.jspecify.annotations.Nullable;

/** What {@code namespace()} gives: the one object whose attributes a template can assign. */
public final class Namespace implements HostObject {
    private final Dict attributes;

    Namespace(Dict attributes) {
        this.attributes = attributes;
    }

    public void set(String name, Object value) {
        attributes.put(name, value);
    }

    @Override
    public String typeName() {
        return "Namespace";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return attributes.get(name);
    }

    @Override
    public String text() {
        return "<Namespace " + Values.repr(attributes) + ">";
    }
}
