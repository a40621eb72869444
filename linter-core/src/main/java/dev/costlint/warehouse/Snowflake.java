package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

final class Snowflake {
    private static final Pruning CLUSTERS =
            new Pruning(EnumSet.of(Shape.JOINED_VALUE), EnumSet.of(Shape.TEXT_FUNCTION, Shape.INFIX_PATTERN), Set.of());

    private static final Costs COSTS = new Costs(
            new Storage(
                    List.of(),
                    List.of("cluster_by"),
                    Pruning.UNTOLD,
                    CLUSTERS,
                    CLUSTERS,
                    true,
                    "cluster_by=['to_date(%s)']",
                    "cluster_by=['%s']"),
            new Execution(
                    Execution.Ctes.UNTOLD,
                    Execution.Sorts.UNTOLD,
                    Execution.Sorts.USEFUL,
                    Execution.UNPIVOT,
                    null,
                    "Snowflake says that a join with no equality can be much slower",
                    "Snowflake says that a join with no equality can be much slower"),
            new Increments(
                    "merge",
                    "merge",
                    "merge",
                    Increments.Overwrite.TABLE,
                    Increments.Merge.UNVERIFIED,
                    Increments.DATEADD,
                    "lower the warehouse's MAX_CONCURRENCY_LEVEL"));

    static final Warehouse WAREHOUSE = new Warehouse(
            "snowflake",
            "Snowflake",
            null,
            new Naming('"', false, true, Map.of(), Map.of("STRING", "TEXT")),
            EnumSet.of(
                    Syntax.BACKSLASH_ESCAPES,
                    Syntax.DOLLAR_QUOTED_STRINGS,
                    Syntax.SLASH_COMMENTS,
                    Syntax.COLON_PATHS,
                    Syntax.LAMBDAS,
                    Syntax.LATERAL_ALIASES),
            Set.of("snowflake_warehouse", "transient", "automatic_clustering", "copy_grants", "query_tag", "secure"),
            COSTS,
            new Inventory(Inventory.Case.UPPER_UNLESS_QUOTED, Inventory.OF_DATABASE, '"', true),
            DateRanges.WITHOUT_ZONES);

    private Snowflake() {}
}
