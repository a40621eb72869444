package dev.costlint.analysis.summary;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A read that happens whenever a view or ephemeral model is read.
 *
 * @param table the id of the stored relation
 * @param conditions the view's own, over that relation's columns
 * @param columns for each column of the view that comes from this read, the probe that traced it
 */
public record ViewRead(Relation table, Role role, List<Condition> conditions, Map<String, Condition> columns) {
    /** The name under which columns are traced that pass through a star without being known. */
    public static final String OTHER_COLUMNS = "*";

    /** Within one snapshot a relation's id tells it apart, and is far cheaper to hash. */
    @Override
    public int hashCode() {
        return table.id().hashCode() * 31 + conditions.size();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ViewRead read
                && role == read.role
                && conditions.equals(read.conditions)
                && columns.equals(read.columns)
                && Objects.equals(table, read.table);
    }
}
