package dev.costlint.plan;

import java.util.List;

/**
 * The columns of a relation, in lower case and without quotes.
 *
 * @param complete whether these are all of them, in order; otherwise they are some of them
 */
public record Columns(List<String> names, boolean complete) {
    public static final Columns UNKNOWN = new Columns(List.of(), false);
}
