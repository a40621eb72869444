package dev.costlint.analysis.summary;

import dev.costlint.analysis.term.ColumnNames;
import dev.costlint.analysis.term.Grain;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a column's values.
 *
 * @param values how many different ones it may have
 * @param constant its only value
 * @param origin the first table and column that it is a copy or a truncation of
 */
public record ColumnFacts(
        @Nullable Long values,
        @Nullable String constant,
        boolean time,
        Grain grain,
        @Nullable String origin,
        boolean notNull) {
    public static final ColumnFacts NONE = new ColumnFacts(null, null, false, Grain.NONE, null, false);

    public static ColumnFacts withValues(long values) {
        return new ColumnFacts(values, null, false, Grain.NONE, null, false);
    }

    /** Returns what a stored column's name suggests. */
    public static ColumnFacts ofName(String table, String name) {
        return new ColumnFacts(
                ColumnNames.isFlag(name) ? Long.valueOf(2) : null,
                null,
                ColumnNames.isTime(name),
                ColumnNames.grain(name),
                table + "/" + name,
                false);
    }

    public ColumnFacts atMost(@Nullable Long limit) {
        return limit == null || (values != null && values <= limit)
                ? this
                : new ColumnFacts(limit, constant, time, grain, origin, notNull);
    }

    public ColumnFacts asTime(Grain cut) {
        return new ColumnFacts(values, null, true, grain.coarser(cut), origin, notNull);
    }

    public ColumnFacts withNotNull(boolean never) {
        return never == notNull ? this : new ColumnFacts(values, constant, time, grain, origin, never);
    }
}
