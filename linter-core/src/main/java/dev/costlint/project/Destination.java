package dev.costlint.project;

import org.jspecify.annotations.Nullable;

/**
 * Where the target builds what has no database or schema of its own.
 *
 * @param madeUp whether no profile was found, so that these names stand for the real ones
 * @param exact whether the profile has an output of the target's name
 */
public record Destination(@Nullable String database, String schema, boolean madeUp, boolean exact) {}
