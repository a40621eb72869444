package dev.costlint.warehouse;

import org.jspecify.annotations.Nullable;

/**
 * What the adapter's incremental strategies do.
 *
 * @param strategy the default with no {@code unique_key}
 * @param keyedStrategy the default with one
 * @param upsert the strategy to suggest for replacing rows by key
 * @param daysBefore SQL for three days before a time, written {@code %s}
 * @param concurrency how else than by threads to limit what runs at once, or null
 */
public record Increments(
        String strategy,
        String keyedStrategy,
        String upsert,
        Overwrite overwrite,
        Merge merge,
        String daysBefore,
        @Nullable String concurrency) {
    static final String MINUS_INTERVAL = "%s - interval '3' day";
    static final String DATEADD = "dateadd(day, -3, %s)";

    /** What {@code insert_overwrite} replaces. */
    public enum Overwrite {
        TABLE,
        /** The partitions of the new rows, or the whole table where it has none. */
        PARTITIONS_OR_TABLE,
        /** The partitions of the new rows. With none, dbt refuses or appends. */
        PARTITIONS
    }

    /** What keeps a merge from reading its whole target. */
    public enum Merge {
        PREDICATE,
        /** A predicate, or the partition column in the key. */
        PREDICATE_OR_KEY,
        UNVERIFIED
    }
}
