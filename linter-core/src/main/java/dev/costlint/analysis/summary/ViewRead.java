package dev.costlint.analysis.summary;

import java.util.List;
import java.util.Map;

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
}
