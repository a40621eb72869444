package dev.costlint.warehouse;

import org.jspecify.annotations.Nullable;

/**
 * How queries are run, as far as the vendor's documents or tests show. A sentence is null where they show nothing.
 *
 * @param innerSorts what becomes of an ORDER BY with no LIMIT in a CTE or subquery
 * @param finalSorts what becomes of it at the end of a stored model
 * @param melt how to turn columns, written {@code %s}, into rows in one pass
 * @param globalWindow what an ordered window with no partition does
 * @param orJoin what a join on an OR does
 * @param rangeJoin what a join on a range alone does
 */
public record Execution(
        Ctes ctes,
        Sorts innerSorts,
        Sorts finalSorts,
        String melt,
        @Nullable String globalWindow,
        @Nullable String orJoin,
        @Nullable String rangeJoin) {
    static final String UNPIVOT = "UNPIVOT INCLUDE NULLS over %s";

    /** What becomes of a CTE that is read twice. */
    public enum Ctes {
        INLINED,
        SHARED,
        UNTOLD
    }

    public enum Sorts {
        RUN,
        DROPPED,
        /** It shapes the stored table, which may help its readers. */
        USEFUL,
        UNTOLD
    }
}
