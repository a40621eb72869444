package dev.costlint.project.relations;

import dev.costlint.jinja.Limits;
import dev.costlint.jinja.value.Ledger;
import dev.costlint.source.Placeholder;
import dev.costlint.warehouse.Naming;
import dev.costlint.warehouse.Warehouse;
import java.util.Locale;
import java.util.Set;

/** How an adapter's relations and columns behave, beyond its {@code Naming}. */
public record Habits(Naming naming, Batch batch, Types types, Set<Quirk> quirks) {
    public enum Quirk {
        LOWER_CASE_RELATIONS,
        UPPER_CASE_COLUMNS,
        /** {@code adapter.quote} leaves a quoted name as it is. */
        QUOTES_ONCE,
        SUBQUERIES_NEED_NAMES,
        INFORMATION_SCHEMA_PER_SCHEMA
    }

    /** Formats for the event time and for a bound, in a microbatch filter. */
    public record Batch(String column, String bound) {
        static final Batch USUAL = new Batch("%s", "'%s'");
    }

    /** Formats for a string type from its size, and for a numeric one from its name, precision and scale. */
    public record Types(String string, String numeric) {
        static final Types USUAL = new Types("character varying(%s)", "%s(%s,%s)");
        static final Types PRESTO = new Types("varchar(%s)", USUAL.numeric);
        static final Types SPARK = new Types(USUAL.string, "decimal(%2$s,%3$s)");
    }

    public static Habits of(Warehouse warehouse) {
        Naming naming = warehouse.naming();
        return switch (warehouse.adapter()) {
            case "snowflake" ->
                new Habits(
                        naming,
                        new Batch("%s", "to_timestamp_tz('%s')"),
                        Types.USUAL,
                        Set.of(Quirk.UPPER_CASE_COLUMNS));
            case "bigquery" ->
                new Habits(
                        naming,
                        new Batch("cast(%s as timestamp)", "'%s'"),
                        new Types(Types.USUAL.string(), "%s"),
                        Set.of(Quirk.INFORMATION_SCHEMA_PER_SCHEMA));
            case "athena" ->
                new Habits(naming, new Batch("cast(%s as timestamp)", "timestamp '%s'"), Types.PRESTO, Set.of());
            case "trino" -> new Habits(naming, new Batch("%s", "TIMESTAMP '%s'"), Types.PRESTO, Set.of());
            case "databricks" ->
                new Habits(naming, Batch.USUAL, Types.SPARK, Set.of(Quirk.LOWER_CASE_RELATIONS, Quirk.QUOTES_ONCE));
            case "spark" -> new Habits(naming, Batch.USUAL, Types.SPARK, Set.of());
            case "postgres" -> new Habits(naming, Batch.USUAL, Types.USUAL, Set.of(Quirk.SUBQUERIES_NEED_NAMES));
            default -> new Habits(naming, Batch.USUAL, Types.USUAL, Set.of());
        };
    }

    public boolean has(Quirk quirk) {
        return quirks.contains(quirk);
    }

    public String quote(String name) {
        Ledger.spend(name.length() / Limits.CHARACTERS_PER_STEP);
        String mark = String.valueOf(naming.quote());
        return mark + name.replace(mark, mark + mark) + mark;
    }

    String translateType(String type) {
        return naming.typeLabels().getOrDefault(type.toUpperCase(Locale.ROOT), type);
    }

    /** Returns a relation as a microbatch model reads it, with the clock for both bounds. */
    String batchOf(String relation, String identifier, String eventTime) {
        String column = String.format(Locale.ROOT, batch.column(), eventTime);
        String bound = String.format(Locale.ROOT, batch.bound(), Placeholder.CLOCK.word());
        return "(select * from " + relation + " where " + column + " >= " + bound + " and " + column + " < " + bound
                + ")" + (has(Quirk.SUBQUERIES_NEED_NAMES) ? " _dbt_et_filter_subq_" + identifier : "");
    }
}
