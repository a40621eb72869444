package dev.costlint.jinja;

import dev.costlint.source.Place;
import org.jspecify.annotations.Nullable;

/** What was running when text was written: a chain of macro calls and loop iterations, innermost first. */
public sealed interface Frame {
    @Nullable
    Frame parent();

    /** Returns the call expression, or the whole {@code for} tag. */
    Place site();

    record MacroCall(@Nullable Frame parent, Place site, String macro) implements Frame {}

    /**
     * One pass through a loop's body.
     *
     * @param run tells this run of the loop from every other run of any loop in the same render
     * @param index from 0
     * @param unknownValues where the loop is over an unknown and so ran once for all, what it is over, in words
     *     that complete "once per ..."
     */
    record Iteration(
            @Nullable Frame parent,
            Place site,
            int run,
            int index,
            @Nullable String unknownValues) implements Frame {}
}
