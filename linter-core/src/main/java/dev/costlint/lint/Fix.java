package dev.costlint.lint;

import dev.costlint.project.NodeId;
import dev.costlint.project.RelationName;
import dev.costlint.source.Place;
import org.jspecify.annotations.Nullable;

/** A change that mends a finding and keeps the model's rows. A rule says what to do, and not how the file is edited. */
public sealed interface Fix {
    /** Gives the model an alias, after which it must build this relation. */
    record Alias(String alias, RelationName relation) implements Fix {}

    /** Removes a clause that ends its query. */
    record Removal(Place clause) implements Fix {}

    /**
     * Replaces a filter on a column's day, month or year with a range.
     *
     * @param table the node that has the column, whose declared type must allow it
     * @param isLayoutKey whether the table is laid out in time by the column, which shows that it is a time
     */
    record Range(Place filter, String range, NodeId table, String column, boolean isLayoutKey) implements Fix {}

    /** Returns the SQL that it changes, if any. */
    default @Nullable Place sql() {
        return this instanceof Removal removal ? removal.clause() : this instanceof Range range ? range.filter() : null;
    }
}
