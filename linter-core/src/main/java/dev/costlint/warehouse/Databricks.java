package dev.costlint.warehouse;

import java.util.List;
import java.util.Map;
import java.util.Set;

final class Databricks {

    private static final Costs COSTS = new Costs(
            new Storage(
                    List.of("partition_by"),
                    List.of("liquid_clustered_by", "zorder"),
                    Spark.PARTITIONS.derived(),
                    Spark.FILES.derived(),
                    Spark.FILES.derived(),
                    true,
                    "liquid_clustered_by=['%s']",
                    "liquid_clustered_by=['%s']"),
            new Execution(
                    Execution.Ctes.UNTOLD,
                    Execution.Sorts.UNTOLD,
                    Execution.Sorts.UNTOLD,
                    "UNPIVOT INCLUDE NULLS or stack() over %s",
                    null,
                    null,
                    null),
            new Increments(
                    "merge",
                    "merge",
                    "merge",
                    Increments.Overwrite.PARTITIONS_OR_TABLE,
                    Increments.Merge.UNVERIFIED,
                    "%s - interval 3 day",
                    null));

    static final Warehouse WAREHOUSE = new Warehouse(
            "databricks",
            "Databricks",
            "spark",
            new Naming('`', true, true, Map.of("catalog", "database"), Map.of("LONG", "BIGINT")),
            Spark.SYNTAX,
            Set.of("liquid_clustered_by", "auto_liquid_cluster", "zorder", "databricks_compute", "databricks_tags"),
            COSTS,
            new Inventory(Inventory.Case.IGNORED, Inventory.OF_DATABASE, '`', true),
            DateRanges.TYPED);

    private Databricks() {}
}
