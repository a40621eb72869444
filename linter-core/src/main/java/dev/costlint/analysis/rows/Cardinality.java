package dev.costlint.analysis.rows;

import java.util.Locale;

/** How many rows of each side of a join meet one row of the other. */
public enum Cardinality {
    ONE_TO_ONE,
    MANY_TO_ONE,
    ONE_TO_MANY,
    /** Both sides have known keys, and the join covers none of them. */
    MANY_TO_MANY,
    UNKNOWN;

    public String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
