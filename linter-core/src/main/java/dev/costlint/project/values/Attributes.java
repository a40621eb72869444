package dev.costlint.project.values;

import dev.costlint.jinja.value.HostObject;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An object that is nothing but its attributes, such as a module. */
public record Attributes(String typeName, Function<String, @Nullable Object> byName) implements HostObject {
    @Override
    public @Nullable Object attribute(String name) {
        return byName.apply(name);
    }
}
