package dev.costlint.warehouse;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

final class Athena {

    private static final Costs COSTS = new Costs(
            new Storage(
                    List.of("partitioned_by"),
                    List.of(),
                    Trino.PARTITIONS.derived(),
                    Trino.FILES.derived(),
                    Trino.FILES.derived(),
                    true,
                    "partitioned_by=['%s'], cut to a date",
                    "partitioned_by=['%s']"),
            new Execution(
                    Execution.Ctes.UNTOLD,
                    Execution.Sorts.UNTOLD,
                    Execution.Sorts.DROPPED,
                    "CROSS JOIN UNNEST of an ARRAY of %s",
                    "Athena holds a window's rows in memory",
                    null,
                    "Athena may compare every pair of rows"),
            new Increments(
                    "insert_overwrite",
                    "insert_overwrite",
                    "merge",
                    Increments.Overwrite.PARTITIONS,
                    Increments.Merge.UNVERIFIED,
                    Increments.MINUS_INTERVAL,
                    null));

    static final Warehouse WAREHOUSE = new Warehouse(
            "athena",
            "Athena",
            null,
            new Naming('"', true, true, Map.of("catalog", "database"), Map.of("STRING", "VARCHAR", "TEXT", "VARCHAR")),
            EnumSet.of(Syntax.LAMBDAS),
            Set.of("s3_data_dir", "s3_data_naming", "lf_tags_config", "write_compression"),
            COSTS,
            new Inventory(Inventory.Case.IGNORED, Inventory.OF_DATABASE, '`', false),
            DateRanges.WITHOUT_ZONES);

    private Athena() {}
}
