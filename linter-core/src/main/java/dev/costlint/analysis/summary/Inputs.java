package dev.costlint.analysis.summary;

import dev.costlint.plan.Table;
import dev.costlint.source.Placeholder;

/** The relations and values that a statement's names refer to. */
public interface Inputs {
    Summary of(Table table);

    /** Returns whether the table is the one that the model is building. */
    boolean isThis(Table table);

    /** Returns what a placeholder stands for in a filter. */
    Value valueOf(Placeholder placeholder);
}
