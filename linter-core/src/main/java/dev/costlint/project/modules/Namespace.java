package dev.costlint.project.modules;

import dev.costlint.jinja.value.HostObject;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A module, whose members are made when they are asked for. */
record Namespace(String typeName, Function<String, @Nullable Object> members) implements HostObject {
    @Override
    public @Nullable Object attribute(String name) {
        return members.apply(name);
    }
}
