package dev.costlint.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a relation, in lower case and without quotes.
 *
 * @param complete whether these are all of them, in order; otherwise they are some of them
 */
public record Columns(List<String> names, boolean complete) {
    public static final Columns UNKNOWN = new Columns(List.of(), false);

    /** Returns the names where they are complete. */
    public @Nullable List<String> allNames() {
        return complete ? names : null;
    }
}
