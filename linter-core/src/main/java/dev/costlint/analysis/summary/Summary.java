package dev.costlint.analysis.summary;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a node hands to its readers, and to the rules that look at the graph.
 *
 * @param view what reading it runs; null where it is stored
 * @param uses how it reads each of its parents, by id, on a usual run
 */
public record Summary(Relation relation, @Nullable View view, Map<String, Use> uses, Work work) {
    /**
     * The work behind a view or ephemeral model, upstream views included.
     *
     * @param scans how often each stored relation is read, by id
     * @param recent whether its rows are limited by a time bound
     */
    public record View(List<ViewRead> reads, Map<String, Long> scans, List<Factor> factors, boolean recent) {}

    /**
     * A model's use of one parent.
     *
     * @param columns those that it uses; null where it may use any
     * @param filtered the columns that it narrows to a range or a few values
     */
    public record Use(@Nullable Set<String> columns, Set<String> filtered) {}

    public static Summary stored(Relation relation) {
        return new Summary(relation, null, Map.of(), Work.NONE);
    }
}
