package dev.costlint.project.relations;

import dev.costlint.source.Placeholder;
import dev.costlint.warehouse.Naming;
import dev.costlint.warehouse.Warehouse;
import java.util.Locale;

/**
 * How an adapter's relations and columns behave, beyond its {@code Naming}.
 *
 * @param batchColumn a format for the event time in a microbatch filter
 * @param batchBound a format for one of that filter's bounds
 * @param aliasesSubquery whether that filter's subquery needs a name
 */
public record Habits(
        Naming naming, String batchColumn, String batchBound, boolean aliasesSubquery, boolean lowersRelations, boolean uppersColumns) {
    public static Habits of(Warehouse warehouse) {
        Naming naming = warehouse.naming();
        return switch (warehouse.adapter()) {
            case "snowflake" -> new Habits(naming, "%s", "to_timestamp_tz('%s')", false, false, true);
            case "bigquery" -> new Habits(naming, "cast(%s as timestamp)", "'%s'", false, false, false);
            case "athena" -> new Habits(naming, "cast(%s as timestamp)", "timestamp '%s'", false, false, false);
            case "trino" -> new Habits(naming, "%s", "TIMESTAMP '%s'", false, false, false);
            case "databricks" -> new Habits(naming, "%s", "'%s'", false, true, false);
            case "postgres" -> new Habits(naming, "%s", "'%s'", true, false, false);
            default -> new Habits(naming, "%s", "'%s'", false, false, false);
        };
    }

    public String quote(String name) {
        String mark = String.valueOf(naming.quote());
        return mark + name.replace(mark, mark + mark) + mark;
    }

    public String translateType(String type) {
        return naming.typeLabels().getOrDefault(type.toUpperCase(Locale.ROOT), type);
    }

    /** Returns a relation as a microbatch model reads it, with the clock for both bounds. */
    String batchOf(String relation, String identifier, String eventTime) {
        String column = String.format(Locale.ROOT, batchColumn, eventTime);
        String bound = String.format(Locale.ROOT, batchBound, Placeholder.CLOCK.word());
        return "(select * from " + relation + " where " + column + " >= " + bound + " and " + column + " < " + bound + ")"
                + (aliasesSubquery ? " _dbt_et_filter_subq_" + identifier : "");
    }
}
