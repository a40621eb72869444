package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The supported warehouses. */
public final class Warehouses {

    private static final Costs UNTOLD = new Costs(
            new Storage(
                    List.of("partition_by"),
                    List.of("cluster_by", "sort"),
                    Pruning.UNTOLD,
                    Pruning.UNTOLD,
                    Pruning.UNTOLD,
                    true,
                    null,
                    null),
            new Execution(
                    Execution.Ctes.UNTOLD,
                    Execution.Sorts.UNTOLD,
                    Execution.Sorts.UNTOLD,
                    "UNPIVOT INCLUDE NULLS, or a join to a list, over %s",
                    null,
                    null,
                    null),
            new Increments(
                    "merge",
                    "merge",
                    "merge",
                    Increments.Overwrite.PARTITIONS,
                    Increments.Merge.UNVERIFIED,
                    Increments.MINUS_INTERVAL,
                    null));

    /** Stands for a warehouse that could not be told. Its SQL is read as any dialect, and nothing is claimed of it. */
    public static final Warehouse ANY = new Warehouse(
            "default",
            "the warehouse",
            null,
            new Naming('"', false, true, Map.of(), Map.of("STRING", "TEXT")),
            EnumSet.of(
                    Syntax.BACKTICK_NAMES,
                    Syntax.QUOTED_PATHS,
                    Syntax.DOLLAR_QUOTED_STRINGS,
                    Syntax.COLON_PATHS,
                    Syntax.LAMBDAS,
                    Syntax.JSON_ARROWS,
                    Syntax.LATERAL_ALIASES,
                    Syntax.PATH_UNNEST),
            Set.of(),
            UNTOLD,
            new Inventory(Inventory.Case.IGNORED, Inventory.OF_CONNECTION, '"', true),
            DateRanges.WITHOUT_ZONES);

    public static final List<Warehouse> ALL = List.of(
            Snowflake.WAREHOUSE,
            BigQuery.WAREHOUSE,
            Databricks.WAREHOUSE,
            Spark.WAREHOUSE,
            Redshift.WAREHOUSE,
            Postgres.WAREHOUSE,
            Trino.WAREHOUSE,
            Athena.WAREHOUSE,
            DuckDb.WAREHOUSE);

    private Warehouses() {}

    public static @Nullable Warehouse named(String adapter) {
        return ALL.stream()
                .filter(warehouse -> warehouse.adapter().equalsIgnoreCase(adapter))
                .findFirst()
                .orElse(null);
    }
}
