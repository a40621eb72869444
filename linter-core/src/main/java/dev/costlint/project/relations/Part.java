package dev.costlint.project.relations;

import dev.costlint.jinja.value.Failure;
import dev.costlint.jinja.value.None;
import dev.costlint.jinja.value.Undefined;
import dev.costlint.jinja.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of the three parts of a relation's name. */
public record Part(@Nullable String name, boolean included, boolean quoted) {
    private static final int MAX_NAME = 100_000;
    static final List<String> KEYS = List.of("database", "schema", "identifier");

    Part named(@Nullable String other) {
        return new Part(other, included, quoted);
    }

    /** Returns a template's value as a name. */
    public static @Nullable String nameOf(@Nullable Object value) {
        if (value == null || value instanceof None || value instanceof Undefined) {
            return null;
        }
        String name = Values.str(value);
        if (name.length() > MAX_NAME) {
            throw Failure.limit("a name", MAX_NAME, "characters");
        }
        return name;
    }
}
