package dev.costlint.analysis.summary;

/**
 * The figures from which things count.
 *
 * @param smallRows a relation with fewer rows is small
 * @param largeRows a relation with this many is large
 * @param rowMultiplier from this factor on, multiplying a large input is a fault
 * @param largeBytes from this size on, reading a table whole is a fault by itself
 */
public record Thresholds(long smallRows, long largeRows, long rowMultiplier, long largeBytes) {
    public static final Thresholds DEFAULT = new Thresholds(100_000, 10_000_000, 50, 20_000_000_000L);
}
