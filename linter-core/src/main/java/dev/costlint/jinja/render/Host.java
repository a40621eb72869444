package dev.costlint.jinja.render;

import dev.costlint.jinja.value.Callable;
import dev.costlint.jinja.value.Render;
import org.jspecify.annotations.Nullable;

/** What a render gets from the program around it. Only the render's own thread calls it. */
@FunctionalInterface
public interface Host {
    /**
     * Returns the value of a name that no template has set, or null. It is asked at every use, and before the built-in
     * {@code range}, {@code dict}, {@code namespace}, {@code cycler}, {@code joiner} and {@code return}.
     *
     * @param render tells which file and macro is asking
     */
    @Nullable
    Object global(String name, Render render);

    /** Returns a filter that is not built in, or null. The filtered value, even if unknown, is its first argument. */
    default @Nullable Callable filter(String name) {
        return null;
    }

    /** Runs at the start and every few thousand steps. What it throws ends the render and reaches its caller. */
    default void checkCancelled() {}
}
