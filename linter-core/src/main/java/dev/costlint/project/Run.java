package dev.costlint.project;

/** Which of a model's runs to compile. */
public enum Run {
    FULL,
    /** The relation exists. A microbatch model's inputs carry the batch's filter. */
    INCREMENTAL
}
