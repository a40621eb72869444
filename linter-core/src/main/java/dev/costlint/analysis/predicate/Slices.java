package dev.costlint.analysis.predicate;

import dev.costlint.plan.Plan;

/** What reading a filter needs to know of the rows of the plans that it mentions. */
public interface Slices {
    boolean isOneRow(Plan plan);

    /** Returns whether a time bound limits its rows. */
    boolean isRecent(Plan plan);
}
