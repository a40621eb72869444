package dev.costlint.jinja.library;

import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Unknown;
import org.jspecify.annotations.Nullable;

/** Lets a function that needs its arguments' values give back an unknown one. */
public final class Unknowns {
    private Unknowns() {}

    public static @Nullable Callable passing(@Nullable Callable function) {
        if (function == null) {
            return null;
        }
        return call -> {
            Unknown unknown = call.unknown();
            return unknown == null ? function.call(call) : unknown;
        };
    }
}
