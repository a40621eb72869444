package dev.costlint.warehouse;

/** When a filter on a time's day can be written as a range of the time itself. */
public enum DateRanges {
    /** A day is cut in the time zone in which a DATE literal is compared. */
    TYPED,
    /** As {@link #TYPED}, but only a string compares with every type of time. */
    STRINGS,
    /** A time with a zone has its day cut in its own zone, so the column must be known to have none. */
    WITHOUT_ZONES
}
