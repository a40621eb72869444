package dev.costlint.analysis.summary;

import dev.costlint.analysis.term.Term;
import java.util.Set;

/**
 * An expression by which a stored relation's rows are split or ordered.
 *
 * @param column the column that it is made from
 * @param related the other columns that hold the same time, more or less finely
 */
public record LayoutKey(Kind kind, Term term, String column, Set<String> related, boolean time) {
    public enum Kind {
        PARTITION("partitioned by"),
        /** A cluster, sort or Z-order key. */
        ORDER("ordered by"),
        /** Declared as {@code event_time}, which says nothing sure of the storage. */
        EVENT_TIME("timed by"),
        /** The suffix of a wildcard table. */
        SUFFIX("sharded by");

        private final String words;

        Kind(String words) {
            this.words = words;
        }
    }

    public boolean covers(String name) {
        return column.equals(name) || related.contains(name);
    }

    /** Returns words that follow "is": "partitioned by `day`". */
    public String words() {
        return kind.words + " `" + term.sql() + "`";
    }
}
